#include "core/project/transfer/exports.h"

#include "core/design/labels.h"
#include "core/jobs/design_pictures.h"
#include "core/jobs/ground_truth.h"
#include "core/model/text.h"
#include "core/project/analysis/agreement.h"
#include "core/project/designs/annotation.h"
#include "core/project/designs/training.h"
#include "core/store/blobs.h"
#include "core/store/designs.h"
#include "core/store/rubrics.h"
#include "core/store/tasks.h"
#include "core/store/team/people.h"
#include "core/store/verdicts.h"

#include <set>

namespace rubricator {

namespace {

class StoreSource : public ExportSource
{
public:
    StoreSource(Store &store, const ExportProject &options, Progress &progress, Output &output)
        : m_store(store), m_filter(options.filter), m_options(options), m_progress(progress), m_output(output),
          m_meanings(loadMeanings(store))
    {
        for (const Rater &rater : store.all<Rater>())
            m_raters.insert(rater.id, rater);
        m_shared = bundlesOf({});
    }

    void eachTask(Detail detail, const std::function<void(const TaskBundle &)> &handle) override
    {
        const std::vector<Id<Task>> tasks =
            m_filter.tasks.empty() ? findTasks(m_store, {.status = TaskQuery::Any}) : m_filter.tasks;
        for (size_t i = 0; i < tasks.size(); ++i) {
            m_progress.report(double(i) / double(tasks.size()));
            TaskBundle bundle{m_store.get(tasks[i])};
            if (bundle.task.archived && m_filter.tasks.empty())
                m_output.warnings.add(Tr::tr("An archived task was left out."));
            else if (fill(bundle, detail))
                handle(bundle);
        }
    }

    std::vector<RubricBundle> sharedRubrics() override { return m_shared; }
    Analyses analyses() override
    {
        Analyses found{.nothingElse = m_options.comparison.has_value()};
        if (m_options.comparison || (m_filter.keepsAllAuthors() && rubricAuthors(m_store).size() > 1)) {
            const CompareAuthors usual{.tag = m_filter.tag, .raters = m_filter.raters};
            found.comparison = m_options.comparison.value_or(usual)(m_store, m_progress).comparison;
        }
        if (found.comparison && found.comparison->pairs.empty())
            found.comparison.reset();
        if (found.nothingElse)
            return found;
        Gradebook book = loadGradebook(m_store, m_filter, m_progress);
        found.leaderboardRows = leaderboard(book, {}, m_progress);
        if (ofEveryRater(m_filter) != m_filter)
            book = loadGradebook(m_store, ofEveryRater(m_filter), m_progress);
        if (const AgreementReport report = reportOnVerdicts(m_store, book, m_progress);
            report.verdicts.people.units > 0) {
            found.agreementInWords = report.verdicts.people.inWords();
            found.agreement = agreementTable({{Tr::tr("Everything"), report.verdicts.people}}, report.tags);
        }
        return found;
    }

    QStringList measures() override { return measureNames(m_store); }
    QByteArray blob(const QString &hash) override { return readBlob(m_store, hash); }

    std::vector<Label> labels() override { return labelsOf(m_store); }
    QByteArray picture(const Design &design) override { return designBytes(m_store, design, m_bitmaps); }

    void eachTrainingExample(const std::function<void(const TrainingExample &)> &handle) override
    {
        rubricator::eachTrainingExample(m_store, m_options.reasoning, m_progress, m_output.warnings, handle);
    }

    void eachDesign(const std::function<void(const DesignBundle &)> &handle) override
    {
        const std::vector<Label> allLabels = labels();
        const std::vector<Id<Design>> designs = findDesigns(m_store, {.status = DesignQuery::Any});
        for (size_t i = 0; i < designs.size(); ++i) {
            m_progress.report(double(i) / double(designs.size()));
            DesignBundle bundle{m_store.get(designs[i]), findingsOn(m_store, designs[i])};
            std::erase_if(bundle.findings, [&](const FullFinding &each) {
                return (each.finding.answer == Flaw::NotLooked && each.finding.note.isEmpty()) ||
                       !m_filter.keepsRater(each.rater.id);
            });
            for (FullFinding &each : bundle.findings)
                each.label = withTexts(each.label);
            addGroundTruth(m_store, bundle, allLabels, m_options.trustUnverified);
            if (m_filter.raters.empty() || !bundle.findings.empty())
                handle(bundle);
        }
    }

private:
    std::vector<RubricBundle> bundlesOf(Id<Task> task)
    {
        std::vector<RubricBundle> bundles;
        for (const Rubric &rubric : rubricsOf(m_store, task)) {
            if (m_filter.keepsAuthor(m_raters[rubric.author]))
                bundles.push_back({{rubric, criteriaOf(m_store, rubric.id)}, m_raters[rubric.author]});
        }
        return bundles;
    }

