#include "core/scoring/leaderboard.h"

#include <QLocale>
#include <QSet>

#include <atomic>
#include <future>
#include <map>
#include <set>

namespace rubricator {

namespace {

void addSheet(LeaderboardRow &row, const Gradebook &book, const Gradebook::Sheet &sheet, const ScoreOptions &options)
{
    const Gradebook::ResponseEntry &response = book.response(sheet);
    const Gradebook::RubricEntry &rubric = book.rubric(sheet);
    const std::vector<Mark> marks = book.marks(sheet, row.rater.id);
    const double penalty = options.lengthPenalty * (double(response.length) - options.lengthCentre) / 500;
    const auto scoreOn = [&](QStringView tag) {
        Score score = scoreOf(rubric.outline, marks, row.rule, rubric.rubric.categoryWeights, tag);
        score.lowest -= penalty;
        score.highest -= penalty;
        return score;
    };

    const Score score = scoreOn(book.onlyTag(sheet));
    const auto index = int(row.sheets.size());
    row.sheets.push_back({response.task, response.id, rubric.rubric.id, score});
    if (score.state != Score::Complete) {
        if (score.state == Score::Incomplete)
            ++row.incomplete;
        else
            ++row.unscorable;
        return;
    }
    for (const QString &tag : response.tags)
        row.byTag[tag].parts.emplace_back(index, score.lowest);
    for (const QString &tag : rescoringTags(rubric.outline, marks, book.onlyTag(sheet))) {
        if (const auto value = scoreOn(tag).value(); value && !response.tags.contains(tag))
            row.byTag[tag].parts.emplace_back(index, *value);
    }
}

void summarise(LeaderboardRow &row, quint64 seed, const Progress &progress)
{
    std::vector<double> values;
    for (const SheetScore &sheet : row.sheets) {
        if (const auto value = sheet.score.value())
            values.push_back(*value);
    }
    std::vector<TagScore *> tags;
    for (TagScore &tag : row.byTag)
        tags.push_back(&tag);
    std::atomic<size_t> next = 0;
    const auto resampleTags = [&] {
        for (size_t i = 0; !progress.cancelled() && (i = next++) < tags.size();) {
            std::vector<double> parts(tags[i]->parts.size());
            std::ranges::transform(tags[i]->parts, parts.begin(), [](const auto &part) { return part.second; });
            tags[i]->mean = clippedMean(parts, seed);
        }
    };
    std::future<void> helper =
        std::async(values.size() > 500 ? std::launch::async : std::launch::deferred, resampleTags);
    row.mean = clippedMean(values, seed);
    resampleTags();
    helper.get();
    progress.throwIfCancelled();
}

/// Keyed by task, in the order that the tasks were met in, so that a seed repeats whatever the ids are.
struct TaskMeans {
    explicit TaskMeans(const LeaderboardRow &row)
    {
        for (const SheetScore &sheet : row.sheets) {
            if (const auto value = sheet.score.value()) {
                auto &[sum, count] = sums[sheet.task];
                if (count++ == 0)
                    order.push_back(sheet.task);
                sum += *value;
            }
        }
    }
    double of(Id<Task> task) const { return sums[task].first / sums[task].second; }

