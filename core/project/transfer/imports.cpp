#include "core/project/transfer/imports.h"

#include "core/formats/input/input_set.h"
#include "core/formats/ratings/ratings_table.h"
#include "core/model/text.h"
#include "core/project/transfer/import_writer.h"
#include "core/store/imports.h"
#include "core/store/work_lock.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace rubricator {

namespace {

void withFileNamed(const InputFile &file, const std::function<void()> &step)
{
    if (const Result<> result = attempt(step); !result)
        throw inFile(file.name, result.error());
}

/// These belong to the AesEval folder that they are in, whatever they look like by themselves.
bool isPartOfLayers(const InputFile &file)
{
    return QStringList{"GT.json", "changes.json", "meta_info.json"}.contains(QFileInfo(file.path).fileName()) &&
           QFileInfo(file.path).dir().exists("simplified_meta_info.json");
}

/// What to do about a file that people often bring, and that is not read; empty for any other.
QString conversionAdvice(InputFile &file)
{
    if (file.head().startsWith("PAR1"))
        return Tr::tr(
            "Parquet is not read directly. Convert it with the script from_parquet.py, which comes with Rubricator.");
    return QStringList{"xls", "ods", "numbers"}.contains(file.suffix())
               ? Tr::tr("This kind of spreadsheet is not read. Save it as .xlsx or .csv.")
               : QString();
}

const Format &formatOfColumns(const TableMapping &mapping)
{
    const QStringList roles = mapping.columns.keys();
    if (roles.contains(u"criterion"))
        return formatNamed(roles.contains(u"verdict") ? QString("results") : QString("csv"));
    return formatNamed(roles.filter(QRegularExpression("^(id|prompt|response|source)$")) == roles ? QString("responses")
                                                                                                  : QString("ratings"));
}

/// Null for a file in a folder that is not for importing.
const Format *formatOf(InputFile &file, const Format *wanted)
{
    if (const QString advice = conversionAdvice(file); file.chosen && !advice.isEmpty())
        throw Error(advice);
    if (wanted)
        return file.chosen || wanted->recognises(file) ? wanted : nullptr;

    if (!file.mapping.columns.isEmpty() && file.syntax() == InputFile::Table)
        return &formatOfColumns(file.mapping);
    const Format *format = recogniseFormat(file);
    if (!format && file.chosen && file.stem() != u"classes") {
        if (file.size() == 0 || (file.syntax() != InputFile::Other && !file.firstRecord().present()))
            throw Error(Tr::tr("It is empty."));
        const QStringList keys = file.firstRecord().json().toObject().keys();
        throw Error(keys.isEmpty()
                        ? Tr::tr("It is in no format that Rubricator reads.")
                        : Tr::tr("It is in no format that Rubricator reads. Its first record has the fields: %1.")
                              .arg(excerpt(keys.join(", "), 200)));
    }
    return format;
}

void readFiles(const ImportOptions &options, ImportWriter &writer, Progress &progress)
{
    const Format *wanted = options.format.isEmpty() ? nullptr : &formatNamed(options.format);
    if (wanted && !wanted->read)
        throw Error(Tr::tr("The format “%1” is for export only.").arg(wanted->name), Error::Usage);
    InputSet inputs(options.paths, progress);
    std::vector<std::pair<const Format *, InputFile *>> queue;
    std::vector<const InputFile *> passedOver;
    double totalBytes = 1;
    for (InputFile &file : inputs.files) {
        progress.throwIfCancelled();
        file.mapping = options.mapping;
        withFileNamed(file, [&] {
            if (const Format *format = isPartOfLayers(file) ? nullptr : formatOf(file, wanted)) {
                queue.emplace_back(format, &file);
                totalBytes += double(file.size());
            } else {
                passedOver.push_back(&file);
            }
            file.rest();
        });
    }
    if (queue.empty())
        throw Error(Tr::tr("There is nothing in “%1” that Rubricator can import.")
                        .arg(QFileInfo(options.paths.value(0)).fileName()));

    std::ranges::stable_sort(queue, {}, [](const auto &entry) { return entry.first; });
    double doneBytes = 0;
    for (const auto &entry : queue) {
        InputFile &file = *entry.second;
        const auto size = double(file.size());
        file.onProgress = [&progress, size, doneBytes, totalBytes](double fraction) {
            progress.report((doneBytes + size * fraction) / totalBytes);
        };
        withFileNamed(file, [&] {
            if (writer.wasUsed(file.path))
                return;
            writer.beginFile(file.name);
            file.onBadRecord = [&writer](const QString &message) { writer.reportBadRow(message); };
            entry.first->read(file, writer);
            for (const QString &remark : file.remarks())
                writer.warn(Tr::tr("%1: %2").arg(file.name, remark));
            if (file.syntax() != InputFile::Other) // only records can fail while being written
                writer.flush();
        });
        file.onProgress(1);
        doneBytes += size;
    }
    QStringList unused;
    for (const InputFile *file : passedOver) {
        if (!writer.wasUsed(file->path))
            unused.append(file->name);
    }
    if (!unused.isEmpty())
        writer.warn(Tr::tr("%Ln file(s) in no known format passed over: %1", nullptr, int(unused.size()))
                        .arg(excerpt(unused.join(", "), 200)));
}

void readAsResponses(const ImportOptions &options, ImportWriter &writer, Progress &progress)
{
    for (const QString &path : options.paths) {
        InputSet inputs({path}, progress);
        if (inputs.files.empty())
            throw Error(Tr::tr("“%1” holds no files.").arg(QFileInfo(path).fileName()));
        Response response{.source = inputs.files.front().chosen ? inputs.files.front().stem()
                                                                : inputs.files.front().name.section(u'/', 0, 0)};
        for (InputFile &file : inputs.files) {
            withFileNamed(file, [&] {
                if (file.chosen && (file.suffix() == u"md" || file.suffix() == u"txt"))
                    response.text = file.text();
                else
                    response.files.push_back(
                        writer.attach(file.chosen ? file.name : file.name.section(u'/', 1), file.bytes()));
            });
            progress.report(double(response.files.size()) / double(inputs.files.size()));
        }
        writer.add({.task = {.externalId = options.task}, .responses = {{response}}, .onlyNamesTask = true});
    }
}

void refuseBadRows(const StagedImport &staged, bool maySkip)
{
    const bool anyGood = staged.added + staged.skipped > 0;
    if (staged.badRowCount == 0 || (maySkip && anyGood))
        return;
    QStringList lines = staged.badRows.mid(0, maySkip ? 5 : 50);
    if (staged.badRowCount > lines.size())
        lines.append(Tr::tr("And %L1 more.").arg(staged.badRowCount - lines.size()));
    if (anyGood)
        lines.append(Tr::tr("Nothing was imported. To import the other rows, add --skip-bad-rows."));
    throw Error(lines.join(u'\n'));
}

} // namespace

