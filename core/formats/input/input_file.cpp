#include "core/formats/input/input_file.h"

#include "core/formats/bundle.h"
#include "core/formats/input/encoding.h"
#include "core/formats/input/json_records.h"
#include "core/formats/table/csv_rows.h"
#include "core/formats/table/table_records.h"
#include "core/formats/table/workbook.h"
#include "core/model/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringConverter>

namespace rubricator {

namespace {

std::unique_ptr<QFile> openToRead(const QString &path)
{
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw Error(Tr::tr("It cannot be read: %1").arg(file->errorString()), Error::Io);
    return file;
}

QByteArray readStart(const QString &path, qint64 maximum)
{
    return openToRead(path)->read(std::min(maximum, QFileInfo(path).size()));
}

void checkWholeSize(const QString &path)
{
    if (QFileInfo(path).size() > limits::documentBytes)
        throw Error(Tr::tr("It is over the limit of 512 MB for a file that is read whole."));
}

} // namespace

QByteArray readWholeFile(const QString &path)
{
    checkWholeSize(path);
    return readStart(path, limits::documentBytes);
}

Error inFile(const QString &name, const Error &error)
{
    if (error.kind != Error::Invalid && error.kind != Error::Io && error.kind != Error::OverLimit)
        return error;
    return Error(Tr::tr("%1: %2").arg(name, error.message), error.kind);
}

TextStream InputFile::stream()
{
    if (m_encoding.isEmpty())
        m_encoding = mapping.encoding.isEmpty() ? detectEncoding(*openToRead(path)) : mapping.encoding.toUtf8();
    return {openToRead(path), m_encoding};
}

QString InputFile::text()
{
    checkWholeSize(path);
    QByteArray whole;
    for (TextStream source = stream(); source.peek() != TextStream::end; source.skip(source.ahead().size()))
        whole += source.ahead();
    return fromUtf8Strictly(whole);
}

QString InputFile::start()
{
    return QString::fromUtf8(QByteArray(head()).replace('\0', ""))
        .remove(QChar::ReplacementCharacter)
        .remove(QChar::ByteOrderMark)
        .trimmed();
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
    static const QRegularExpression objects(R"(^(\[\s*)?\{)");
    if (QStringList{"csv", "tsv", "tab", "xlsx", "xlsm"}.contains(suffix()))
        return Table;
    if (suffix() == u"json" || suffix() == u"jsonl" || start().contains(objects))
        return Json;
    // Excel's "Unicode text".
    return suffix() == u"txt" && knownNamesIn(start().split(QRegularExpression("[\t,;\r\n]"))) > 1 ? Table : Other;
}

bool InputFile::isOneRecordALine() const
{
    return suffix() == u"jsonl" || suffix() == u"ndjson";
}

TableRecords InputFile::table(const QString &sheet)
{
    if (m_workbook)
        return {m_workbook->rows(sheet), mapping.headerLine};
    if (!m_separator)
        m_separator = CsvRows::separatorOf([this] { return stream(); });
    return {std::make_unique<CsvRows>(stream(), *m_separator), mapping.headerLine};
}

const QString &InputFile::sheet()
{
    if (m_workbook || !(head().startsWith("PK\x03\x04") || suffix().startsWith(u"xls")))
        return m_sheet;
    if (head().isEmpty())
        throw Error(Tr::tr("It is empty."));
    if (!head().startsWith("PK"))
        throw Error(Tr::tr("It is protected by a password, or is no .xlsx workbook. Save it again from Excel as .xlsx, "
                           "without a password."));
    m_workbook = std::make_shared<Workbook>(path);
    m_sheet = mapping.sheet;
    int best = -1;
    for (const QString &each : m_sheet.isEmpty() ? m_workbook->sheets() : QStringList()) {
        const Result<TablePreview> read = attempt([&] { return previewOf(table(each), 1); });
        const TablePreview found = read.value_or(TablePreview());
        const int known = knownNamesIn(found.header);
        if (const int likeness = found.rows.empty() ? 0 : std::min(known, 2) + 1; likeness > best)
            std::tie(best, m_sheet) = std::pair(likeness, each);
        if (!read || !found.rows.empty())
            m_otherTables.append(each);
    }
    m_otherTables.removeAll(m_sheet);
    return m_sheet;
}

QStringList InputFile::remarks()
{
    QStringList lines;
    if (!m_otherTables.isEmpty())
        lines.append(Tr::tr("Only the sheet “%1” was read, and not: %2.").arg(m_sheet, m_otherTables.join(", ")));
    if (m_workbook && m_workbook->hidesCells(m_sheet))
        lines.append(Tr::tr("The sheet “%1” has hidden rows or columns, which were read too.").arg(m_sheet));
    if (mapping.encoding.isEmpty() && !m_encoding.isEmpty() && !m_encoding.startsWith("UTF"))
        lines.append(
            Tr::tr("The text was read as %1. If letters look wrong, take the import back and name the encoding.")
                .arg(QLatin1String(m_encoding)));
    return lines;
}

Field InputFile::firstRecord()
{
    const auto firstGood = [](auto &records) {
        const std::shared_ptr<const Record> first = records.next();
        std::shared_ptr<const Record> record = first;
        for (int tries = 0; record && !record->problem.isEmpty() && tries < 20; ++tries)
            record = records.next();
        return std::pair(record && record->problem.isEmpty() ? record : first, record == first);
    };
    if (!m_first && syntax() == Json) {
        JsonRecords records(stream(), isOneRecordALine());
        std::tie(m_first, m_firstIsAll) = firstGood(records);
        const auto second = attempt([&] { return records.next(); });
        m_firstIsAll &= m_first && second && !*second;
    } else if (!m_first && syntax() == Table) {
        TableRecords records = table(sheet());
        m_first = firstGood(records).first;
    }
    return Field(m_first ? m_first : std::make_shared<Record>());
}

void InputFile::readRecords(const std::function<void(const std::shared_ptr<const Record> &)> &handle)
{
    const auto drain = [&](auto records) {
        while (const std::shared_ptr<const Record> record = records.next()) {
            handle(record);
            onProgress(records.fractionRead());
        }
    };
    const std::shared_ptr<const Record> first = std::exchange(m_first, nullptr);
    if (first && m_firstIsAll)
        handle(first);
    else if (syntax() == Table)
        drain(table(sheet()));
    else
        drain(JsonRecords(stream(), isOneRecordALine()));
}

bool InputFile::tolerate(const std::function<void()> &read) const
{
    const Result<> result = attempt(read);
    if (!result && (!onBadRecord || result.error().kind != Error::Invalid))
        throw Error(result.error());
    if (!result)
        onBadRecord(result.error().message);
    return result.has_value();
}

void InputFile::eachRecord(const std::function<void(const Field &)> &handle)
{
    qint64 number = 0;
    readRecords([&](const std::shared_ptr<const Record> &record) {
        if (!m_badRecords.contains(++number) && !tolerate([&] { handle(Field(record)); }))
            m_badRecords.insert(number);
    });
}

void InputFile::eachItem(const Field &list, const std::function<void(const Field &)> &handle)
{
    for (const Field &item : list.items())
        tolerate([&] { handle(item); });
}

TablePreview InputFile::preview(int rows)
{
    TablePreview found = previewOf(table(sheet()), rows);
    found.sheet = m_sheet;
    found.sheets = m_workbook ? m_workbook->sheets() : QStringList();
    return found;
}

TableMapping InputFile::mappingFor(const std::vector<ColumnRole> &roles, TableMapping (*guess)(InputFile &),
                                   ImportSink &sink)
{
    TableMapping found = mapping;
    if (found.columns.isEmpty()) {
        found.columns = guess(*this).columns;
        QStringList header = preview(0).header;
        header.removeOne("response_score"); // exports add it, and it is worked out anew
        QStringList unused = header;
        unused.removeIf([&](const QString &each) { return !found.roleOf(each).isEmpty(); });
        // Where every column bears a known name, nothing is in doubt.
        if (knownNamesIn(header) < header.size() || !unused.isEmpty())
            sink.warn(Tr::tr("The columns were guessed. %1.").arg(found.describe(roles)));
        if (!unused.isEmpty())
            sink.warn(Tr::tr("These columns were left out: %1.").arg(excerpt(unused.join(", "), 300)));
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
    readRecords([&](const std::shared_ptr<const Record> &read) {
        const Field record(read);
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
