#include "app/cli/command.h"
#include "core/project/authoring/revisions.h"
#include "core/project/transfer/exporting.h"
#include "core/scoring/leaderboard.h"
#include "core/store/rubrics.h"
#include "core/store/verdicts.h"

namespace rubricator {

namespace {

QJsonObject scoreJson(const Estimate &estimate)
{
    return estimateJson(estimate, "score", "responses");
}

QJsonArray detailsJson(Store &store, const Standing &standing)
{
    QJsonArray details;
    for (const auto &[task, response, rubric, score] : standing.sheets) {
        const bool bounded = score.state == Score::Complete || score.state == Score::Incomplete;
        details.append(QJsonObject{{"prompt_id", outsideId(store.get(task))},
                                   {"response", toJson(response)},
                                   {"rubric", toJson(rubric)},
                                   {"revision", revisionName(store, loadRubric(store, rubric))},
                                   {"score", toJson(score.value())},
                                   {"lowest", bounded ? QJsonValue(score.lowest) : QJsonValue()},
                                   {"highest", bounded ? QJsonValue(score.highest) : QJsonValue()}});
    }
    return details;
}

QJsonObject standingJson(const Standing &standing)
{
    QJsonObject byTag;
    for (auto tag = standing.byTag.begin(); tag != standing.byTag.end(); ++tag)
        byTag.insert(tag.key(), scoreJson(tag->mean));
    QJsonObject json = scoreJson(standing.mean);
    json.insert("source", standing.source);
    json.insert("rater", standing.rater.name);
    json.insert("rater_kind", keyOf(standing.rater.kind));
    json.insert("author", standing.author.name);
    json.insert("rule", keyOf(standing.rule));
    json.insert("incomplete", standing.incomplete);
    json.insert("unscorable", standing.unscorable);
    json.insert("by_tag", byTag);
    QJsonObject behind = scoreJson(standing.behind);
    behind.insert("source", standing.leader);
    json.insert("behind", standing.behind.value ? QJsonValue(behind) : QJsonValue());
    return json;
}

QStringList estimateCells(const Estimate &estimate)
{
    const auto figure = [](double value) { return QString::number(value, 'f', 4); };
    return {estimate.value ? figure(*estimate.value) : "-", estimate.spread ? figure(estimate.spread->stdError) : "-",
            QString::number(estimate.count)};
}

Report runScore(const Arguments &arguments)
{
    const ScoreOptions options{arguments.choice<Rule>("rule"), arguments.number("length-penalty", 0, 1).value_or(0),
                               arguments.number("length-centre", 0, 1e9).value_or(2000),
                               quint64(arguments.count("seed", 0, INT_MAX).value_or(0))};
    return orThrow(arguments.openProject()->read([&](Store &store) -> Report {
        checkFilter(store, arguments.filter());
        QJsonArray results;
        std::vector<QStringList> rows{{Tr::tr("Source"), Tr::tr("Rater"), Tr::tr("Author"), Tr::tr("Rule"),
                                       Tr::tr("Score"), Tr::tr("Std. error"), Tr::tr("Responses"),
                                       Tr::tr("Incomplete")}};
        for (const Standing &standing : leaderboard(loadGradebook(store, arguments.filter()), options)) {
            QJsonObject json = standingJson(standing);
            if (arguments.has("details"))
                json.insert("details", detailsJson(store, standing));
            results.append(json);
            rows.push_back(
                QStringList{standing.source, displayName(standing.rater), standing.author.name, keyOf(standing.rule)} +
                estimateCells(standing.mean) + QStringList{QString::number(standing.incomplete)});
            for (auto tag = standing.byTag.begin(); arguments.has("by-tag") && tag != standing.byTag.end(); ++tag)
                rows.push_back(QStringList{"  " + tag.key(), {}, {}, {}} + estimateCells(tag->mean));
            if (standing.unscorable > 0)
                printWarnings(
                    {Tr::tr(
                         "%1: the rule gives %Ln response(s) no score, for lack of a positive weight or for a negative one in a tree.",
                         nullptr, standing.unscorable)
                         .arg(standing.source)});
        }
        return {{{"results", results}},
                results.isEmpty() ? Tr::tr("Nothing that matches has been graded yet.") : tableText(rows)};
    }));
}

} // namespace

Command scoreCommand()
{
    return {"score",
            Tr::tr("Score each source, overall and by tag."),
            "score study.rubricator --source my-model --by-tag",
            {},
            filterOptions() + basisOptions() +
                QList<QCommandLineOption>{
                    {"rule", Tr::tr("points, tree, categories or clamped, instead of each rubric's own."), "RULE"},
                    {"by-tag", Tr::tr("Show each tag's score in the table too.")},
                    {"details", Tr::tr("With --json, list each response's score and the revision it used.")},
                    {"length-penalty", Tr::tr("Taken off a score for every 500 characters past the centre."), "P"},
                    {"length-centre", Tr::tr("In characters; 2000 by default."), "N"},
                    {"seed", Tr::tr("For the bootstrap; 0 by default."), "N"}},
            runScore};
}

} // namespace rubricator