bool needsMapping(const ImportOptions &options)
{
    InputFile file;
    file.path = options.paths.value(0);
    return options.paths.size() == 1 && options.task.isEmpty() && options.mapping.columns.isEmpty() &&
           QFileInfo(file.path).isFile() && !Store::isOpen(file.path) &&
           attempt([&] { return file.syntax() == InputFile::Table; }).value_or(false);
}

TableToMap PreviewTable::operator()(Store &) const
{
    InputFile file;
    file.path = options.paths.front();
    file.mapping = options.mapping;
    TableToMap table{&formatNamed(options.format.isEmpty() ? QString("csv") : options.format)};
    const Result<> read = attempt([&] {
        table.preview = file.preview(12);
        if (const Format *found = options.format.isEmpty() ? recogniseFormat(file) : nullptr)
            table.format = found;
        else if (options.format.isEmpty() && guessRatingsColumns(file).columns.value("criteria").size() > 1)
            table.format = &formatNamed("ratings");
        table.guess = table.format->guessColumns ? table.format->guessColumns(file) : TableMapping();
    });
    table.problem = read ? QString() : read.error().message;
    table.format = table.format->guessColumns ? table.format : nullptr;
    return table;
}

StagedImport stageBundles(Store &store, const QString &name, const Credits &credits, Progress &progress,
                          const std::function<void(ImportWriter &)> &read)
{
    // One import at a time, or two of the same file would each find the other's rows missing.
    const auto lock = std::make_shared<WorkLock>(store.path(), importLockName);
    lock->wait(progress);
    sweepPendingImports(store);
    Result<StagedImport> staged = attempt([&] {
        ImportWriter writer(store, name, credits, progress);
        read(writer);
        return writer.finish();
    });
    if (!staged || staged->added == 0)
        std::ignore = attempt([&] { sweepPendingImports(store); }); // if this fails too, the rows stay hidden
    if (staged)
        staged->lock = lock;
    return orThrow(std::move(staged));
}

