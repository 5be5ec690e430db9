#include "app/cli/command.h"
#include "core/model/text.h"
#include "core/project/analysis/reweighting.h"
#include "core/scoring/score.h"

#include <QRegularExpression>

namespace rubricator {

namespace {

ResolveCalibration calibrationNames(const Arguments &arguments, Project &project)
{
    // Here --rater says whose ratings, and --graded-by whose verdicts.
    ResolveFilter verdicts = arguments.filterNames();
    verdicts.rater = arguments.text("graded-by");
    return {.verdicts = orThrow(project.read(verdicts)),
            .by = arguments.text("by").remove(QRegularExpression(":$")),
            .rubric = arguments.optionalText("rubric"),
            .level = arguments.optionalText("level"),
            .measure = arguments.text("target"),
            .rater = arguments.optionalText("rater"),
            .ranks = arguments.has("ranks")};
}

std::vector<bool> locksOf(const Arguments &arguments, const std::vector<Weight> &weights)
{
    std::vector<bool> locked(weights.size());
    for (const QString &name : arguments.all("lock")) {
        const auto isNamed = [&](const Weight &weight) { return weight.name == name || weight.group == name; };
        if (std::ranges::count_if(weights, isNamed) != 1)
            throw Error(Tr::tr("--lock must name exactly one weight, and “%1” does not.").arg(name), Error::NotFound);
        locked[size_t(std::ranges::find_if(weights, isNamed) - weights.begin())] = true;
    }
    return locked;
}

QString fitText(const Calibration &calibration, const Fit &fit)
{
    const WeightModel &model = calibration.model;

    std::vector<QStringList> rows{{Tr::tr("Weight"), Tr::tr("Author's"), Tr::tr("Fitted"), Tr::tr("95% interval")}};
    for (size_t i = 0; i < fit.shares.size(); ++i) {
        const Weight &weight = model.weights[i];

        rows.push_back({excerpt(weight.name, 60), percent(model.authors[i]), percent(fit.shares[i]),
                        Tr::tr("%1 to %2").arg(percent(fit.intervals[i].low), percent(fit.intervals[i].high))});
    }

    QStringList lines{
        Tr::tr("Target: %1, n = %L2.").arg(calibration.target.describe()).arg(calibration.observations.all.size()),
        fit.inWords()};
    if (fit.refusal.isEmpty())
        lines += {Tr::tr("Before: %1").arg(fit.before.text()), Tr::tr("After, held out: %1").arg(fit.after.text()),
                  u'\n' + tableText(rows)};
    if (calibration.observations.all.empty() && !calibration.targets.empty()) {
        QStringList targets;
        for (const auto &[target, name] : calibration.targets)
            targets.append(name);
        lines.append(Tr::tr("Choose whose ratings to follow. The project has: %1.").arg(targets.join("; ")));
    }
    return lines.join(u'\n');
}

Report runCalibrate(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    const LoadCalibration chosen = orThrow(project->read(calibrationNames(arguments, *project)));
    const auto calibration = std::make_shared<const Calibration>(orThrow(project->read(chosen)));
    const FitOptions options{.locked = locksOf(arguments, calibration->model.weights),
                             .seed = quint64(arguments.count("seed", 0, INT_MAX).value_or(0))};
    FitReport report = orThrow(project->read(FitWeights{calibration, options}));
    const Fit &fit = report.fit;
    if (report.incomplete > 0)
        printWarnings({Tr::tr("Left out as not fully graded: %Ln response(s).", nullptr, report.incomplete)});
    QString text = fitText(*calibration, fit);
    if (!fit.refusal.isEmpty())
        return {toJson(report).toObject(), text};

    const Reweighting plan = planReweighting(*calibration, fit.shares, &fit);
    text += "\n\n" + plan.rounding;
    if (arguments.has("apply") && (fit.recommended() || arguments.has("force"))) {
        orThrow(project->apply(ApplyReweighting{plan}));
        report.applied = true;
        text += u'\n' + Tr::tr("Applied to %Ln rubric(s), each as a new revision.", nullptr, int(plan.after.size()));
    } else if (arguments.has("apply")) {
        printWarnings({Tr::tr("Nothing was applied, since the fit is not recommended. --force applies it anyway.")});
    }
    return {toJson(report).toObject(), text};
}

} // namespace

Command calibrateCommand()
{
    return {"calibrate",
            Tr::tr("Fit weights to ratings, and test them on responses that the fit never saw."),
            "calibrate study.rubricator --by axis --apply",
            {},
            QList<QCommandLineOption>{
                {"by", Tr::tr("criterion, category, or a set of tags such as axis."), "WHAT"},
                {"rubric", Tr::tr("The rubric's name or id, where there are several."), "NAME"},
                {"level", Tr::tr("In a tree, the start of the heading whose parts are fitted."), "TEXT"},
                {"author", Tr::tr("Only this author's rubrics."), "NAME"},
                {"target", Tr::tr("overall, preferences, or the name of an outcome."), "MEASURE"},
                {"rater", Tr::tr("Whose ratings; by default the mean of everyone but models."), "NAME"},
                {"ranks", Tr::tr("Fit the target's ranks, for a skewed outcome.")},
                {"graded-by", Tr::tr("Whose verdicts give the scores."), "NAME"},
                {"source", Tr::tr("Only the responses from this source."), "NAME"},
                {"tag", Tr::tr("Only the tasks with this tag."), "TAG"},
                {"lock", Tr::tr("Keep this weight's share. May be repeated."), "NAME"},
                {"seed", Tr::tr("For the folds and the bootstrap; 0 by default."), "N"},
                {"apply", Tr::tr("Make a revision with the fitted weights, if they are recommended.")},
                {"force", Tr::tr("With --apply: even if they are not.")}} +
                basisOptions(),
            runCalibrate};
}

} // namespace rubricator
