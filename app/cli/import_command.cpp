#include "app/cli/command.h"
#include "core/model/text.h"
#include "core/project/transfer/imports.h"

#include <QFile>
#include <QFileInfo>

namespace rubricator {

namespace {

QHash<QString, QString> labelMap(const Arguments &arguments)
{
    QHash<QString, QString> map;
    for (const QString &pair : arguments.all("map")) {
        if (!pair.contains(u'='))
            throw Error(Tr::tr("--map takes THEIRS=OURS."), Error::Usage);
        map.insert(pair.section(u'=', 0, 0).trimmed(), pair.section(u'=', 1));
    }
    return map;
}

TableMapping tableMapping(const Arguments &arguments)
{
    TableMapping mapping{.missing = arguments.all("missing")};
    const QHash<QString, QString> renamed{{"rater-kind", "-"},         {"author-kind", "-"},
                                          {"rater", "rater-column"},   {"raters", "rater-columns"},
                                          {"source", "source-column"}, {"author", "author-column"}};
    for (const Format &format : allFormats()) {
        for (const ColumnRole &role : format.roles) {
            if (const QStringList given = arguments.all(renamed.value(role.key, role.key)); !given.isEmpty())
                mapping.columns[role.key] = role.many ? given.join(u',').split(u',') : QStringList{given.back()};
        }
    }
    mapping.sheet = arguments.text("sheet");
    mapping.headerLine = arguments.count("header-row", 0, 1'000'000);
    mapping.encoding = arguments.text("encoding");
    mapping.scale = parseScale(arguments.text("scale"));
    mapping.criterionScale = parseScale(arguments.text("criterion-scale"));
    return mapping;
}

Report runImport(const Arguments &arguments)
{
    const ImportOptions options{arguments.paths(),
                                arguments.text("format"),
                                {arguments.text("author"), arguments.text("source"), arguments.text("rater"),
                                 arguments.choice<RaterKind>("author-kind"), arguments.choice<RaterKind>("rater-kind"),
                                 labelMap(arguments)},
                                arguments.text("task"),
                                tableMapping(arguments),
                                arguments.has("skip-bad-rows")};
    upgradeWithProgress(arguments.projectPath());
    const StagedImport staged = ImportInto{arguments.projectPath(), options}();
    printWarnings(allWarnings(staged));
    return {toJson(staged).toObject(), describe(staged)};
}

} // namespace

Command importCommand()
{
    QStringList names;
    for (const Format &format : allFormats()) {
        if (format.read)
            names.append(format.name);
    }
    return {
        "import",
        Tr::tr("Add files or folders to a project, creating it if needed."),
        "import study.rubricator tasks.jsonl.gz answers.jsonl --source my-model",
        "PATH...",
        {{"format", Tr::tr("One of: %1. By default it is recognised.").arg(names.join(", ")), "NAME"},
         {"author", Tr::tr("Who wrote the rubrics."), "NAME"},
         {"author-kind", Tr::tr("person, model or unknown."), "KIND"},
         {"source", Tr::tr("Who wrote the responses."), "NAME"},
         {"rater", Tr::tr("Who gave the verdicts or labels."), "NAME"},
         {"rater-kind", Tr::tr("person, model or unknown."), "KIND"},
         {"map",
          Tr::tr("Read a label of the files as one of the project's, or with no OURS leave it out. May be repeated."),
          "THEIRS=OURS"},
         {"task", Tr::tr("Make each PATH (a folder, zip, image, PDF or text) one response to the task with this id."),
          "ID"},
         {"skip-bad-rows", Tr::tr("Import the rest, and list the rows that cannot be read.")},
         {"encoding", Tr::tr("Of a text file, such as GBK; guessed by default."), "NAME"},
         {"sheet", Tr::tr("Of a workbook; guessed by default."), "NAME"},
         {"header-row", Tr::tr("The row that names a table's columns, or 0 for none: they are then #1, #2 and so on."),
          "N"},
         {"prompt", Tr::tr("In a table: the column with the task."), "COL"},
         {"criterion", Tr::tr("The column with the criterion, where each row has one."), "COL"},
         {"weight", Tr::tr("The column with its weight."), "COL"},
         {"category", Tr::tr("The column with its category."), "COL"},
         {"tags", Tr::tr("The column with its tags."), "COL"},
         {"group", Tr::tr("The column with its group."), "COL"},
         {"level", Tr::tr("The columns that describe one level each."), "COL,..."},
         {"verdict", Tr::tr("The column that says whether a response meets it."), "COL"},
         {"author-column", Tr::tr("The column that names the rubric's author."), "COL"},
         {"response", Tr::tr("The column with the response."), "COL"},
         {"id", Tr::tr("The columns that together identify a response, or its task."), "COL,..."},
         {"source-column", Tr::tr("The column that names the source."), "COL"},
         {"criteria", Tr::tr("The columns that grade a criterion each."), "COL,..."},
         {"overall", Tr::tr("The column with the overall rating."), "COL"},
         {"outcome", Tr::tr("Columns of real outcomes, each a measure by its name."), "COL,..."},
         {"rater-column", Tr::tr("The column that names the rater."), "COL"},
         {"rater-columns", Tr::tr("Columns of overall ratings, one for each rater."), "COL,..."},
         {"missing", Tr::tr("A value that means no answer. May be repeated."), "VALUE"},
         {"criterion-scale", Tr::tr("The ends of the criteria's scale; guessed by default."), "LOW,HIGH"},
         {"scale", Tr::tr("The ends of the overall ratings' scale; guessed by default."), "LOW,HIGH"}},
        runImport};
}

} // namespace rubricator