StagedImport stageImport(Store &store, const ImportOptions &options, Progress &progress)
{
    QStringList names;
    for (const QString &path : options.paths)
        names.append(QFileInfo(QDir::cleanPath(path)).fileName());
    return stageBundles(store, excerpt(names.join(", ")), options.credits, progress, [&](ImportWriter &writer) {
        if (options.task.isEmpty())
            readFiles(options, writer, progress);
        else
            readAsResponses(options, writer, progress);
        refuseBadRows(writer.finish(), options.skipBadRows);
    });
}

StagedImport StageImport::operator()(Store &store, Progress &progress) const
{
    Store own(store.path());
    return stageImport(own, options, progress);
}

StagedImport StagePicture::operator()(Store &store, Progress &progress) const
{
    Store own(store.path());
    const QString name = Tr::tr("Pasted %1").arg(QDateTime::currentDateTime().toString("yyyy-MM-dd hh.mm.ss"));
    return stageBundles(own, name, {}, progress, [&](ImportWriter &writer) {
        writer.addDesign({{.name = name,
                           .width = image.width(),
                           .height = image.height(),
                           .image = writer.addPicture(normalisedPicture(encodePng(image)))}});
    });
}

bool needsReview(const StagedImport &staged, const Credits &credits)
{
    const bool unclaimed = staged.rowCounts.boxes > 0 && credits.rater.isEmpty();
    const bool troubled = !staged.newLabels.isEmpty() || !staged.missingImages.isEmpty() || !staged.badRows.isEmpty();
    return staged.added > 0 && (unclaimed || troubled);
}

StagedImport ImportInto::operator()() const
{
    StagedImport staged;
    orThrow(Project::openOrCreate(path, [&](Project &project) {
        Store store(project.path());
        Progress unwatched;
        staged = stageImport(store, options, unwatched);
        orThrow(publishImport(project, staged));
        staged.lock.reset();
    }));
    return staged;
}

Result<> publishImport(Project &project, const StagedImport &staged)
{
    if (staged.added == 0)
        return {};
    return project.apply(PublishImport{staged});
}

void PublishImport::operator()(Store &store) const
{
    if (staged.added == 0)
        return;
    markImportPublished(store, staged.import);
    for (auto incoming = staged.supplements.begin(); incoming != staged.supplements.end(); ++incoming) {
        if (std::optional<Task> task = store.find(incoming.key())) {
            supplement(*task, *incoming);
            store.put(*task);
        }
    }
    for (const Design &found : staged.foundPictures) {
        if (std::optional<Design> design = store.find(found.id)) {
            std::tie(design->image, design->width, design->height, design->elements) =
                std::tie(found.image, found.width, found.height, found.elements);
            store.put(*design);
        }
    }
}

std::vector<Import> ListImports::operator()(Store &store) const
{
    return listPublishedImports(store);
}

void TakeBackImport::operator()(Store &store) const
{
    markImportUnpublished(store, import);
}

QString readTextFile(const QString &path)
{
    InputFile file;
    file.path = path;
    const Result<QString> content = attempt([&] { return file.text().trimmed(); });
    if (!content)
        throw inFile(path, content.error());
    return *content;
}

QStringList allWarnings(const StagedImport &staged)
{
    QStringList lines = staged.warnings;
    if (!staged.newLabels.isEmpty())
        lines.append(Tr::tr("New labels: %1.").arg(staged.newLabels.join(", ")));
    for (const QString &bad : staged.badRows)
        lines.append(Tr::tr("Left out %1").arg(bad));
    for (const QString &missing : staged.missingImages)
        lines.append(Tr::tr("Went on without the image %1").arg(missing));
    return lines;
}

QString describe(const StagedImport &staged)
{
    if (staged.added == 0)
        return Tr::tr("Nothing was added: the project already has all of this.");
    const QString added = staged.rowCounts.total() > 0 ? Tr::tr("Added %1.").arg(describe(staged.rowCounts))
                                                       : Tr::tr("Added details to what was already there.");
    return staged.skipped == 0
               ? added
               : added + u' ' +
                     Tr::tr("Skipped %Ln record(s) that the project already had.", nullptr, int(staged.skipped));
}

} // namespace rubricator
