#include "ui/transfer/mapping_dialog.h"

#include "ui/session/loader.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QSignalBlocker>
#include <QSpinBox>
#include <QTableWidget>
#include <QTableWidgetItem>

namespace rubricator {

namespace {

class MappingDialog : public Dialog
{
public:
    MappingDialog(Session &session, const TableToMap &table, ImportOptions options,
                  const std::function<void(const ImportOptions &)> &start)
        : Dialog(session.view(), Tr::tr("What is in each column?"),
                 Tr::tr("These are the first rows of “%1”. Correct whatever was guessed wrongly.")
                     .arg(QFileInfo(options.paths.front()).fileName())),
          m_session(session), m_options(std::move(options))
    {
        add(makeLayoutChoices(table));
        add({makeGrid(), 1});
        add(m_ratings = makeRatingChoices());
        setMainButton(Tr::tr("Import"), [this, start] { return attempt([&] { start(chosenOptions()); }); });
        showTable(table);
        resizeWithin({1100, 620});
    }

private:
    QLayout *makeLayoutChoices(const TableToMap &table)
    {
        for (const auto &[name, title] : {std::pair("csv", Tr::tr("Rubrics, one criterion a row")),
                                          {"responses", Tr::tr("Responses")},
                                          {"ratings", Tr::tr("Ratings, one response a row")},
                                          {"results", Tr::tr("Verdicts, one criterion a row")}})
            m_kind->addItem(title, QLatin1String(name));
        m_sheet->addItems(table.preview.sheets);
        m_encoding->addItems(QStringList{Tr::tr("Recognise it for me")} + commonEncodings());
        m_headerLine->setRange(0, 9999);
        m_headerLine->setSpecialValueText(Tr::tr("None"));
        m_headerLine->setKeyboardTracking(false);
        connect(m_kind, &QComboBox::activated, this, [this] {
            m_options.format = m_kind->currentData().toString();
            reload();
        });
        connect(m_sheet, &QComboBox::activated, this, [this] {
            m_options.mapping = {.sheet = m_sheet->currentText()};
            reload();
        });
        connect(m_encoding, &QComboBox::activated, this, [this](int index) {
            m_options.mapping.encoding = index == 0 ? QString() : m_encoding->currentText();
            reload();
        });
        connect(m_headerLine, &QSpinBox::valueChanged, this, [this](int line) {
            m_options.mapping.headerLine = line;
            reload();
        });
        const bool workbook = !table.preview.sheets.isEmpty();
        QComboBox *unused = workbook ? m_encoding : m_sheet;
        unused->setParent(this);
        unused->hide();
        return row(
            {{form({{Tr::tr("This table holds"), m_kind}}), 3},
             {form({workbook ? std::pair(Tr::tr("Sheet"), m_sheet) : std::pair(Tr::tr("Encoding"), m_encoding)}), 2},
             {form({{Tr::tr("Header row"), m_headerLine}}), 1}},
            20);
    }

    QWidget *makeGrid()
    {
        m_grid->verticalHeader()->hide();
        m_grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_grid->setTabKeyNavigation(false);
        m_grid->setWordWrap(false);
        m_grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        m_grid->horizontalHeader()->setTextElideMode(Qt::ElideRight);
        return m_grid;
    }

    QWidget *makeRatingChoices()
    {
        m_missing->setPlaceholderText(Tr::tr("Such as 0. Blank and N/A always do"));
        m_scale->setPlaceholderText(Tr::tr("Such as 1 to 5. Guessed if empty"));
        m_criterionScale->setPlaceholderText(m_scale->placeholderText());
        m_raterKind->addItems({Tr::tr("Not stated"), Tr::tr("People", "and no model"), Tr::tr("A model")});
        m_raterKind->setCurrentIndex(int(m_options.credits.raterKind.value_or(RaterKind::Unknown)));
        return panel(
            row({{form({{Tr::tr("Overall scale"), m_scale}, {Tr::tr("Criteria's scale"), m_criterionScale}}), 1},
                 {form({{Tr::tr("Means “no answer”"), m_missing}, {Tr::tr("Rated by"), m_raterKind}}), 1}},
                20));
    }

    void reload()
    {
        m_table.reset();
        m_loader.load(Loader::Now, PreviewTable{m_options}, [this](const TableToMap &table) { showTable(table); });
    }