    /// False when the filter leaves the task out.
    bool fill(TaskBundle &bundle, Detail detail)
    {
        bundle.rubrics = bundlesOf(bundle.task.id);
        std::ranges::copy_if(m_shared, std::back_inserter(bundle.rubrics), [&](const RubricBundle &shared) {
            return shared.rubric.appliesTo(bundle.task.id, bundle.task.tags);
        });
        const auto tagged = [&](const auto &item) {
            return m_filter.tag.isEmpty() || item.tags.contains(m_filter.tag);
        };
        const bool whole = tagged(bundle.task) || std::ranges::any_of(bundle.rubrics, [&](const RubricBundle &rubric) {
                               return std::ranges::any_of(rubric.criteria, tagged);
                           });

        if (detail != Rubrics || !m_filter.source.isEmpty() || !whole) {
            for (Response &response : responsesOf(m_store, bundle.task.id)) {
                if (!response.archived && (whole || tagged(response)) &&
                    (m_filter.source.isEmpty() || response.source == m_filter.source))
                    bundle.responses.push_back(
                        detail == Gradings
                            ? ResponseBundle{response, gradingsOf(bundle, response), 0, ratingsOf(response)}
                            : ResponseBundle{response});
            }
        }
        return (m_filter.keepsAllAuthors() || !bundle.rubrics.empty()) &&
               ((whole && m_filter.source.isEmpty()) || !bundle.responses.empty());
    }

    std::vector<GivenRating> ratingsOf(const Response &response)
    {
        std::vector<GivenRating> given;
        for (const Rating &rating : ratingsOn(m_store, response.id)) {
            if (m_filter.keepsRater(rating.rater))
                given.push_back({m_raters[rating.rater], rating});
        }
        return given;
    }

    std::vector<Grading> gradingsOf(const TaskBundle &bundle, const Response &response)
    {
        const std::vector<Verdict> verdicts = verdictsOn(m_store, response.id);
        std::set<Id<Rater>> raters;
        for (const Verdict &verdict : verdicts) {
            if (m_filter.keepsRater(verdict.rater))
                raters.insert(verdict.rater);
        }
        const Judged seen{digestOf(bundle.task), digestOf(response)};
        std::vector<Grading> gradings;
        for (size_t i = 0; i < bundle.rubrics.size() && !raters.empty(); ++i) {
            const Outline outline = Outline::of(bundle.rubrics[i].criteria);
            for (const Id<Rater> rater : raters) {
                const Marking marking = markingOf(outline, verdicts, rater, seen, m_meanings);
                if (!marking.verdicts.isEmpty())
                    gradings.push_back(
                        {i, m_raters[rater], {marking.verdicts.begin(), marking.verdicts.end()}, marking.marks});
            }
        }
        return gradings;
    }

    Store &m_store;
    const Filter &m_filter;
    const ExportProject &m_options;
    Progress &m_progress;
    Output &m_output;
    Meanings m_meanings;
    BitmapCache m_bitmaps;
    QHash<Id<Rater>, Rater> m_raters;
    std::vector<RubricBundle> m_shared;
};

} // namespace

ExportReport ExportProject::operator()(Store &store, Progress &progress) const
{
    const Format &chosen = formatNamed(format);
    if (!chosen.write)
        throw Error(Tr::tr("The format “%1” is for import only.").arg(chosen.name), Error::Usage);
    Output output(path);
    checkFilter(store, {.source = filter.source});
    std::optional<Pseudonyms> renamed;
    if (pseudonyms)
        renamed.emplace(store);
    store.snapshot([&] {
        StoreSource source(store, *this, progress, output);
        chosen.write(source, output);
    });
    if (output.written == 0)
        throw Error(
            (QStringList{Tr::tr("There is nothing to export as “%1”.").arg(chosen.title)} + output.warnings.list())
                .join(u' '));
    output.commit();
    return {output.written, output.warnings.list()};
}

} // namespace rubricator
