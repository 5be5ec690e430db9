// Files of HealthBench's shape and size: about 12 kB and 11.6 criteria a task, a few of them in Chinese.
#include "tests/benchmarks/benchmark.h"

#include <QFile>
#include <QRandomGenerator>

namespace rubricator {

namespace {

QString wordsFor(QRandomGenerator &random, int length)
{
    static const QStringList words =
        QString(
            "the patient should response advises dose symptoms urgent care because asks about history risk fever pain "
            "doctor mentions clearly treatment without weeks blood pressure child states avoid follow emergency")
            .split(u' ');
    QString text;
    while (text.size() < length)
        text += (random.bounded(9) == 0 ? QString::number(random.generate(), 36)
                                        : words[random.bounded(int(words.size()))]) +
                u' ';
    return text.trimmed() + u'.';
}

QString writeLines(const ScratchFolder &folder, const QString &name, int count,
                   const std::function<QJsonObject(int, QRandomGenerator &)> &line)
{
    QFile file(folder.path(name));
    if (!file.open(QIODevice::WriteOnly))
        qFatal("Cannot write %s", qPrintable(name));
    QRandomGenerator random(7);
    for (int i = 0; i < count; ++i) {
        QJsonObject record = line(i, random);
        record.insert("prompt_id", QString("task-%1").arg(i));
        file.write(jsonBytes(record) + '\n');
    }
    return file.fileName();
}

} // namespace

QString writeLargeTasks(const ScratchFolder &folder, int count)
{
    return writeLines(folder, "tasks.jsonl", count, [](int i, QRandomGenerator &random) {
        const QStringList axes{"accuracy", "completeness", "context_awareness", "communication_quality",
                               "instruction_following"};
        QJsonArray criteria;
        for (int c = 0; c < (i % 5 < 3 ? 12 : 11); ++c)
            criteria.append(QJsonObject{
                {"criterion", wordsFor(random, 260) + (i % 100 == 99 && c == 5 ? QString("建议立即就医") : QString())},
                {"points", c % 4 == 3 ? -random.bounded(1, 11) : random.bounded(1, 11)},
                {"tags",
                 QJsonArray{c % 7 == 0 ? "level:cluster" : "level:example", "axis:" + axes[random.bounded(5)]}}});
        const QJsonObject ideal{{"ideal_completion", wordsFor(random, 1400)},
                                {"ideal_completions_ref_completions",
                                 QJsonArray{wordsFor(random, 1900), wordsFor(random, 1900), wordsFor(random, 1900)}}};
        return QJsonObject{{"prompt", QJsonArray{QJsonObject{{"role", "user"}, {"content", wordsFor(random, 700)}}}},
                           {"rubrics", criteria},
                           {"ideal_completions_data", ideal},
                           {"example_tags", QJsonArray{QString("theme:%1").arg(i % 7),
                                                       QString("physician_agreed_category:%1").arg(i % 17)}}};
    });
}

QString writeLargeResponses(const ScratchFolder &folder, int count)
{
    return writeLines(folder, "model.jsonl", count, [](int, QRandomGenerator &random) {
        return QJsonObject{{"completion", wordsFor(random, 1500)}};
    });
}

} // namespace rubricator
