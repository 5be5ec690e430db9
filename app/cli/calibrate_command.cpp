#include "app/cli/command.h"
#include "core/model/text.h"
#include "core/project/analysis/calibrating.h"
#include "core/project/transfer/exporting.h"

#include <QRegularExpression>

namespace rubricator {

namespace {

DialSet chosenSet(Store &store, const Arguments &arguments, const Calibration &offered)
{
    const QString by = arguments.text("by").remove(QRegularExpression(":$"));
    QStringList names;
    for (const auto &[set, name] : offered.sets) {
        names.append(name);
        const Rubric rubric = set.rubric ? store.get(set.rubric) : Rubric();
        const bool kindFits = by.isEmpty() || by == (set.rubric             ? QString("criterion")
                                                     : set.tagSet.isEmpty() ? QString("category")
                                                                            : set.tagSet);
        const bool rubricFits =
            !arguments.has("rubric") ||
            (set.rubric && QStringList{rubric.name, rubric.id.toString()}.contains(arguments.text("rubric")));
        const bool levelFits = !arguments.has("level") ||
                               (set.parent && wording(store.get(set.parent)).startsWith(arguments.text("level")));
        if (kindFits && rubricFits && levelFits)
            return set;
    }
    throw Error(
        names.isEmpty()
            ? Tr::tr("There is nothing to calibrate: no rubric has graded responses.")
            : Tr::tr("Those weights cannot be calibrated here. These can: %1.").arg(names.mid(0, 12).join("; ")),
        Error::NotFound);
}

Target chosenTarget(const Arguments &arguments, const Calibration &offered)
{
    const QString measure = arguments.text("target");
    if (measure.isEmpty() && !arguments.has("rater"))
        return offered.target;
    QStringList names;
    for (const auto &[target, name] : offered.targets) {
        names.append(name);
        if (target.ratings.rater == arguments.text("rater") &&
            (measure.isEmpty() || measure == (target.preferences ? QString("preferences") : target.ratings.measure)))
            return target;
    }
    throw Error(Tr::tr("There are no such ratings. The project has: %1.")
                    .arg(names.isEmpty() ? Tr::tr("none") : names.mid(0, 12).join("; ")),
                Error::NotFound);
}

std::vector<bool> locksOf(const Arguments &arguments, const std::vector<Dial> &dials)
{
    std::vector<bool> locked(dials.size());
    for (const QString &name : arguments.all("lock")) {
        const auto isNamed = [&](const Dial &dial) { return dial.name == name || dial.group == name; };
        if (std::ranges::count_if(dials, isNamed) != 1)
            throw Error(Tr::tr("--lock must name exactly one weight, and “%1” does not.").arg(name), Error::NotFound);
        locked[size_t(std::ranges::find_if(dials, isNamed) - dials.begin())] = true;
    }
    return locked;
}

Report fitReport(Store &store, const Calibration &calibration, const Fit &fit)
{
    const Dials &dials = calibration.dials;
    QJsonArray weights;
    std::vector<QStringList> rows{{Tr::tr("Weight"), Tr::tr("Author's"), Tr::tr("Fitted"), Tr::tr("95% interval")}};
    for (size_t i = 0; i < fit.shares.size(); ++i) {
        const Dial &dial = dials.dials[i];
        weights.append(QJsonObject{{"name", dial.group.isEmpty() ? dial.name : dial.group},
                                   {"author_share", dials.authors[i]},
                                   {"share", fit.shares[i]},
                                   {"low", fit.intervals[i].low},
                                   {"high", fit.intervals[i].high}});
        rows.push_back({excerpt(dial.name, 60), percent(dials.authors[i]), percent(fit.shares[i]),
                        Tr::tr("%1 to %2").arg(percent(fit.intervals[i].low), percent(fit.intervals[i].high))});
    }
    QJsonArray next;
    for (const size_t row : fit.rateNext)
        next.append(QJsonObject{{"prompt_id", outsideId(store.get(dials.rows[row].task))},
                                {"response", toJson(dials.rows[row].response)},
                                {"source", dials.rows[row].source}});
    QSet<size_t> responses;
    for (const Observation &each : calibration.observations.all)
        responses << each.row << each.rival.value_or(each.row);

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
    if (dials.incomplete > 0)
        printWarnings({Tr::tr("Left out as not fully graded: %Ln response(s).", nullptr, dials.incomplete)});
    return {{{"responses", responses.size()},
             {"incomplete", dials.incomplete},
             {"before", toJson(fit.before)},
             {"after", toJson(fit.after)},
             {"gain", estimateJson(fit.gain)},
             {"recommended", fit.recommended()},
             {"message", fit.inWords()},
             {"weights", weights},
             {"rate_next", next},
             {"applied", false}},
            lines.join(u'\n')};
}

Report runCalibrate(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    CalibrationOptions options{.verdicts = arguments.filter()};
    options.verdicts.rater = arguments.text("graded-by");
    Progress progress;
    const Calibration calibration = orThrow(project->read([&](Store &store) {
        checkFilter(store, options.verdicts);
        const Calibration offered = loadCalibration(store, options, progress);
        options.set = chosenSet(store, arguments, offered);
        options.target = chosenTarget(arguments, offered);
        options.target->ranks = arguments.has("ranks");
        return loadCalibration(store, options, progress);
    }));
    const Fit fit = fitWeights(
        calibration.dials, calibration.observations,
        {locksOf(arguments, calibration.dials.dials), {}, quint64(arguments.count("seed", 0, INT_MAX).value_or(0))});
    Report report = orThrow(project->read([&](Store &store) { return fitReport(store, calibration, fit); }));
    if (!fit.refusal.isEmpty())
        return report;

    const Reweighing plan = planReweighing(calibration, fit.shares, &fit);
    report.text += "\n\n" + plan.rounding;
    if (arguments.has("apply") && (fit.recommended() || arguments.has("force"))) {
        orThrow(project->apply({Tr::tr("Apply calibrated weights")},
                               [&](Store &store) { applyReweighing(store, plan, {}, progress); }));
        report.json["applied"] = true;
        report.text +=
            u'\n' + Tr::tr("Applied to %Ln rubric(s), each as a new revision.", nullptr, int(plan.after.size()));
    } else if (arguments.has("apply")) {
        printWarnings({Tr::tr("Nothing was applied, since the fit is not recommended. --force applies it anyway.")});
    }
    return report;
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
