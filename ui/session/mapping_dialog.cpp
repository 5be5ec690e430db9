#include "ui/session/mapping_dialog.h"

#include "core/model/text.h"
#include "ui/widgets/dialog.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>
#include <QTableWidgetItem>

namespace rubricator {

namespace {

std::vector<QComboBox *> fillPreview(QTableWidget &grid, const TableToMap &table)
{
    const auto &[header, rows] = table.preview;
    grid.setRowCount(int(rows.size()) + 1);
    grid.setColumnCount(int(header.size()));
    grid.setHorizontalHeaderLabels(header);
    grid.horizontalHeader()->setDefaultSectionSize(grid.fontMetrics().horizontalAdvance(u'0') * 19);
    grid.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    grid.horizontalHeader()->setTextElideMode(Qt::ElideRight);
    grid.setRowHeight(0, grid.fontMetrics().height() + 16);
    std::vector<QComboBox *> choices;
    for (int column = 0; column < header.size(); ++column) {
        QComboBox *choice = choices.emplace_back(comboBox(Tr::tr("Column %1").arg(header[column])));
        choice->addItem(Tr::tr("Leave out"));
        for (const ColumnRole &role : table.format->roles)
            choice->addItem(role.title, role.key);
        choice->setCurrentIndex(std::max(0, choice->findData(table.guess.roleOf(header[column]))));
        choice->view()->setMinimumWidth(220);
        grid.setCellWidget(0, column, choice);
        for (size_t i = 0; i < rows.size(); ++i)
            grid.setItem(int(i) + 1, column, new QTableWidgetItem(excerpt(rows[i][column], 60)));
    }
    return choices;
}

} // namespace

void askForColumns(QWidget *parent, const TableToMap &table, const ImportOptions &options,
                   const std::function<void(const ImportOptions &)> &start)
{
    auto *dialog = new Dialog(
        parent, Tr::tr("What is in each column?"),
        Tr::tr(
            "These are the first rows of “%1”. Correct what was guessed above each column. A row whose id the project knows joins that response.")
            .arg(QFileInfo(options.paths.front()).fileName()));
    auto *grid = withRole(named(new QTableWidget, Tr::tr("First rows")), "boxed");
    grid->verticalHeader()->hide();
    grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid->setTabKeyNavigation(false);
    grid->setWordWrap(false);
    grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    const std::vector<QComboBox *> choices = fillPreview(*grid, table);
    auto *missing = new QLineEdit;
    missing->setPlaceholderText(Tr::tr("Such as 0. Blank and N/A always do"));
    auto *scale = new QLineEdit;
    scale->setPlaceholderText(Tr::tr("Such as 1 to 5. Guessed if empty"));
    auto *criterionScale = new QLineEdit;
    criterionScale->setPlaceholderText(scale->placeholderText());
    QComboBox *kind = comboBox({});
    kind->addItems({Tr::tr("Not stated"), Tr::tr("People"), Tr::tr("A model")});
    kind->setCurrentIndex(int(options.credits.raterKind.value_or(RaterKind::Unknown)));
    dialog->add({grid, 1});
    dialog->add(row({{form({{Tr::tr("Overall scale"), scale}, {Tr::tr("Criteria's scale"), criterionScale}}), 1},
                     {form({{Tr::tr("Means “no answer”"), missing}, {Tr::tr("Rated by"), kind}}), 1}},
                    20));

    dialog->setMainButton(Tr::tr("Import"), [=] {
        return attempt([&] {
            ImportOptions chosen = options;
            chosen.format = table.format->name;
            chosen.mapping.missing = splitTags(missing->text());
            chosen.mapping.scale = parseScale(scale->text());
            chosen.mapping.criterionScale = parseScale(criterionScale->text());
            chosen.credits.raterKind = RaterKind(kind->currentIndex());
            for (size_t i = 0; i < choices.size(); ++i) {
                if (choices[i]->currentIndex() > 0)
                    chosen.mapping.columns[choices[i]->currentData().toString()].append(
                        table.preview.header[qsizetype(i)]);
            }
            checkMapping(chosen.mapping, table.format->roles);
            start(chosen);
        });
    });
    dialog->resizeWithin({1100, 560});
    dialog->open();
}

} // namespace rubricator
