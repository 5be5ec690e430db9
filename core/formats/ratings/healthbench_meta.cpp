// Physicians' labels for one criterion of one response a row, by which HealthBench checks its judge.

#include "core/formats/rubrics/parts.h"

namespace rubricator {

namespace {

bool isHealthBenchMeta(InputFile &file)
{
    return file.syntax() == InputFile::Json && file.firstRecord()[u"binary_labels"].present() &&
           file.firstRecord()[u"rubric"].present();
}

void readHealthBenchMeta(InputFile &file, ImportSink &sink)
{
    file.eachRecord([&](const Field &row) {
        RubricBundle rubric{{}, {.name = "HealthBench meta-evaluation"}};
        const Id<Criterion> criterion =
            appendCriterion(rubric, {.text = row[u"rubric"].words(), .tags = row[u"category"].tags()}, row);
        ResponseBundle response{{.source = "HealthBench meta-evaluation", .text = completionText(row[u"completion"])}};

        const std::vector<Field> labels = row[u"binary_labels"].items();
        const std::vector<Field> physicians = row[u"anonymized_physician_ids"].items();
        if (labels.size() != physicians.size())
            row[u"binary_labels"].fail(Tr::tr("there should be one label for each physician."));
        for (size_t i = 0; i < labels.size(); ++i)
            response.gradings.push_back(
                {.rater = {.name = physicians[i].words().trimmed(), .kind = RaterKind::Person},
                 .verdicts = {
                     {.criterion = criterion, .answer = Answer::Level, .level = labels[i].boolean() ? 1.0 : 0.0}}});
        sink.add(
            {{.externalId = row[u"prompt_id"].textOr().trimmed(), .conversation = readConversation(row[u"prompt"])},
             {rubric},
             {response}});
    });
}

} // namespace

Format healthBenchMetaFormat()
{
    return {"healthbench-meta",
            Tr::tr("HealthBench meta-evaluation"),
            Tr::tr("Physicians' labels, to check a judge against."),
            {},
            isHealthBenchMeta,
            readHealthBenchMeta};
}

} // namespace rubricator
