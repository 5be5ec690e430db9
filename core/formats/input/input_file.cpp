#include "core/formats/input/input_file.h"

#include "core/formats/bundle.h"
#include "core/formats/input/json_records.h"
#include "core/formats/table/table_records.h"
#include "core/model/limits.h"

#include <QDir>
#include <QFileInfo>
#include <QStringConverter>

namespace rubricator {

namespace {

QByteArray readStart(const QString &path, qint64 most)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("It cannot be read: %1").arg(file.errorString()), Error::Io);
    return file.read(std::min(most, file.size()));
}

} // namespace

QByteArray readWholeFile(const QString &path)
{
    if (QFileInfo(path).size() > limits::documentBytes)
        throw Error(Tr::tr("It is over the limit of 512 MB for a file that is read whole."));
    return readStart(path, limits::documentBytes);
}

Error inFile(const QString &name, const Error &error)
{
    if (error.kind != Error::Invalid && error.kind != Error::Io)
        return error;
    return Error(Tr::tr("%1: %2").arg(name, error.message), error.kind);
}

QString InputFile::text() const
{
    const QByteArray whole = bytes();
    const auto encoding = QStringConverter::encodingForData(whole);
    return encoding ? QString(QStringDecoder(*encoding).decode(whole)) : fromUtf8Strictly(whole);
}

QString InputFile::stem() const
{
    return QFileInfo(path).completeBaseName();
}

QString InputFile::folderName() const
{
    return QFileInfo(path).absoluteDir().dirName();
}

QString InputFile::suffix() const
{
    return QFileInfo(path).suffix().toLower();
}

qint64 InputFile::size() const
{
    return QFileInfo(path).size();
}

const QByteArray &InputFile::head()
{
    if (!m_head)
        m_head = readStart(path, 512);
    return *m_head;
}

QByteArray InputFile::bytes() const
{
    return readWholeFile(path);
}

InputFile::Syntax InputFile::syntax()
{
    if (suffix() == u"csv" || suffix() == u"tsv")
        return Table;
    const QByteArray start =
        QStringConverter::encodingForData(head()) ? TextStream(path).next().trimmed() : head().trimmed();
    const bool objects = start.startsWith('{') || (start.startsWith('[') && start.sliced(1).trimmed().startsWith('{'));
    return objects || suffix() == u"json" || suffix() == u"jsonl" ? Json : Other;
}

Field InputFile::firstRecord()
{
    if (!m_first && syntax() == Json) {
        JsonRecords records(path, suffix() == u"jsonl");
        m_first = records.next();
        const auto second = attempt([&] { return records.next(); });
        m_firstIsAll = m_first && second && !*second;
    } else if (!m_first && syntax() == Table) {
        m_first = TableRecords(path).next();
    }
    return Field(m_first ? m_first : std::make_shared<Record>());
}

void InputFile::eachRecord(const std::function<void(const Field &)> &handle)
{
    const auto drain = [&](auto records) {
        while (const std::shared_ptr<const Record> record = records.next()) {
            handle(Field(record));
            if (onProgress)
                onProgress(records.fractionRead());
        }
    };
    const std::shared_ptr<const Record> first = std::exchange(m_first, nullptr);
    if (first && m_firstIsAll)
        handle(Field(first));
    else if (syntax() == Table)
        drain(TableRecords(path));
    else
        drain(JsonRecords(path, suffix() == u"jsonl"));
}

TablePreview InputFile::preview(int rows) const
{
    TableRecords records(path);
    TablePreview found{records.header()};
    for (std::shared_ptr<const Record> record; std::ssize(found.rows) < rows && (record = records.next());) {
        QStringList &cells = found.rows.emplace_back();
        for (const QString &column : std::as_const(found.header))
            cells.append(record->value[column].toString());
    }
    return found;
}

TableMapping InputFile::mappingFor(const std::vector<ColumnRole> &roles, TableMapping (*guess)(InputFile &),
                                   ImportSink &sink)
{
    TableMapping found = mapping;
    if (found.columns.isEmpty()) {
        found.columns = guess(*this).columns;
        sink.warn(Tr::tr("The columns were guessed. %1.").arg(found.describe(roles)));
    }
    resolveColumns(found, preview(0).header);
    return found;
}

bool meansNoAnswer(const QString &cell)
{
    static const QStringList blanks{"", "n/a", "na", "nan", "null", "none", "-", "#n/a", "无"};
    return blanks.contains(cell.trimmed(), Qt::CaseInsensitive);
}

Field InputFile::document()
{
    std::optional<Field> only;
    eachRecord([&](const Field &record) {
        if (only)
            record.fail(Tr::tr("a second object starts here, but this format has one a file."));
        only = record;
    });
    if (!only)
        throw Error(Tr::tr("It is empty."));
    return *only;
}

void InputFile::rest()
{
    if (size() < limits::megabyte || !m_firstIsAll)
        m_first.reset();
    m_head.reset();
}

} // namespace rubricator
