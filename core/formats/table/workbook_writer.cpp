#include "core/formats/table/workbook_writer.h"

#include "core/formats/table/csv_rows.h"
#include "core/formats/table/workbook_check.h"
#include "core/model/error.h"
#include "core/model/log.h"

#include <QDir>
#include <QMetaType>
#include <QRegularExpression>

#include <cerrno>
#include <xlsxwriter.h>

namespace rubricator {

namespace {

void checkWritten(lxw_error result)
{
    if (result == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED || result == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE)
        throw Error(
            Tr::tr("A workbook holds at most 1,048,576 rows and 32,767 characters a cell. Export as CSV instead."));
    if (result != LXW_NO_ERROR)
        throw Error(Tr::tr("The workbook could not be written: %1").arg(QString::fromUtf8(lxw_strerror(result))),
                    Error::Io);
}

[[noreturn]] void failForRoom()
{
    qCWarning(logTransfer) << "a workbook's temporary files were not written in full";
    throw Error(Tr::tr("The workbook could not be written: the temporary folder, “%1”, has no room for it. Free some "
                       "space there and try again.")
                    .arg(QDir::toNativeSeparators(QDir::tempPath())),
                Error::Io);
}

/// libxlsxwriter ignores a failed write to its temporary files, which then shows only in errno.
template <class Call> void callWriter(Call call)
{
    errno = 0;
    const lxw_error result = call();
    if (errno == ENOSPC || errno == EFBIG || errno == EIO)
        failForRoom();
    checkWritten(result);
}

} // namespace

struct WorkbookWriter::Handles {
    lxw_workbook *book = nullptr;
    lxw_worksheet *sheet = nullptr;
    lxw_format *header = nullptr;
    lxw_format *text = nullptr;
};

WorkbookWriter::WorkbookWriter() : m_handles(std::make_unique<Handles>())
{
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    QByteArray folder = QFile::encodeName(m_folder.path());
    options.tmpdir = folder.data();
    if (!m_folder.isValid())
        checkWritten(LXW_ERROR_CREATING_TMPFILE);
    auto &[book, sheet, header, text] = *m_handles;
    book = workbook_new_opt(m_folder.filePath("book.xlsx").toUtf8().constData(), &options);
    sheet = book ? workbook_add_worksheet(book, nullptr) : nullptr;
    checkWritten(sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
    header = workbook_add_format(book);
    format_set_bold(header);
    text = workbook_add_format(book);
    format_set_num_format(text, "@"); // so that editing the cell does not make it a formula either
    worksheet_freeze_panes(sheet, 1, 0);
}

WorkbookWriter::~WorkbookWriter()
{
    if (m_handles->book)
        workbook_close(m_handles->book);
}

void WorkbookWriter::addRow(const QVariantList &cells)
{
    static const QRegularExpression looksEscaped("_(?=x[0-9A-Fa-f]{4}_)");
    static const QStringList wide{"task", "prompt", "criterion", "response", "completion", "explanation", "reference"};
    for (lxw_col_t column = 0; column < std::min<qsizetype>(cells.size(), LXW_COL_MAX + 1); ++column) {
        QString text = cells[column].toString();
        if (m_row == 0)
            worksheet_set_column(m_handles->sheet, column, column, wide.contains(text) ? 60 : 14, nullptr);
        if (cells[column].typeId() == QMetaType::Double) {
            const double number = cells[column].toDouble();
            callWriter([&] { return worksheet_write_number(m_handles->sheet, m_row, column, number, nullptr); });
            ++m_cells;
        } else if (!text.isEmpty()) {
            const QByteArray bytes = text.replace(looksEscaped, "_x005F_").replace(QChar(0), "_x0000_").toUtf8();
            lxw_format *format = guardedCell(text) == text ? nullptr : m_handles->text;
            if (m_row == 0)
                format = m_handles->header;
            callWriter(
                [&] { return worksheet_write_string(m_handles->sheet, m_row, column, bytes.constData(), format); });
            ++m_cells;
        }
    }
    ++m_row;
}

QString WorkbookWriter::finish()
{
    callWriter([&] { return workbook_close(std::exchange(m_handles->book, nullptr)); });
    QString path = m_folder.filePath("book.xlsx");
    if (!isWholeWorkbook(path, m_cells))
        failForRoom();
    return path;
}

} // namespace rubricator