    void showTable(const TableToMap &table)
    {
        m_table = table;
        QStringList others = table.preview.sheets;
        others.removeAll(table.preview.sheet);
        if (!table.problem.isEmpty())
            messages().post(MessageBar::Failure, table.problem);
        else if (!others.isEmpty())
            messages().post(MessageBar::Info,
                            Tr::tr("Only this sheet is imported. For another (%1), import the file again.")
                                .arg(excerpt(others.join(Tr::tr(", ")))));
        else
            messages().hide();
        const QSignalBlocker quiet(m_headerLine);
        m_headerLine->setValue(int(table.preview.headerLine));
        m_kind->setCurrentIndex(std::max(0, m_kind->findData(table.format->name)));
        m_sheet->setCurrentText(table.preview.sheet);
        m_ratings->setVisible(table.format->name == u"ratings");
        const QStringList &header = table.preview.header;
        m_grid->setColumnCount(0);
        m_grid->setRowCount(int(table.preview.rows.size()) + 1);
        m_grid->setColumnCount(int(header.size()));
        m_grid->setHorizontalHeaderLabels(header);
        for (int index = 0; index < header.size(); ++index) {
            QComboBox *choice = comboBox(Tr::tr("Column %1").arg(header[index]));
            choice->addItem(Tr::tr("Leave out"));
            for (const ColumnRole &role : table.format->roles)
                choice->addItem(role.title, role.key);
            choice->setCurrentIndex(std::max(0, choice->findData(table.guess.roleOf(header[index]))));
            choice->view()->setMinimumWidth(220);
            m_grid->setCellWidget(0, index, choice);
            m_grid->setRowHeight(0, choice->sizeHint().height() + 9); // a cell's padding, and the grid line
            for (size_t i = 0; i < table.preview.rows.size(); ++i)
                m_grid->setItem(int(i) + 1, index, new QTableWidgetItem(excerpt(table.preview.rows[i][index], 60)));
            const int digit = fontMetrics().horizontalAdvance(u'0');
            m_grid->setColumnWidth(index, std::clamp(static_cast<QAbstractItemView *>(m_grid)->sizeHintForColumn(index),
                                                     digit * 19, digit * 40));
        }
    }

    ImportOptions chosenOptions() const
    {
        if (!m_table || !m_table->problem.isEmpty())
            throw Error(m_table ? m_table->problem : Tr::tr("The table is still being read."));
        ImportOptions chosen = m_options;
        chosen.format = m_table->format->name;
        chosen.mapping.sheet = m_table->preview.sheet;
        chosen.mapping.missing = splitTags(m_missing->text());
        chosen.mapping.scale = parseScale(m_scale->text());
        chosen.mapping.criterionScale = parseScale(m_criterionScale->text());
        if (m_ratings->isVisible())
            chosen.credits.raterKind = RaterKind(m_raterKind->currentIndex());
        for (int index = 0; index < m_grid->columnCount(); ++index) {
            if (const auto *choice = static_cast<QComboBox *>(m_grid->cellWidget(0, index)); choice->currentIndex() > 0)
                chosen.mapping.columns[choice->currentData().toString()].append(m_table->preview.header[index]);
        }
        checkMapping(chosen.mapping, m_table->format->roles);
        return chosen;
    }

    Session &m_session;
    ImportOptions m_options;
    std::optional<TableToMap> m_table;
    QComboBox *m_kind = comboBox({});
    QComboBox *m_sheet = comboBox({});
    QComboBox *m_encoding = comboBox({});
    QSpinBox *m_headerLine = new QSpinBox;
    QTableWidget *m_grid = withRole(named(new QTableWidget, Tr::tr("First rows")), "boxed");
    QLineEdit *m_scale = new QLineEdit;
    QLineEdit *m_criterionScale = new QLineEdit;
    QLineEdit *m_missing = new QLineEdit;
    QComboBox *m_raterKind = comboBox({});
    QWidget *m_ratings = nullptr;
    Loader m_loader{m_session, m_grid};
};

} // namespace

void askForColumns(Session &session, const TableToMap &table, const ImportOptions &options,
                   const std::function<void(const ImportOptions &)> &start)
{
    (new MappingDialog(session, table, options, start))->open();
}

} // namespace rubricator
