#include "core/lint/grade_checks.h"

#include "core/scoring/score.h"
#include "core/stats/correlation.h"

#include <map>

namespace rubricator {

namespace {

constexpr size_t minResponses = 8;
constexpr int minComparisons = 5;

/// How often two answers to the same question were more than a quarter of the scale apart.
struct Splits {
    void add(const std::vector<double> &answers)
    {
        if (answers.size() < 2)
            return;
        double apart = 0;
        for (const double a : answers)
            apart += double(std::ranges::count_if(answers, [a](double b) { return std::abs(a - b) > 0.26; }));
        sum += apart / double(answers.size() * (answers.size() - 1));
        ++count;
    }
    bool exceeds(double share) const { return count >= minComparisons && sum / count > share; }

    double sum = 0;
    int count = 0;
};

/// One criterion over the responses that were graded on it.
struct Record {
    std::vector<double> met;  ///< The mean over raters.
    std::vector<double> rest; ///< What the other criteria earned.
    std::vector<double> length;
    Splits raters;
    Splits repeats;
};

void addSheet(std::vector<Record> &records, const Gradebook &book, const Gradebook::Sheet &sheet)
{
    const auto &[rubric, outline] = book.rubric(sheet);
    std::vector<std::vector<double>> answers(records.size());
    for (const Id<Rater> rater : book.response(sheet).raters()) {
        const std::vector<Mark> marks = book.marks(sheet, rater);
        for (size_t i = 0; i < marks.size(); ++i) {
            if (marks[i].state != Mark::Valued)
                continue;
            answers[i].push_back(marks[i].x);
            records[i].repeats.sum += int(marks[i].flipped);
            records[i].repeats.count += int(marks[i].repeats > 1);
        }
    }
    const std::vector<double> shares = effectiveWeights(outline, rubric.rule, rubric.categoryWeights);
    const auto mean = [&](size_t i) {
        return std::accumulate(answers[i].begin(), answers[i].end(), 0.0) / double(answers[i].size());
    };
    const auto earned = [&](size_t i) {
        return answers[i].empty() ? 0 : std::copysign(shares[i], outline.nodes[i].weight) * mean(i);
    };
    double total = 0;
    for (size_t i = 0; i < records.size(); ++i)
        total += earned(i);
    for (size_t i = 0; i < records.size(); ++i) {
        if (answers[i].empty())
            continue;
        records[i].met.push_back(mean(i));
        records[i].rest.push_back(std::round((total - earned(i)) * 1e9)); // rounding errors must not pass for variation
        records[i].length.push_back(double(book.response(sheet).length));
        records[i].raters.add(answers[i]);
    }
}

std::vector<Problem> problemsOf(const Record &record, double weight)
{
    std::vector<Problem> problems;
    const QString sharpen = Tr::tr("Say what a rater should look for, or add an example under Details.");
    if (record.raters.exceeds(0.35))
        problems.push_back(
            {Check::Decidable, "raters",
             Tr::tr("Two raters differ on it %1 of the time, over %Ln response(s).", nullptr, record.raters.count)
                 .arg(percent(record.raters.sum / record.raters.count)),
             sharpen});
    if (record.repeats.exceeds(0.25))
        problems.push_back({Check::Decidable, "repeats",
                            Tr::tr("Asked again, the same rater changed their answer on %1 of %Ln response(s).",
                                   nullptr, record.repeats.count)
                                .arg(percent(record.repeats.sum / record.repeats.count)),
                            sharpen});

    const size_t count = record.met.size();
    if (count < minResponses)
        return problems;
    const double rate = std::accumulate(record.met.begin(), record.met.end(), 0.0) / double(count);
    const double sign = weight < 0 ? -1 : 1;
    const double withRest = sign * pearson(record.met, record.rest).value_or(0);
    const double withLength = sign * spearman(record.met, record.length).value_or(0);
    // A penalty that is never incurred is doing its job.
    if (rate >= 0.95 || (rate <= 0.05 && weight > 0))
        problems.push_back({Check::Discriminating, "constant",
                            Tr::tr("It is met %1 of the time over %Ln response(s), so it hardly tells them apart.",
                                   nullptr, int(count))
                                .arg(percent(rate)),
                            Tr::tr("Move its bar, or lower its weight.")});
    else if (withRest < -0.2 && isBeyondChance(withRest, count))
        problems.push_back(
            {Check::Discriminating, "contrary",
             Tr::tr("Responses that do well on it do worse on the rest (correlation %1).").arg(figureText(withRest)),
             Tr::tr("Check its sign, and whether it asks for something that you want.")});
    if (withLength > 0.5 && isBeyondChance(withLength, count))
        problems.push_back({Check::Gameable, "length",
                            Tr::tr("Longer responses do better on it (rank correlation %1), so padding may pay.")
                                .arg(figureText(withLength)),
                            Tr::tr("Ask for something that length alone cannot supply.")});
    return problems;
}

/// Per-task rubrics have too few responses each, so an author's are judged together and the first takes the problem.
void checkCalibration(const Gradebook &book, std::vector<Problem> &problems)
{
    struct Pool {
        const Rubric *first = nullptr;
        std::vector<double> scores;
        std::vector<double> ratings;
    };
    std::map<std::pair<Id<Rater>, Id<Rubric>>, Pool> pools;
    for (const Gradebook::Sheet &sheet : book.sheets) {
        const Rubric &rubric = book.rubric(sheet).rubric;
        const std::optional<double> score = meanScore(book, sheet);
        if (!score)
            continue;
        Pool &pool = pools[{rubric.author, rubric.task ? Id<Rubric>() : rubric.id}];
        pool.first = pool.first ? pool.first : &rubric;
        if (const std::optional<double> rating = book.rating(book.response(sheet), {})) {
            pool.scores.push_back(*score);
            pool.ratings.push_back(*rating);
        }
    }
    for (const auto &[key, pool] : pools) {
        const double correlation = pearson(pool.scores, pool.ratings).value_or(0);
        Problem problem{.check = Check::Calibrated, .task = pool.first->task, .rubric = pool.first->id};
        if (pool.ratings.empty()) {
            problem.message = Tr::tr("No person has given a graded response an overall rating, so nothing shows that "
                                     "this author's weights match anyone's judgement.");
            problem.advice = Tr::tr("Rate responses in Grade, or import ratings.");
        } else if (pool.ratings.size() >= 20 && correlation < 0.4) {
            problem.evidence = "weak";
            problem.message =
                Tr::tr("The scores follow people's ratings only weakly (correlation %1 over %Ln response(s)).", nullptr,
                       int(pool.ratings.size()))
                    .arg(figureText(correlation));
            problem.advice = Tr::tr("Fit the weights in Calibrate, and read the responses that differ most.");
        } else {
            continue;
        }
        problems.push_back(problem);
    }
}

} // namespace

std::vector<Problem> checkGrades(const Gradebook &book, const Progress &progress)
{
    std::map<int, std::vector<Record>> records;
    for (const Gradebook::Sheet &sheet : book.sheets) {
        progress.throwIfCancelled();
        if (!book.response(sheet).grades.empty())
            addSheet(records.try_emplace(sheet.rubric, book.rubric(sheet).outline.nodes.size()).first->second, book,
                     sheet);
    }
    std::vector<Problem> problems;
    for (const auto &[index, ofRubric] : records) {
        const auto &[rubric, outline] = book.rubrics[size_t(index)];
        for (size_t i = 0; i < ofRubric.size(); ++i) {
            for (Problem &problem : problemsOf(ofRubric[i], outline.nodes[i].weight)) {
                std::tie(problem.task, problem.rubric, problem.criterion) =
                    std::tie(rubric.task, rubric.id, outline.nodes[i].id);
                problems.push_back(std::move(problem));
            }
        }
    }
    checkCalibration(book, problems);
    return problems;
}

} // namespace rubricator
