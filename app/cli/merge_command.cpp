#include "app/cli/command.h"
#include "core/model/text.h"
#include "core/project/team/log_text.h"
#include "core/project/team/merging.h"
#include "core/store/history.h"

#include <QFileInfo>

namespace rubricator {

namespace {

Report runMerge(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    Progress progress;
    QStringList paths;
    for (const QString &path : arguments.paths()) {
        const QStringList inside = QFileInfo(path).isDir() ? projectsAmong({path}) : QStringList();
        paths += inside.isEmpty() ? QStringList{path} : inside;
    }
    Store store(project->path());
    const Incoming incoming(store, paths, progress);
    const Step step = mergeStep(incoming, arguments.has("dry-run"));
    MergeReport report;
    store.edit({newId<Edit>(), project->rater().id, step.label, {}, step.rehearsal},
               [&] { report = mergeCopies(store, incoming, progress); });
    printWarnings(report.warnings);
    QJsonArray files;
    for (const MergedFile &each : report.files) {
        QJsonObject added;
        for (auto count = each.added.begin(); count != each.added.end(); ++count)
            added.insert(count.key(), *count);
        files.append(QJsonObject{{"name", each.file.name},
                                 {"rater", each.file.assignee},
                                 {"new", added},
                                 {"changed", each.updated},
                                 {"deleted", each.deleted},
                                 {"stale", each.stale}});
    }
    return {{{"added", report.added()},
             {"updated", report.updated()},
             {"conflicts", report.conflicts},
             {"files", files},
             {"warnings", toJson(report.warnings)}},
            tableText(mergeTable(report)) + "\n\n" +
                (report.alterations.size() > 1 ? tableText(report.alterations) + "\n\n" : QString()) +
                Tr::tr("%Ln conflict(s) to settle.", nullptr, int(report.conflicts)) +
                (step.rehearsal ? u' ' + Tr::tr("This was a dry run, and nothing was changed.") : QString())};
}

QString conflictId(const Conflict &conflict)
{
    return Id<Conflict>{conflict.row}.toString() + u':' + conflict.field;
}

Report runConflicts(const Arguments &arguments)
{
    const std::unique_ptr<Project> project = arguments.openProject();
    if (arguments.has("settle")) {
        const std::vector<Conflict> open = orThrow(project->read(openConflicts));
        const auto chosen = std::ranges::find(open, arguments.text("settle"), conflictId);
        if (chosen == open.end())
            throw Error(Tr::tr("No open conflict has the id “%1”.").arg(arguments.text("settle")), Error::NotFound);
        std::ignore = arguments.required("keep");
        orThrow(
            chooseVersion(*project, *chosen, size_t(*arguments.count("keep", 1, int(chosen->versions.size())) - 1)));
    }
    return orThrow(project->read([](Store &store) -> Report {
        QJsonArray list;
        QStringList lines;
        for (const Conflict &conflict : openConflicts(store)) {
            const QString about = excerpt(wordsOfRow(store, conflict.entity, conflict.row));
            lines.append(conflictId(conflict) + "  " + fieldTitle(conflict.entity, conflict.field) + "  " + about);
            QJsonArray versions;
            for (const Conflict::Version &version : conflict.versions) {
                versions.append(QJsonObject{{"value", QJsonValue::fromVariant(version.value)},
                                            {"authors", toJson(version.authors)}});
                lines.append(QString("  %1. %2: %3")
                                 .arg(QString::number(versions.size()), authorsText(version),
                                      valueText(store, conflict.entity, conflict.field, version.value)));
            }
            list.append(QJsonObject{{"id", conflictId(conflict)},
                                    {"entity", conflict.entity},
                                    {"field", conflict.field},
                                    {"about", about},
                                    {"versions", versions}});
        }
        lines.append(Tr::tr("%Ln conflict(s) to settle.", nullptr, int(list.size())));
        return {{{"conflicts", list}}, lines.join(u'\n')};
    }));
}

} // namespace

Command mergeCommand()
{
    return {"merge",
            Tr::tr("Bring in the work in assignments, updates or other copies of the project."),
            "merge study.rubricator packs/*.rubricator --dry-run",
            "OTHER...",
            {{"dry-run", Tr::tr("Say what would happen, and change nothing.")}},
            runMerge};
}

Command conflictsCommand()
{
    return {"conflicts",
            Tr::tr("List the conflicts that merges left, or settle one."),
            "conflicts study.rubricator --settle 1f3a9c0d55e2b741:text --keep 2 --as Ada",
            {},
            {{"settle", Tr::tr("The conflict to settle."), "ID"},
             {"keep", Tr::tr("The number of the version to keep."), "N"},
             signInOption()},
            runConflicts};
}

} // namespace rubricator
