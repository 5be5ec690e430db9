#include "app/cli/command.h"
#include "core/model/text.h"
#include "core/project/team/approving.h"
#include "core/project/team/assigning.h"
#include "core/project/team/ledger.h"
#include "core/project/team/rater_edits.h"
#include "core/store/team/people.h"

namespace rubricator {

namespace {

Report runAssign(const Arguments &arguments)
{
    const QString folder = arguments.required("output");
    AssignOptions options{.work = arguments.choice<WorkKind>("work").value_or(WorkKind::Grade),
                          .people = splitTags(arguments.all("raters").join(u',')),
                          .overlap = arguments.count("overlap", 1, 10'000).value_or(1),
                          .goldEach = arguments.count("gold", 0, 1'000'000).value_or(-1),
                          .tag = arguments.text("tag"),
                          .search = arguments.text("search"),
                          .limit = arguments.count("limit", 1, 100'000'000),
                          .instructions = arguments.text("instructions")};
    if (!arguments.has("update"))
        std::ignore = arguments.required("raters");
    const std::unique_ptr<Project> project = arguments.openProject();
    Store store(project->path());
    Progress progress;
    orThrow(withdrawLapsedItems(*project));
    std::vector<Id<Rater>> people;
    QStringList warnings;
    if (arguments.has("update")) {
        for (const QString &name : std::as_const(options.people))
            people.push_back(memberNamed(store, name).id);
        people = people.empty() ? everAssigned(store) : people;
    } else {
        std::ranges::transform(arguments.tasks(store), std::back_inserter(options.only), &Id<Task>::value);
        const Workload workload = findWorkload(store, options, progress);
        people = orThrow(project->apply(
            {Tr::tr("Assign work")}, [&](Store &edited) { return assignWork(edited, options, workload, progress); }));
        if (workload.goldUnanswered > 0)
            warnings.append(workload.goldWarning());
        if (std::ssize(people) < checkAssignment(options, workload).size())
            warnings.append(Tr::tr("There are too few items for everyone, so some people got no file."));
    }
    printWarnings(warnings);
    QJsonArray packs;
    std::vector<QStringList> rows{{Tr::tr("Person"), Tr::tr("Items"), Tr::tr("File")}};
    for (const auto &[person, path, items, wasThere] :
         writeAssignments(store, people, folder, arguments.has("update") ? QString("-update") : QString(), progress)) {
        packs.append(QJsonObject{{"rater", person}, {"path", path}, {"items", items}, {"updated", wasThere}});
        rows.push_back({person, QString::number(items), path});
    }
    return {{{"packs", packs}, {"warnings", toJson(warnings)}}, tableText(rows)};
}

Report runHandIn(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    if (!project->isAssignment())
        throw Error(Tr::tr("This file is a whole project, and not an assignment."));
    const auto load = [&] {
        return orThrow(project->read([&](Store &store) { return loadOwnWork(store, project->rater().id, {}); }));
    };
    if (arguments.has("submit"))
        orThrow(moveRubrics(*project, load().unsubmitted, ReviewStage::Submitted));
    const OwnWork work = load();
    orThrow(project->read([&](Store &store) { handIn(store, arguments.paths().front()); }));
    QStringList open;
    std::ranges::transform(work.open, std::back_inserter(open), &OwnWork::Open::title);
    return {{{"path", arguments.paths().front()}, {"items", work.total}, {"unfinished", toJson(open)}},
            (QStringList{work.progressText()} + open).join("\n  ")};
}

} // namespace

Command assignCommand()
{
    return {"assign",
            Tr::tr("Give each person a small project file with their share of the work."),
            "assign study.rubricator --raters Ada,Ben,Chen --overlap 2 --output packs",
            {},
            {{"raters", Tr::tr("The people."), "A,B,..."},
             {"work", Tr::tr("grade (the default), author, annotate or verify."), "WORK"},
             {"overlap", Tr::tr("How many people see each item; 1 by default."), "N"},
             {"output",
              Tr::tr("The folder for the files. A person's file that is already there is brought up to date."), "DIR"},
             {"instructions", Tr::tr("Shown above each person's work."), "TEXT"},
             {"tag", Tr::tr("Only the tasks with this tag."), "TAG"},
             {"task", Tr::tr("Only the task with this id. May be repeated."), "ID"},
             {"search", Tr::tr("Only the tasks, or the names of designs, that hold this text."), "TEXT"},
             {"limit", Tr::tr("Only the first so many items."), "N"},
             {"gold", Tr::tr("How many gold items each person gets besides; all by default."), "N"},
             {"update", Tr::tr("Hand out nothing new, and write RATER-update.rubricator for them to merge.")}},
            runAssign};
}

Command handInCommand()
{
    return {"hand-in",
            Tr::tr("List what is unfinished in an assignment, and write one complete file to send."),
            "hand-in Ada.rubricator Ada-done.rubricator --submit",
            "PATH",
            {{"submit", Tr::tr("Submit my rubrics for review first.")}},
            runHandIn};
}

} // namespace rubricator
