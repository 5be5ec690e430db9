#include "app/cli/command.h"
#include "core/project/team/approving.h"
#include "core/project/team/assigning.h"
#include "core/project/team/log_text.h"
#include "core/project/team/rater_edits.h"
#include "core/project/team/team_report.h"
#include "core/project/transfer/exporting.h"
#include "core/store/designs.h"
#include "core/store/history.h"
#include "core/store/rubrics.h"
#include "core/store/team/people.h"

#include <ranges>

namespace rubricator {

namespace {

void changeTeam(Project &project, const Arguments &arguments)
{
    const auto member = [&](const QString &flag) {
        return orThrow(project.read([&](Store &store) { return memberNamed(store, arguments.required(flag)).id; }));
    };
    Progress progress;
    if (arguments.has("rename"))
        orThrow(renameRater(project, member("rename"), arguments.required("to")));
    if (arguments.has("move"))
        orThrow(project.apply({Tr::tr("Move unfinished items")}, [&](Store &store) {
            return moveUnfinished(store, member("move"), arguments.required("to"), progress);
        }));
    if (arguments.has("combine")) {
        if (const int left = orThrow(project.apply({Tr::tr("Combine raters")}, [&](Store &store) {
                return combineRaters(store, member("combine"), member("to"));
            })))
            printWarnings({bothAnsweredText(left)});
    }
    if (arguments.has("gold") || arguments.has("not-gold")) {
        std::vector<qint64> subjects;
        orThrow(project.read([&](Store &store) {
            std::ranges::transform(arguments.tasks(store), std::back_inserter(subjects), &Id<Task>::value);
            for (const QString &name : arguments.all("design"))
                std::ranges::transform(designsNamed(store, name), std::back_inserter(subjects),
                                       [](const Design &design) { return design.id.value; });
        }));
        if (subjects.empty())
            throw Error(Tr::tr("Name a task with --task, or a design with --design."), Error::Usage);
        if (arguments.has("gold"))
            std::ignore = arguments.required("as");
        orThrow(setGold(project, subjects, arguments.has("gold")));
    }
}

Report runTeam(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    changeTeam(*project, arguments);
    const std::vector<MemberReport> members =
        orThrow(project->read([](Store &store) { return reportOnTeam(store, {}); }));
    QJsonArray people;
    for (const MemberReport &each : members)
        people.append(QJsonObject{{"id", each.rater.id.toString()},
                                  {"name", each.rater.name},
                                  {"assigned", each.assigned},
                                  {"started", each.started},
                                  {"finished", each.finished},
                                  {"seconds_an_item", toJson(each.secondsAnItem)},
                                  {"gold", estimateJson(each.gold)},
                                  {"agreement", estimateJson(each.agreement)}});
    return {{{"people", people}}, tableText(teamTable(members))};
}

Report runReview(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    const std::optional<ReviewStage> stage = arguments.choice<ReviewStage>("stage");
    std::vector<Id<Rubric>> chosen;
    orThrow(project->read([&](Store &store) {
        const Filter filter{.author = arguments.text("author"), .tasks = arguments.tasks(store)};
        checkFilter(store, filter);
        for (const Rubric &rubric : findRubrics(store, filter)) {
            if (rubric.task || filter.tasks.empty())
                chosen.push_back(rubric.id);
        }
    }));
    if (stage || arguments.has("comment"))
        std::ignore = arguments.required("as");
    if (arguments.has("comment")) {
        if (chosen.size() != 1)
            throw Error(Tr::tr("A comment is for one rubric. Choose it with --task and --author."), Error::Usage);
        const std::vector<Criterion> criteria =
            orThrow(project->read([&](Store &store) { return criteriaOf(store, chosen.front()); }));
        const std::optional<int> number = arguments.count("criterion", 1, int(criteria.size()));
        orThrow(addComment(*project, chosen.front(), number ? criteria[size_t(*number - 1)].id : Id<Criterion>(),
                           arguments.text("comment")));
    }
    if (stage)
        orThrow(moveRubrics(*project, chosen, *stage));
    return orThrow(project->read([&](Store &store) -> Report {
        QJsonArray rubrics;
        std::vector<QStringList> rows{{Tr::tr("Rubric"), Tr::tr("Stage"), Tr::tr("Open comments")}};
        for (const Id<Rubric> id : chosen) {
            const RubricStatus status = statusOf(store, id);
            QJsonArray comments;
            for (const Comment &each : commentsOn(store, id))
                comments.append(QJsonObject{{"author", store.get(each.author).name},
                                            {"text", each.text},
                                            {"resolved", each.resolved},
                                            {"criterion", wordsOfRow(store, "criterion", each.criterion.value)}});
            rubrics.append(QJsonObject{{"rubric", status.subject},
                                       {"stage", keyOf(status.stage)},
                                       {"edited_since", status.editedSince},
                                       {"comments", comments}});
            rows.push_back({status.subject, status.text(), QString::number(status.openComments)});
        }
        return {{{"rubrics", rubrics}}, tableText(rows)};
    }));
}

Report runActivity(const Arguments &arguments)
{
    const std::vector<QStringList> rows = orThrow(arguments.openProject()->read([&](Store &store) {
        return activityTable(store,
                             arguments.has("rater") ? memberNamed(store, arguments.text("rater")).id : Id<Rater>(),
                             arguments.count("limit", 1, 10'000'000).value_or(50));
    }));
    QJsonArray edits;
    for (const QStringList &row : rows | std::views::drop(1))
        edits.append(
            QJsonObject{{"when", row[0]}, {"who", row[1]}, {"what", row[2]}, {"on", row[3]}, {"change", row[4]}});
    return {{{"edits", edits}}, tableText(rows)};
}

} // namespace

Command teamCommand()
{
    return {"team",
            Tr::tr("Show each person's progress, pace and accuracy; rename or combine people; mark gold items."),
            "team study.rubricator --move Ada --to Ben",
            {},
            {{"rename", Tr::tr("Give this person the name in --to."), "NAME"},
             {"combine", Tr::tr("Credit this person's work to the one in --to."), "NAME"},
             {"move", Tr::tr("Give this person's unfinished items to the one in --to."), "NAME"},
             {"to", Tr::tr("See --rename, --combine and --move."), "NAME"},
             {"gold", Tr::tr("Make the answers of the person in --as the right ones for each --task and --design.")},
             {"not-gold", Tr::tr("Take that mark off again.")},
             {"task", Tr::tr("A task's id. May be repeated."), "ID"},
             {"design", Tr::tr("A design's name. May be repeated."), "NAME"},
             signInOption()},
            runTeam};
}

Command reviewCommand()
{
    return {"review",
            Tr::tr("Show where rubrics stand in review; submit, approve or return them; comment."),
            "review study.rubricator --task t1 --author Ada --stage approved --as Ben",
            {},
            {{"task", Tr::tr("Only the task with this id. May be repeated."), "ID"},
             {"author", Tr::tr("Only this author's rubrics."), "NAME"},
             {"stage", Tr::tr("Move them to draft, submitted, approved or returned."), "STAGE"},
             {"comment", Tr::tr("Add this comment."), "TEXT"},
             {"criterion", Tr::tr("The comment is on the criterion with this number, from 1."), "N"},
             signInOption()},
            runReview};
}

Command activityCommand()
{
    return {"activity",
            Tr::tr("List who changed what, and when."),
            "activity study.rubricator --rater Ada",
            {},
            {{"rater", Tr::tr("Only this person's edits."), "NAME"},
             {"limit", Tr::tr("How many of the newest; 50 by default."), "N"}},
            runActivity};
}

} // namespace rubricator
