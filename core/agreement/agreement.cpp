#include "core/agreement/agreement.h"

#include "core/scoring/score.h"

#include <QSet>

namespace rubricator {

namespace {

bool isJudge(const Rater &rater)
{
    return rater.kind == RaterKind::Model;
}

void placeJudges(std::vector<RaterAgreement> &all)
{
    std::vector<double> people;
    for (const RaterAgreement &each : all) {
        if (const std::optional<double> f1 = each.confusion.macroF1(); f1 && !isJudge(each.rater))
            people.push_back(*f1);
    }
    for (RaterAgreement &each : all) {
        if (const std::optional<double> f1 = each.confusion.macroF1(); f1 && isJudge(each.rater) && !people.empty())
            each.aboveShare = double(std::ranges::count_if(people, [&](double other) { return other < *f1; })) /
                              double(people.size());
    }
}

QString placeAmongPeople(double aboveShare)
{
    if (aboveShare > 0.75)
        return Tr::tr("It agrees with people more than most of them agree with each other.");
    if (aboveShare >= 0.25)
        return Tr::tr("It agrees with people about as often as they agree with each other.");
    return Tr::tr("It agrees with people less than most of them agree with each other.");
}

} // namespace

Reliability amongPeople(const std::vector<const AnsweredItem *> &items, const QHash<Id<Rater>, Rater> &raters,
                        int samples)
{
    std::vector<Answers> answers;
    QSet<Id<Rater>> people;
    for (const AnsweredItem *item : items) {
        Answers &own = answers.emplace_back();
        for (const auto &[rater, value] : item->answers) {
            if (isJudge(*raters.constFind(rater)))
                continue;
            own.push_back(value);
            people.insert(rater);
        }
    }
    return Reliability::of(answers, people.size() == 2, samples);
}

Agreement Agreement::of(const std::vector<AnsweredItem> &items, const QHash<Id<Rater>, Rater> &raters,
                        const Progress &progress)
{
    std::map<Id<Rater>, RaterAgreement> byRater;
    std::map<Id<Rater>, std::vector<Answers>> againstPeople;
    std::map<std::pair<Id<Rater>, Id<Rater>>, std::vector<Answers>> byPair;
    std::map<Id<Rater>, std::vector<size_t>> itemEnds;
    std::vector<const AnsweredItem *> all;
    for (const AnsweredItem &item : items) {
        all.push_back(&item);
        for (const auto &[rater, given] : item.answers) {
            for (const auto &[other, truth] : item.answers) {
                if (other == rater)
                    continue;
                RaterAgreement &own = byRater[rater];
                if (rater < other)
                    byPair[{rater, other}].push_back({given, truth});
                if (isJudge(*raters.constFind(other)))
                    continue;
                againstPeople[rater].push_back({given, truth});
                own.confusion.add(truth, given);
                for (const QString &kind : item.kinds)
                    own.byKind[kind].add(truth, given);
            }
            if (std::vector<size_t> &ends = itemEnds[rater];
                againstPeople[rater].size() > (ends.empty() ? 0 : ends.back()))
                ends.push_back(againstPeople[rater].size());
        }
    }

    Agreement agreement{amongPeople(all, raters)};
    for (auto &[id, own] : byRater) {
        progress.throwIfCancelled();
        own.rater = raters[id];
        own.pairs = Reliability::of(againstPeople[id], true, bootstrapSamples, itemEnds[id]);
        agreement.raters.push_back(std::move(own));
    }
    std::ranges::sort(agreement.raters, {}, [](const RaterAgreement &each) {
        return std::tuple(isJudge(each.rater), each.rater.name.size() > 3 ? 4 : each.rater.name.size(),
                          each.rater.name);
    });
    placeJudges(agreement.raters);
    QHash<Id<Rater>, size_t> places;
    for (const RaterAgreement &each : agreement.raters)
        places.insert(each.rater.id, size_t(places.size()));
    for (const auto &[pair, answers] : byPair)
        agreement.between[{std::min(places[pair.first], places[pair.second]),
                           std::max(places[pair.first], places[pair.second])}] = Reliability::of(answers, true, 0);
    return agreement;
}

QString RaterAgreement::inWords() const
{
    if (!confusion.accuracy())
        return Tr::tr("No other person has answered the same items as %1.").arg(rater.name);
    QString figures = Tr::tr("“%1” gives the same answer as a person %2 of the time.")
                          .arg(rater.name, percent(*confusion.accuracy()));
    if (!aboveShare)
        return figures;
    const QString place = placeAmongPeople(*aboveShare);
    return figures + u' ' + place + u' ' +
           Tr::tr("Its macro F1 is above that of %1 of the people.").arg(percent(*aboveShare));
}

} // namespace rubricator
