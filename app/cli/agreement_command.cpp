#include "app/cli/command.h"
#include "core/project/analysis/agreement.h"

namespace rubricator {

namespace {

QString agreementText(const AgreementReport &report)
{
    QStringList paragraphs;
    for (const auto &[title, agreement] : {std::pair(Tr::tr("Verdicts"), &report.verdicts),
                                           {Tr::tr("Overall ratings"), &report.ratings},
                                           {Tr::tr("Design flaws"), &report.flaws}}) {
        if (!agreement->raters.empty())
            paragraphs.append(Tr::tr("%1: %2").arg(title, agreement->people.inWords()));
        for (const RaterAgreement &each : agreement->raters) {
            if (each.rater.kind == RaterKind::Model)
                paragraphs.append("  " + each.inWords());
        }
    }
    if (report.boxes.boxes > 0)
        paragraphs.append(report.boxes.inWords());
    if (paragraphs.isEmpty())
        paragraphs.append(Tr::tr("No item has been answered by two raters yet."));
    std::vector<AgreementReport::Part> parts = report.items();
    parts.insert(parts.begin(), {Tr::tr("All verdicts"), report.verdicts.people});
    if (const std::vector<QStringList> rows = agreementTable(parts, report.tags); rows.size() > 1)
        paragraphs.append(u'\n' + tableText(rows));
    return paragraphs.join(u'\n');
}

Report runAgreement(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    const AgreementReport report = orThrow(project->read(MeasureAgreement{arguments.filter(*project)}));
    return {toJson(report).toObject(), agreementText(report)};
}

} // namespace

Command agreementCommand()
{
    QList<QCommandLineOption> options = filterOptions();
    options.removeIf([](const QCommandLineOption &option) { return option.names().contains("rater"); });
    return {"agreement",
            Tr::tr("Measure how far people agree with each other, and judges with them."),
            "agreement study.rubricator --json",
            {},
            options,
            runAgreement};
}

} // namespace rubricator
