#include "ui/widgets/item_list.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/painting.h"

#include <QCache>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace rubricator {

class ItemList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void start(int count, std::function<ListRow(int)> source)
    {
        beginResetModel();
        m_count = count;
        m_source = std::move(source);
        forget();
        endResetModel();
    }
    void forget() { m_cache.clear(); }
    ListRow at(int row) const
    {
        if (!m_cache.contains(row))
            m_cache.insert(row, new ListRow(m_source(row)));
        return *m_cache.object(row);
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return at(index.row()).title;
        if (role == Qt::AccessibleDescriptionRole)
            return at(index.row()).detail + u' ' + at(index.row()).badge;
        return role == Qt::ToolTipRole ? plainTip((at(index.row()).title + u'\n' + at(index.row()).detail).trimmed())
                                       : QVariant();
    }

private:
    int m_count = 0;
    std::function<ListRow(int)> m_source;
    mutable QCache<int, ListRow> m_cache{200};
};

class ItemList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(ItemList *list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        const int padding = m_list->m_compact ? 4 : 16;
        return {100, option.fontMetrics.height() * 2 + (m_list->m_thumbnails ? 32 : padding)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const ListRow item = m_list->rowAt(index.row());
        painter->save();
        paintRowBackground(*painter, option);
        QRect area = option.rect.adjusted(12, 6, -10, -6);
        if (m_list->m_thumbnails) {
            const QRect frame(area.topLeft(), QSize(area.height(), area.height()));
            QRect picture({}, item.thumbnail.size().scaled(frame.size(), Qt::KeepAspectRatio));
            picture.moveCenter(frame.center());
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            if (item.thumbnail.isNull())
                painter->fillRect(frame, theme().hover);
            else
                painter->drawPixmap(picture, item.thumbnail);
            area.setLeft(frame.right() + 10);
        }
        if (item.status != ListRow::Plain) {
            const bool finished = item.status == ListRow::Finished;
            paintIcon(*painter, {area.right() - 15, area.center().y() - 8, 16, 16},
                      finished ? QString("check") : QString("jobs"), finished ? theme().good : theme().muted);
            area.setRight(area.right() - 22);
        }
        const int line = option.fontMetrics.height();
        if (item.colour.isValid()) {
            const QRect swatch(area.left(), area.center().y() - 10, 22, 22);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(item.colour);
            painter->drawRoundedRect(swatch, 5, 5);
            paintElided(*painter, swatch, item.key, scaledFont(0.92, QFont::Bold),
                        item.colour.lightnessF() > 0.6F ? Qt::black : Qt::white, Qt::AlignHCenter);
            area.setLeft(swatch.right() + 9);
        }
        QRect title(area.left(), area.center().y() - (item.detail.isEmpty() ? line / 2 - 1 : line - 1), area.width(),
                    line);
        if (!item.badge.isEmpty())
            title.setRight(paintPill(*painter, title, item.badge, item.tone, Qt::AlignRight).left() - 6);
        paintElided(*painter, title, item.title, option.font, theme().text);
        paintElided(*painter, {area.left(), title.bottom() + (m_list->m_compact ? 0 : 2), area.width(), line},
                    item.detail, scaledFont(0.9), theme().muted);
        painter->restore();
    }

private:
    ItemList *m_list;
};

ItemList::ItemList(const QString &accessibleName) : m_model(new Model(this))
{
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new Delegate(this));
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
}

void ItemList::setRows(int count, std::function<ListRow(int)> rowAt, int current)
{
    const QScopedValueRollback resetting(m_resetting, true);
    const int scrolled = verticalScrollBar()->value();
    m_model->start(count, std::move(rowAt));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
    choose(current);
}

void ItemList::refreshRows()
{
    m_model->forget();
    viewport()->update();
}

void ItemList::choose(int row)
{
    if (const QModelIndex index = m_model->index(row); index.isValid())
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

std::vector<int> ItemList::selectedRows() const
{
    std::vector<int> rows;
    for (const QModelIndex &index : selectionModel()->selectedIndexes())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

void ItemList::selectWhere(const std::function<bool(int)> &wanted)
{
    QItemSelection selection;
    for (int row = 0; row < count(); ++row) {
        const int first = row;
        while (row < count() && wanted(row))
            ++row;
        if (row > first)
            selection.select(m_model->index(first), m_model->index(row - 1));
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        scrollTo(selection.first().topLeft());
}

ListRow ItemList::rowAt(int row) const
{
    return m_model->at(row);
}

void ItemList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (current.isValid() && !m_resetting)
        emit chosen(current.row());
}

Tone toneOf(Flaw answer)
{
    switch (answer) {
    case Flaw::Yes: return Tone::Bad;
    case Flaw::No: return Tone::Good;
    default: return Tone::Caution;
    }
}

bool hasAllWords(const QString &text, const QString &typed)
{
    return std::ranges::all_of(typed.simplified().split(u' '),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

QLineEdit *searchBox(const QString &placeholder)
{
    auto *box = named(new QLineEdit, placeholder);
    box->setPlaceholderText(placeholder);
    box->addAction(icon("search"), QLineEdit::LeadingPosition);
    return box;
}

} // namespace rubricator
