#include "app/cli/job_support.h"
#include "core/formats/format.h"
#include "core/project/transfer/exporting.h"

namespace rubricator {

namespace {

QJsonObject figuresJson(const Coverage::Figures &figures)
{
    return {{"precision", toJson(figures.precision)}, {"recall", toJson(figures.recall)}, {"f1", toJson(figures.f1)}};
}

QJsonObject biasesJson(const std::vector<Bias> &biases)
{
    QJsonObject json;
    for (const Bias &bias : biases) {
        QJsonObject measures;
        for (const Measure &measure : bias.measures)
            measures.insert(measure.key, QJsonObject{{"left", toJson(measure.left)}, {"right", toJson(measure.right)}});
        json.insert(bias.key,
                    QJsonObject{{"found", toJson(bias.found)}, {"message", bias.sentence}, {"measures", measures}});
    }
    return json;
}

QJsonObject pairJson(Store &store, const Comparison::Pair &pair)
{
    QJsonArray matches;
    for (const auto &[left, right, similarity] : pair.matches)
        matches.append(QJsonObject{{"left", toJson(left)}, {"right", toJson(right)}, {"similarity", similarity}});
    return merged(figuresJson(pair.coverage.counted()),
                  {{"task", pair.task ? QJsonValue(outsideId(store.get(pair.task))) : QJsonValue()},
                   {"left", toJson(pair.left)},
                   {"right", toJson(pair.right)},
                   {"matches", matches}});
}

Report comparisonReport(Store &store, const Comparison &comparison)
{
    QJsonArray pairs;
    for (const Comparison::Pair &pair : comparison.pairs)
        pairs.append(pairJson(store, pair));
    QJsonArray authors;
    for (const AuthorRow &each : comparison.authors)
        authors.append(merged(figuresJson(each.coverage.counted()), {{"author", each.author.name},
                                                                     {"kind", keyOf(each.author.kind)},
                                                                     {"rubrics", each.rubrics},
                                                                     {"criteria", each.criteria},
                                                                     {"with_left", toJson(each.withLeft)},
                                                                     {"with_ratings", toJson(each.withRatings)},
                                                                     {"preferred", each.preferred},
                                                                     {"choices", each.choices}}));

    QStringList paragraphs{comparison.coverageSentence(), comparison.rougeSentence()};
    for (const Bias &bias : comparison.biases)
        paragraphs.append(Tr::tr("%1: %2").arg(bias.title, bias.verdict()) + "\n  " + bias.sentence);
    paragraphs += {comparison.scoreSentence(), tableText(comparison.authorTable()), Comparison::authorTableNote()};
    paragraphs.removeAll(QString());
    return {
        merged(figuresJson(comparison.coverage.counted()), {{"left", comparison.left.name},
                                                            {"right", comparison.right.name},
                                                            {"weighted", figuresJson(comparison.coverage.weighted())},
                                                            {"rouge1", toJson(comparison.coverage.meanRouge1())},
                                                            {"rougeL", toJson(comparison.coverage.meanRougeL())},
                                                            {"biases", biasesJson(comparison.biases)},
                                                            {"scores", toJson(comparison.scores)},
                                                            {"authors", authors},
                                                            {"pairs", pairs}}),
        paragraphs.join("\n\n")};
}

Report runCompare(const Arguments &arguments)
{
    const QString method = arguments.has("match") ? arguments.text("match") : QString("words");
    if (!QStringList{"words", "embeddings", "model"}.contains(method))
        throw Error(Tr::tr("--%1 must be one of: %2.").arg(u"match", u"words, embeddings, model"), Error::Usage);
    const std::unique_ptr<Project> project = arguments.openProject();
    CompareOptions options{.tag = arguments.text("tag"),
                           .rater = arguments.text("rater"),
                           .method = {.threshold = arguments.number("threshold", 0, 1)}};
    orThrow(project->read([&](Store &store) {
        checkFilter(store, {.rater = options.rater});
        options.left = authorNamed(store, arguments.text("left"));
        options.right = authorNamed(store, arguments.text("right"));
        chooseAuthors(store, options);
    }));
    ExitCode exitCode = ExitDone;
    if (method != u"words") {
        const JobDraft draft =
            draftMatchJob(endpointFrom(arguments, *project),
                          {.left = options.left, .right = options.right, .tag = options.tag}, method == u"embeddings");
        Report job = runJobToEnd(arguments, *project, draft);
        if (arguments.has("dry-run"))
            return job;
        exitCode = job.exitCode;
        options.method.matcher = draft.job.rater;
    }
    return orThrow(project->read([&](Store &store) {
        Progress progress;
        Report report = comparisonReport(store, compareAuthors(store, options, progress));
        if (arguments.has("output"))
            exportProject(store, {.format = "html", .path = arguments.text("output"), .comparison = options}, progress);
        report.exitCode = exitCode;
        return report;
    }));
}

} // namespace

Command compareCommand()
{
    return {
        "compare",
        Tr::tr("Set one author's rubrics against another's."),
        R"(compare study.rubricator --left Ada --right "my-model, with reference" --output report.html)",
        {},
        QList<QCommandLineOption>{
            {"left", Tr::tr("The author to measure against, usually a person."), "AUTHOR"},
            {"right", Tr::tr("The author to measure, usually a model."), "AUTHOR"},
            {"tag", Tr::tr("Only the tasks with this tag."), "TAG"},
            {"rater", Tr::tr("Score by this rater's verdicts, and not by everyone's mean."), "NAME"},
            {"output", Tr::tr("Also write the comparison as an HTML report."), "PATH"},
            {"threshold", Tr::tr("The least similarity of a match, from 0 to 1."), "T"},
            {"match", Tr::tr("words (the default, offline), embeddings or model. The flags below choose the model."),
             "METHOD"}} +
            modelOptions(),
        runCompare};
}

} // namespace rubricator
