#include "core/project/analysis/agreement.h"

#include "core/model/consensus.h"
#include "core/model/text.h"
#include "core/stats/correlation.h"
#include "core/store/designs.h"
#include "core/store/verdicts.h"

namespace rubricator {

namespace {

constexpr size_t maxLeastAgreed = 50;

std::vector<AnsweredItem> ratedItems(const Gradebook &book)
{
    std::vector<AnsweredItem> items;
    for (const Gradebook::ResponseEntry &response : book.responses) {
        std::map<Id<Rater>, double> firsts;
        for (const Rating &rating : response.ratings) {
            if (rating.measure == Rating::overall)
                firsts.try_emplace(rating.rater, rating.value);
        }
        if (firsts.size() > 1 && (book.filter.tag.isEmpty() || response.tags.contains(book.filter.tag)))
            items.push_back({{firsts.begin(), firsts.end()}});
    }
    return items;
}

void addFlaws(AgreementReport &report, Store &store, const Gradebook &book, Progress &progress)
{
    std::map<std::pair<Id<Design>, Id<Label>>, std::map<Id<Rater>, Finding>> questions;
    for (const Finding &finding : store.all<Finding>()) {
        if (finding.blindAnswer() == Flaw::Yes || finding.blindAnswer() == Flaw::No)
            questions[{finding.design, finding.label}][finding.rater] = finding;
    }
    std::vector<AnsweredItem> items;
    for (const auto &[question, findings] : questions) {
        if (findings.size() < 2)
            continue;
        AnsweredItem &item = items.emplace_back(AnsweredItem{.kinds = {store.get(question.second).key}});
        std::vector<std::vector<Box>> drawn;
        for (const auto &[rater, finding] : findings) {
            item.answers.emplace_back(rater, finding.blindAnswer() == Flaw::Yes);
            const std::vector<Box> boxes = book.isModel(rater) ? std::vector<Box>() : boxesOf(store, finding.id);
            if (boxes.empty())
                continue;
            for (const std::vector<Box> &earlier : drawn)
                report.boxes.add(earlier, boxes);
            drawn.push_back(boxes);
        }
    }
    report.flaws = Agreement::of(items, book.raters, progress);
}

std::array<std::pair<QString, const Agreement *>, 3> agreementsByKey(const AgreementReport &report)
{
    return {{{"verdicts", &report.verdicts}, {"ratings", &report.ratings}, {"flaws", &report.flaws}}};
}

} // namespace

std::vector<AgreementPart> AgreementReport::items() const
{
    std::vector<Part> parts = sharedCriteria;
    if (ratings.people.units > 0)
        parts.push_back({"overall", ratings.people});
    return parts;
}

std::vector<RaterAgreementRow> AgreementReport::raterRows(bool judges) const
{
    std::vector<RaterAgreementRow> rows;
    for (const auto &[key, agreement] : agreementsByKey(*this)) {
        for (const RaterAgreement &each : agreement->raters) {
            if ((each.rater.kind == RaterKind::Model) == judges)
                rows.push_back({key, each});
        }
    }
    return rows;
}

std::vector<RaterPairRow> AgreementReport::pairRows() const
{
    std::vector<RaterPairRow> rows;
    for (const auto &[key, agreement] : agreementsByKey(*this)) {
        const std::vector<RaterAgreement> &raters = agreement->raters;
        for (const auto &[places, reliability] : agreement->between)
            rows.push_back({key, {raters[places.first].rater.name, raters[places.second].rater.name}, reliability});
    }
    return rows;
}

Filter ofEveryRater(const Filter &filter)
{
    return {.source = filter.source, .authors = filter.authors, .author = filter.author, .tag = filter.tag};
}

AgreementReport reportOnVerdicts(Store &store, const Gradebook &book, Progress &progress)
{
    AgreementReport report;
    std::vector<AnsweredItem> items;
    std::map<std::pair<int, size_t>, std::vector<size_t>> byCriterion;
    QMap<QString, std::vector<size_t>> byTag;
    for (const Gradebook::Sheet &sheet : book.sheets) {
        const auto votes = votesOn(book, sheet);
        for (size_t i = 0; i < votes.size(); ++i) {
            const Outline::Node &node = book.rubric(sheet).outline.nodes[i];
            AnsweredItem item{.kinds = node.tags};
            for (const auto &[rater, vote] : votes[i]) {
                if (vote)
                    item.answers.emplace_back(rater, *vote);
            }
            if (item.answers.size() < 2)
                continue;
            if (node.category != Category::None)
                item.kinds.append(keyOf(node.category));
            byCriterion[{sheet.rubric, i}].push_back(items.size());
            for (const QString &tag : node.tags + book.response(sheet).tags)
                byTag[tag].push_back(items.size());
            items.push_back(std::move(item));
        }
    }
    report.verdicts = Agreement::of(items, book.raters, progress);
    const auto among = [&](const std::vector<size_t> &places, int samples) {
        progress.throwIfCancelled();
        std::vector<const AnsweredItem *> chosen;
        std::ranges::transform(places, std::back_inserter(chosen), [&](size_t place) { return &items[place]; });
        return amongPeople(chosen, book.raters, samples);
    };
    for (auto tag = byTag.begin(); tag != byTag.end(); ++tag) {
        if (const Reliability found = among(*tag, bootstrapSamples); found.units > 0)
            report.tags.push_back({tag.key(), found});
    }
    for (int rubric = 0; rubric < std::ssize(book.rubrics); ++rubric) {
        const auto &[stored, outline] = book.rubrics[size_t(rubric)];
        for (size_t i = 0; i < outline.nodes.size(); ++i) {
            const auto places = byCriterion.find({rubric, i});
            if (!outline.nodes[i].graded || (stored.task && places == byCriterion.end()))
                continue;
            const AgreementReport::Part part{
                {}, among(byCriterion[{rubric, i}], stored.task ? 0 : bootstrapSamples), outline.nodes[i].id};
            if (!stored.task)
                report.sharedCriteria.push_back(part);
            if (part.reliability[Reliability::Percent].value.value_or(1) < 1)
                report.leastAgreed.push_back(part);
        }
    }
    // One item's worth of full agreement is added, so that a single split does not top the list.
    std::ranges::stable_sort(report.leastAgreed, {}, [](const AgreementReport::Part &part) {
        return (*part.reliability[Reliability::Percent].value * part.reliability.units + 1) /
               (part.reliability.units + 1);
    });
    report.leastAgreed.resize(std::min(report.leastAgreed.size(), maxLeastAgreed));
    for (auto *parts : {&report.sharedCriteria, &report.leastAgreed}) {
        for (AgreementReport::Part &part : *parts)
            part.name = wording(store.get(part.criterion));
    }
    return report;
}

AgreementReport MeasureAgreement::operator()(Store &store, Progress &progress) const
{
    AgreementReport report;
    store.snapshot([&] {
        const Gradebook book = loadGradebook(store, ofEveryRater(filter), progress);
        report = reportOnVerdicts(store, book, progress);
        report.ratings = Agreement::of(ratedItems(book), book.raters, progress);
        addFlaws(report, store, book, progress);
    });
    return report;
}

std::vector<QStringList> agreementTable(std::vector<AgreementReport::Part> parts,
                                        const std::vector<AgreementReport::Part> &more)
{
    std::vector<QStringList> rows{{Tr::tr("About"), Tr::tr("Items"), Tr::tr("Same answer"), Tr::tr("Cohen's κ"),
                                   Tr::tr("Fleiss' κ"), Tr::tr("α nominal"), Tr::tr("α ordinal"),
                                   Tr::tr("α interval")}};
    parts.insert(parts.end(), more.begin(), more.end());
    std::erase_if(parts, [](const AgreementReport::Part &part) { return part.reliability.units == 0; });
    for (const AgreementReport::Part &part : parts) {
        rows.push_back({excerpt(part.name, 90), QString::number(part.reliability.units)});
        for (const Estimate &figure : part.reliability.figures)
            rows.back().append(estimateText(figure));
    }
    return rows;
}

} // namespace rubricator