    QHash<Id<Task>, std::pair<double, int>> sums;
    std::vector<Id<Task>> order;
};

Estimate leadOver(const LeaderboardRow &leader, const LeaderboardRow &other, quint64 seed)
{
    const TaskMeans first(leader);
    const TaskMeans second(other);
    std::vector<double> a;
    std::vector<double> b;
    for (const Id<Task> task : first.order) {
        if (second.sums.contains(task)) {
            a.push_back(first.of(task));
            b.push_back(second.of(task));
        }
    }
    return pairedDifference(a, b, seed);
}

bool hasBegun(const Gradebook &book, const Gradebook::Sheet &sheet, Id<Rater> rater)
{
    const auto own = std::ranges::equal_range(book.response(sheet).grades, rater, {}, &Grade::rater);
    return std::ranges::any_of(book.rubric(sheet).outline.nodes, [&](const Outline::Node &node) {
        return std::ranges::binary_search(own, node.id, {}, &Grade::criterion);
    });
}

void rank(std::vector<LeaderboardRow> &leaderboardRows, quint64 seed)
{
    const auto league = [](const LeaderboardRow &s) {
        return std::tuple(s.rater.name, s.author.name, s.rule, s.rater.id, s.author.id);
    };
    std::map<decltype(league({})), int> sizes;
    for (const LeaderboardRow &row : leaderboardRows)
        sizes[league(row)] += row.mean.count;
    std::ranges::sort(leaderboardRows, {}, [&](const LeaderboardRow &s) {
        return std::tuple(-sizes[league(s)], league(s), -s.mean.value.value_or(-1), s.source);
    });

    const LeaderboardRow *leader = nullptr;
    for (LeaderboardRow &row : leaderboardRows) {
        if (!leader || league(*leader) != league(row)) {
            leader = &row;
        } else if (row.mean.value) {
            row.leader = leader->source;
            row.behind = leadOver(*leader, row, seed);
        }
    }
}

} // namespace

QStringList shareCells(const Estimate &estimate)
{
    const auto &[value, spread, count] = estimate;
    QString interval;
    if (spread)
        interval = Tr::tr("%1 to %2").arg(percent(spread->low), percent(spread->high));
    else if (value && count < 2)
        interval = Tr::tr("needs two or more");
    return {value ? percent(*value) : Tr::tr("not yet"), interval};
}

QStringList detailHeadings()
{
    return {Tr::tr("Responses"), Tr::tr("Left out"), Tr::tr("Graded by"), Tr::tr("Rubrics")};
}

QStringList detailCells(const LeaderboardRow &row)
{
    return {QLocale().toString(row.mean.count), QLocale().toString(row.incomplete + row.unscorable),
            displayName(row.rater), displayName(row.author) + " · " + displayName(row.rule)};
}

QStringList rescoringTags(const Outline &outline, std::span<const Mark> marks, QStringView onlyTag)
{
    QStringList tags;
    for (size_t i = 0; i < marks.size(); ++i) {
        const Outline::Node &node = outline.nodes[i];
        if (!node.graded || node.weight <= 0 || marks[i].state != Mark::Valued)
            continue;
        for (const QString &tag : node.tags) {
            if (!tags.contains(tag) && (onlyTag.isEmpty() || onlyTag == tag))
                tags.append(tag);
        }
    }
    return tags;
}

std::vector<LeaderboardRow> leaderboard(const Gradebook &book, const ScoreOptions &options, const Progress &progress)
{
    struct Group {
        std::vector<const Gradebook::Sheet *> sheets;
        std::set<Id<Rater>> raters;
    };
    std::map<std::tuple<QString, Id<Rater>, Rule>, Group> groups;
    for (const Gradebook::Sheet &sheet : book.sheets) {
        const auto &[rubric, outline] = book.rubric(sheet);
        Group &group = groups[{book.response(sheet).source, rubric.author, options.rule.value_or(rubric.rule)}];
        group.sheets.push_back(&sheet);
        Id<Rater> previous;
        for (const Grade &grade : book.response(sheet).grades) {
            if (std::exchange(previous, grade.rater) != grade.rater && !group.raters.contains(grade.rater) &&
                hasBegun(book, sheet, grade.rater))
                group.raters.insert(grade.rater);
        }
    }

    std::vector<LeaderboardRow> leaderboardRows;
    for (const auto &[key, group] : groups) {
        const auto &[source, author, rule] = key;
        for (const Id<Rater> rater : group.raters) {
            LeaderboardRow row{source, book.raters.value(rater), book.raters.value(author), rule};
            QSet<int> begun;
            for (const Gradebook::Sheet *sheet : group.sheets) {
                if (hasBegun(book, *sheet, rater))
                    begun.insert(sheet->response);
            }
            // A rater who took one of a task's rubrics has not left the response out by passing over the others.
            for (const Gradebook::Sheet *sheet : group.sheets) {
                if (!begun.contains(sheet->response) || hasBegun(book, *sheet, rater))
                    addSheet(row, book, *sheet, options);
            }
            summarise(row, options.seed, progress);
            leaderboardRows.push_back(std::move(row));
        }
    }
    rank(leaderboardRows, options.seed);
    return leaderboardRows;
}

} // namespace rubricator
