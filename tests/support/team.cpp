#include "tests/support/team.h"

#include "core/project/grading/grading.h"
#include "core/project/team/conflicts.h"
#include "core/store/project_file.h"
#include "core/store/rubrics.h"
#include "core/sync/conflicts.h"

namespace rubricator {

void addTasks(Scratch &scratch, int count)
{
    QByteArray tasks;
    QByteArray responses;
    for (int i = 0; i < count; ++i) {
        const QString id = QString("t%1").arg(i);
        QJsonArray criteria;
        for (const auto &[text, points] : {std::pair("A", 5), {"B", 3}, {"C", -4}})
            criteria.append(QJsonObject{{"criterion", QLatin1String(text)}, {"points", points}});
        tasks += jsonBytes(QJsonObject{
                     {"prompt_id", id},
                     {"prompt", QJsonArray{QJsonObject{{"role", "user"}, {"content", "Question " + id + "?"}}}},
                     {"rubrics", criteria},
                     {"ideal_completions_data", QJsonObject{{"ideal_completion", "secret reference"}}}}) +
                 '\n';
        responses +=
            jsonBytes(QJsonObject{{"prompt_id", id}, {"completion", "Answer " + id}, {"run", "secret run"}}) + '\n';
    }
    must(scratch.importText("tasks.jsonl", tasks));
    must(scratch.importText("secret-model.jsonl", responses));
}

QString assign(Project &lead, const AssignOptions &options, const QString &folder)
{
    must(lead.apply(WithdrawLapsedItems{}));
    const Workload workload = must(lead.read(FindWorkload{options}));
    must(lead.read(WriteAssignments{must(lead.apply(AssignWork{options, workload})).people, folder}));
    return folder + u'/';
}

QString assign(Scratch &lead, const AssignOptions &options, const QString &folder)
{
    return assign(lead.project(), options, lead.path(folder));
}

Result<MergeReport> merge(Project &project, const QStringList &paths, bool preview)
{
    return project.apply(MergeFiles{paths, preview});
}

std::unique_ptr<Project> copyOf(const ScratchFolder &folder, const QString &from, const QString &name)
{
    must(attempt([&] { copyProjectFile(from, folder.path(name)); }));
    std::unique_ptr<Project> copy = must(Project::open(folder.path(name)));
    must(copy->signIn(name));
    return copy;
}

std::vector<Conflict> conflictsIn(Project &project)
{
    return must(project.read(openConflicts));
}

Result<> chooseVersion(Project &project, const Conflict &conflict, size_t version)
{
    return project.apply(SettleConflict{conflict, version});
}

QSet<QString> visibleValues(Project &project)
{
    QSet<QString> values;
    for (const Task &task : liveIn<Task>(project))
        values << task.title;
    for (const Rubric &rubric : liveIn<Rubric>(project)) {
        for (const Criterion &criterion :
             must(project.read([&](Store &store) { return criteriaOf(store, rubric.id); })))
            values << criterion.text << criterion.guidance;
    }
    for (const Conflict &conflict : conflictsIn(project)) {
        for (const Conflict::Version &version : conflict.versions)
            values << version.value.toString();
    }
    return values;
}

void gradeSheets(Project &project, const std::function<double(const Criterion &)> &levelOf, int sheets)
{
    const GradingQueue queue = must(project.read(LoadGradingQueue{project.rater().id}));
    for (const QueueEntry &entry : std::span(queue.entries).first(std::min(queue.entries.size(), size_t(sheets)))) {
        for (const Criterion &criterion :
             must(project.read([&](Store &store) { return criteriaOf(store, entry.key.rubric); })))
            must(setVerdict(project, entry.key.response, criterion.id, Answer::Level, levelOf(criterion)));
    }
}

QStringList contentsOf(const QString &path)
{
    QStringList rows;
    for (const QString &table :
         runSql(path,
                "SELECT name FROM sqlite_schema WHERE type = 'table' AND sql LIKE '%deleted INTEGER%' ORDER BY name")) {
        for (const QString &row : runSql(path, "SELECT * FROM " + table + " ORDER BY id"))
            rows.append(table + u'|' + row);
    }
    return rows + runSql(path, "SELECT id, follows, row, field, new FROM change ORDER BY 1, 2");
}

} // namespace rubricator
