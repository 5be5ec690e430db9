#include "core/project/team/merging.h"

#include "core/model/text.h"
#include "core/project/team/rater_edits.h"
#include "core/store/census.h"
#include "core/store/history.h"
#include "core/store/safety/backups.h"
#include "core/store/team/conflicts.h"
#include "core/store/team/people.h"

#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QLocale>

#include "core/project/authoring/rubric_edits.h"
#include "core/project/team/log_text.h"
#include "core/store/rubrics.h"
#include <numeric>

namespace rubricator {

namespace {

QStringList namesakesIn(Store &store)
{
    QStringList twice;
    QSet<QString> seen;
    for (const Rater &rater : teamMembers(store)) {
        if (rater.kind != RaterKind::Person)
            continue;
        if (seen.contains(nameKey(rater.name)))
            twice.append(rater.name);
        seen.insert(nameKey(rater.name));
    }
    return twice;
}

} // namespace

qint64 MergeReport::added() const
{
    qint64 sum = 0;
    for (const MergedFile &each : files)
        sum = std::accumulate(each.added.begin(), each.added.end(), sum);
    return sum;
}

qint64 MergeReport::updated() const
{
    return std::accumulate(files.begin(), files.end(), qint64(0),
                           [](qint64 sum, const MergedFile &each) { return sum + each.updated + each.deleted; });
}

MergeReport mergeCopies(Store &store, const Incoming &incoming, Progress &progress)
{
    const Result<> backedUp =
        store.isRehearsing() ? Result<>() : attempt([&] { makeBackup(store.path(), Backup::BeforeMerge); });
    MergeReport report{mergeIncoming(store, incoming, progress)};
    if (!backedUp)
        report.warnings.append(Tr::tr("No backup could be made first. %1").arg(backedUp.error().message));
    if (report.added() + report.updated() > 0)
        followCombinedRaters(store);
    report.alterations = {{Tr::tr("File"), Tr::tr("Change"), Tr::tr("On")}};
    for (const MergedFile &each : report.files) {
        for (const auto &[entity, row, deleted] : each.altered) {
            const QString what = !deleted                  ? Tr::tr("%1 changed").arg(entityName(entity))
                                 : entity == u"assignment" ? Tr::tr("Item withdrawn")
                                                           : Tr::tr("%1 deleted").arg(entityName(entity));
            const QStringList line{each.file.name, what, excerpt(wordsOfRow(store, entity, row))};
            if (line != report.alterations.back())
                report.alterations.push_back(line);
        }
    }
    report.conflicts = std::ssize(openConflicts(store));
    const auto total = [&](qint64 MergedFile::*count) {
        return std::accumulate(report.files.begin(), report.files.end(), 0,
                               [&](int sum, const MergedFile &each) { return sum + int(each.*count); });
    };
    if (const int stale = total(&MergedFile::stale))
        report.warnings.append(Tr::tr("Out of date, since the wording has changed: %Ln verdict(s).", nullptr, stale));
    if (const int orphaned = total(&MergedFile::orphaned))
        report.warnings.append(
            Tr::tr("Kept but not counted, since what was graded has been deleted: %Ln verdict(s).", nullptr, orphaned));
    if (const QStringList twice = namesakesIn(store); !twice.isEmpty())
        report.warnings.append(Tr::tr("More than one rater is called %1. Combine them in Team if they are one person.")
                                   .arg(twice.join(Tr::tr(", "))));
    return report;
}

Step mergeStep(const Incoming &incoming, bool preview)
{
    QStringList names;
    std::ranges::transform(incoming.files(), std::back_inserter(names), &Incoming::File::name);
    return {.label = (preview ? Tr::tr("Try merging %1") : Tr::tr("Merge %1")).arg(excerpt(names.join(", "), 80)),
            .undoable = false,
            .rehearsal = preview};
}

QString describe(const MergedFile &merged)
{
    QMap<QString, qint64> rest = merged.added;
    const Census census{rest.take("task"),    rest.take("response"), rest.take("rubric"), rest.take("criterion"),
                        rest.take("verdict"), rest.take("rating"),   rest.take("design"), rest.take("box")};
    QStringList parts;
    const auto add = [&](qint64 count, const QString &text) {
        if (count > 0)
            parts.append(text);
    };
    add(census.total(), describe(census));
    const qint64 findings = rest.take("finding");
    const qint64 comments = rest.take("comment");
    const qint64 others = std::accumulate(rest.cbegin(), rest.cend(), qint64(0));
    add(findings, Tr::tr("%Ln answer(s) on designs", nullptr, int(findings)));
    add(comments, Tr::tr("%Ln comment(s)", nullptr, int(comments)));
    add(others, Tr::tr("%Ln other record(s)", nullptr, int(others)));
    return parts.isEmpty() ? Tr::tr("nothing") : parts.join(Tr::tr(", "));
}

std::vector<QStringList> mergeTable(const MergeReport &report)
{
    std::vector<QStringList> rows{
        {Tr::tr("File"), Tr::tr("Assignment of"), Tr::tr("New"), Tr::tr("Changed"), Tr::tr("Deleted")}};
    rows.reserve(report.files.size() + 1);
    for (const MergedFile &each : report.files)
        rows.push_back({each.file.name, each.file.assignee.isEmpty() ? Tr::tr("A whole copy") : each.file.assignee,
                        describe(each), QLocale().toString(each.updated), QLocale().toString(each.deleted)});
    return rows;
}

QStringList projectsAmong(const QStringList &paths)
{
    QStringList found;
    for (const QString &path : paths) {
        for (const QFileInfo &file : QFileInfo(path).isDir()
                                         ? QDir(path).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)
                                         : QFileInfoList{QFileInfo(path)}) {
            if (file.suffix().compare(u"rubricator", Qt::CaseInsensitive) == 0)
                found.append(file.filePath());
            else if (!file.suffix().startsWith(u"rubricator-"))
                return {};
        }
    }
    return found;
}

Result<> chooseVersion(Project &project, const Conflict &conflict, size_t version)
{
    return project.apply({Tr::tr("Settle a conflict")}, [&](Store &store) {
        const QVariant value = conflict.versions.at(version).value;
        const std::optional<Criterion> criterion =
            conflict.entity == u"criterion" ? store.find(Id<Criterion>{conflict.row}) : std::nullopt;
        const std::vector<Criterion> below =
            criterion ? withDescendants(criteriaOf(store, criterion->rubric), {criterion->id})
                      : std::vector<Criterion>();
        if (const Id<Criterion> group{value.toLongLong()}; conflict.field == u"parent" && group) {
            if (!store.find(group))
                throw Error(Tr::tr("That group has been deleted."));
            // Where each of two was moved into the other, this one's move wins and the other steps out.
            if (std::ranges::count(below, group, &Criterion::id) > 0) {
                Criterion inner = store.get(group);
                inner.parent = criterion->parent;
                store.put(inner);
            }
        }
        settleConflict(store, conflict, value);
        for (const Criterion &each : conflict.field == u"deleted" && value.toBool() ? below : std::vector<Criterion>())
            store.remove(each.id);
    });
}

} // namespace rubricator
