#include "ui/charts/chart_file.h"

#include "core/model/error.h"
#include "ui/widgets/painting.h"

#include <QAbstractItemView>
#include <QDir>
#include <QHeaderView>
#include <QIODevice>
#include <QImage>
#include <QItemSelectionModel>
#include <QMargins>
#include <QModelIndex>
#include <QPaintDevice>
#include <QPainter>
#include <QSaveFile>
#include <QScopeGuard>
#include <QSvgGenerator>
#include <QTableView>
#include <QTreeView>

namespace rubricator {

namespace {

QSize sizeInFull(const QWidget &chart)
{
    if (const auto *table = qobject_cast<const QTableView *>(&chart))
        return {table->verticalHeader()->width() + table->horizontalHeader()->length() + 4,
                table->horizontalHeader()->height() + table->verticalHeader()->length() + 4};
    if (const auto *tree = qobject_cast<const QTreeView *>(&chart))
        return {std::max({chart.width(), tree->header()->length() + 4, 640}),
                tree->header()->height() + tree->model()->rowCount() * tree->sizeHintForRow(0) + 4};
    return chart.size();
}

} // namespace

void saveChart(QWidget &chart, const QString &title, const QString &caption, const QString &path)
{
    auto *view = qobject_cast<QAbstractItemView *>(&chart);
    const QModelIndex current = view ? view->currentIndex() : QModelIndex();
    const auto restore = qScopeGuard([&, least = chart.minimumSize(), maximum = chart.maximumSize(),
                                      size = chart.size(), focused = chart.hasFocus()] {
        chart.setMinimumSize(least);
        chart.setMaximumSize(maximum);
        chart.resize(size);
        if (current.isValid())
            view->selectionModel()->select(current, QItemSelectionModel::Select | QItemSelectionModel::Rows);
        if (focused)
            chart.setFocus();
    });
    chart.clearFocus();
    chart.setFixedSize(sizeInFull(chart));
    if (view) {
        view->clearSelection();
        view->doItemsLayout();
    }

    const QFont font = scaledFont(1.05, QFont::DemiBold);
    const int width = std::max(chart.width(), 400);
    const int captionTop = 18 + wrappedHeight(font, title, width);
    const QMargins margins(16, captionTop + 8 + (caption.isEmpty() ? 0 : wrappedHeight(scaledFont(1), caption, width)),
                           16, 16);
    const QSize size = QSize(width, chart.height()).grownBy(margins);
    const auto paint = [&](QPaintDevice &device) {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size), theme().surface);
        paintWrapped(painter, {margins.left(), 16, width, margins.top()}, title, font, theme().text);
        paintWrapped(painter, {margins.left(), captionTop, width, margins.top()}, caption, scaledFont(1),
                     theme().muted);
        chart.render(&painter, {margins.left(), margins.top()}, {}, QWidget::DrawChildren);
    };

    QSaveFile file(path);
    bool written = file.open(QIODevice::WriteOnly);
    if (written && path.endsWith(u".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&file);
        drawing.setTitle(title.toHtmlEscaped());
        drawing.setDescription("Rubricator");
        drawing.setResolution(chart.logicalDpiY());
        drawing.setSize(size);
        drawing.setViewBox(QRect({}, size));
        paint(drawing);
    } else if (written) {
        QImage picture(size * 2, QImage::Format_RGB32);
        picture.setDevicePixelRatio(2);
        paint(picture);
        written = picture.save(&file, "PNG");
    }
    if (!written || !file.commit())
        throw Error(
            Tr::tr("The chart could not be saved as %1: %2").arg(QDir::toNativeSeparators(path), file.errorString()),
            Error::Io);
}

} // namespace rubricator
