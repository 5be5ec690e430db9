#include "core/formats/table/workbook_writer.h"

#include "core/formats/table/csv_rows.h"
#include "core/model/error.h"

#include <QMetaType>
#include <QRegularExpression>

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
        if (cells[column].typeId() == QMetaType::Double)
            checkWritten(worksheet_write_number(m_handles->sheet, m_row, column, cells[column].toDouble(), nullptr));
        else if (!text.isEmpty())
            checkWritten(worksheet_write_string(
                m_handles->sheet, m_row, column,
                text.replace(looksEscaped, "_x005F_").replace(QChar(0), "_x0000_").toUtf8().constData(),
                m_row == 0                  ? m_handles->header
                : guardedCell(text) != text ? m_handles->text
                                            : nullptr));
    }
    ++m_row;
}

QString WorkbookWriter::finish()
{
    checkWritten(workbook_close(std::exchange(m_handles->book, nullptr)));
    return m_folder.filePath("book.xlsx");
}

} // namespace rubricator
