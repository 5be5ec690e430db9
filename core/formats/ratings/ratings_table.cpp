#include "core/formats/ratings/ratings_table.h"

#include "core/formats/format.h"
#include "core/model/text.h"

#include <QRegularExpression>

namespace rubricator {

namespace {

bool isRatingsTable(InputFile &file)
{
    if (file.syntax() != InputFile::Table)
        return false;
    const TableMapping guess = guessRatingsColumns(file);
    return guess.columns.contains("overall") || guess.columns.contains("raters") || guess.columns.contains("outcome");
}

} // namespace

std::vector<ColumnRole> ratingsRoles()
{
    return {{"id", Tr::tr("Id"), {"id", "responseid", "textid", "itemid", "promptid", "taskid", "编号"}, true},
            {"prompt", Tr::tr("Task"), {"prompt", "question", "task", "问题", "任务"}},
            {"response", Tr::tr("Response"), {"response", "completion", "answer", "回答"}},
            {"source", Tr::tr("Source"), {"source", "model", "来源", "模型"}},
            {"rater", Tr::tr("Rater's name"), {"rater", "raterid", "annotator", "annotatorid", "reviewer", "评分人"}},
            {"criteria", Tr::tr("Criterion"), {}, true},
            {"overall",
             Tr::tr("Overall rating"),
             {"overall", "overallrating", "overallscore", "rating", "helpfulness", "score", "总分", "总体评分"}},
            {"raters", Tr::tr("One rater's overall rating"), {}, true},
            {"outcome", Tr::tr("Real outcome"), {"outcome", "citations"}, true}};
}

TableMapping guessRatingsColumns(InputFile &file)
{
    const TablePreview preview = file.preview(200);
    TableMapping mapping = mapByHeaders(ratingsRoles(), preview.header);
    for (qsizetype i = 0; i < preview.header.size(); ++i) {
        const QString &name = preview.header[i];
        if (name.startsWith(u"outcome:"))
            mapping.columns["outcome"].append(name);
        QSet<double> values;
        int numbers = 0;
        int others = 0;
        for (const QStringList &row : preview.rows) {
            if (const std::optional<double> value = parseNumber(row[i]);
                value && *value * 2 == std::floor(*value * 2)) {
                values.insert(*value);
                ++numbers;
            } else {
                others += int(!meansNoAnswer(row[i]));
            }
        }
        // A column with a slip in it is kept, so that the import names the slip.
        const bool numeric = mapping.roleOf(name).isEmpty() && !name.startsWith(u'#') && numbers >= 2 * others;
        static const QRegularExpression numbered(R"(^(rater|annotator)?\d+$)");
        if (numeric && !values.isEmpty() && values.size() <= 11)
            mapping.columns[headerKey(name).contains(numbered) ? QString("raters") : QString("criteria")].append(name);
    }
    if (const QStringList scores = mapping.columns.value("criteria").filter(QRegularExpression("_score$"));
        scores.size() > 1)
        mapping.columns["criteria"] = scores;
    return mapping;
}

Format ratingsFormat()
{
    return {"ratings",
            Tr::tr("Ratings table"),
            Tr::tr("A row for each response and rater, with the overall rating and the shared criteria."),
            "csv",
            isRatingsTable,
            readRatings,
            writeRatings,
            ratingsRoles(),
            guessRatingsColumns,
            {"xlsx"}};
}

} // namespace rubricator
