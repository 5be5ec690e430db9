#include "app/cli/command.h"
#include "core/formats/format.h"
#include "core/project/analysis/agreeing.h"
#include "core/project/transfer/exporting.h"

namespace rubricator {

namespace {

QJsonObject reliabilityJson(const QString &name, const Reliability &reliability)
{
    const std::array keys{"percent", "cohen", "fleiss", "nominal", "ordinal", "interval"};
    QJsonObject json{{"name", name}, {"units", reliability.units}, {"message", reliability.inWords()}};
    QJsonObject alpha;
    QJsonObject intervals;
    for (size_t i = 0; i < keys.size(); ++i) {
        const Estimate &figure = reliability.figures.at(i);
        (i < Reliability::Nominal ? json : alpha).insert(QLatin1String(keys.at(i)), toJson(figure.value));
        intervals.insert(QLatin1String(keys.at(i)),
                         figure.spread ? QJsonValue(QJsonArray{figure.spread->low, figure.spread->high})
                                       : QJsonValue());
    }
    return merged(json, {{"alpha", alpha}, {"intervals", intervals}});
}

QJsonObject confusionJson(const Confusion &confusion)
{
    const auto macro = [&](double Confusion::Macro::*part) {
        return confusion.macro() ? QJsonValue((*confusion.macro()).*part) : QJsonValue();
    };
    return {{"pairs", confusion.total()},
            {"accuracy", toJson(confusion.accuracy())},
            {"precision", macro(&Confusion::Macro::precision)},
            {"recall", macro(&Confusion::Macro::recall)},
            {"f1", macro(&Confusion::Macro::f1)}};
}

QJsonObject raterJson(const RaterAgreement &each, const QString &answers)
{
    QJsonObject byKind;
    for (auto kind = each.byKind.begin(); kind != each.byKind.end(); ++kind)
        byKind.insert(kind.key(), confusionJson(*kind));
    QJsonArray matrix;
    const std::vector<double> labels =
        each.confusion.labels().size() > Confusion::mostLabels ? std::vector<double>() : each.confusion.labels();
    for (const double truth : labels) {
        QJsonArray row;
        for (const double given : labels)
            row.append(each.confusion.count(truth, given));
        matrix.append(row);
    }
    return merged(merged(reliabilityJson(each.rater.name, each.pairs), confusionJson(each.confusion)),
                  {{"answers", answers},
                   {"message", each.inWords()},
                   {"above_share", toJson(each.aboveShare)},
                   {"by_kind", byKind},
                   {"labels", toJson(labels)},
                   {"confusion", matrix}});
}

Report runAgreement(const Arguments &arguments)
{
    Progress progress;
    const AgreementReport report = orThrow(arguments.openProject()->read([&](Store &store) {
        checkFilter(store, arguments.filter());
        return reportOnAgreement(store, arguments.filter(), progress);
    }));
    std::vector<AgreementReport::Part> items = report.sharedCriteria;
    if (report.ratings.people.units > 0)
        items.push_back({"overall", report.ratings.people});
    const auto listed = [](const std::vector<AgreementReport::Part> &parts) {
        QJsonArray list;
        for (const AgreementReport::Part &part : parts)
            list.append(reliabilityJson(part.name, part.reliability));
        return list;
    };

    QJsonArray judges;
    QJsonArray people;
    QJsonArray pairs;
    QStringList paragraphs;
    for (const auto &[key, title, agreement] : {std::tuple(QString("verdicts"), Tr::tr("Verdicts"), &report.verdicts),
                                                {"ratings", Tr::tr("Overall ratings"), &report.ratings},
                                                {"flaws", Tr::tr("Design flaws"), &report.flaws}}) {
        if (!agreement->raters.empty())
            paragraphs.append(Tr::tr("%1: %2").arg(title, agreement->people.inWords()));
        for (const RaterAgreement &each : agreement->raters) {
            const bool judge = each.rater.kind == RaterKind::Model;
            (judge ? judges : people).append(raterJson(each, key));
            if (judge)
                paragraphs.append("  " + each.inWords());
        }
        for (const auto &[places, reliability] : agreement->between)
            pairs.append(QJsonObject{{"answers", key},
                                     {"raters", QJsonArray{agreement->raters[places.first].rater.name,
                                                           agreement->raters[places.second].rater.name}},
                                     {"units", reliability.units},
                                     {"cohen", toJson(reliability[Reliability::Cohen].value)}});
    }
    if (report.boxes.boxes > 0)
        paragraphs.append(report.boxes.inWords());
    if (paragraphs.isEmpty())
        paragraphs.append(Tr::tr("No item has been answered by two raters yet."));
    std::vector<AgreementReport::Part> parts = items;
    parts.insert(parts.begin(), {Tr::tr("All verdicts"), report.verdicts.people});
    if (const std::vector<QStringList> rows = agreementTable(parts, report.tags); rows.size() > 1)
        paragraphs.append(u'\n' + tableText(rows));
    return {{{"items", listed(items)},
             {"verdicts", reliabilityJson("verdicts", report.verdicts.people)},
             {"flaws", reliabilityJson("flaws", report.flaws.people)},
             {"tags", listed(report.tags)},
             {"least_agreed", listed(report.leastAgreed)},
             {"judges", judges},
             {"people", people},
             {"pairs", pairs},
             {"boxes", QJsonObject{{"boxes", report.boxes.boxes},
                                   {"iou", toJson(report.boxes.meanIou())},
                                   {"f1", toJson(report.boxes.f1())}}}},
            paragraphs.join(u'\n')};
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
