#pragma once

#include "core/model/design.h"
#include "ui/widgets/theme.h"

#include <QListView>

#include <functional>

class QLineEdit;

namespace rubricator {

struct ListRow {
    enum Status { Plain, Started, Finished };
    QString title;
    QString detail;
    Status status = Plain;
    QPixmap thumbnail;
    QColor colour; ///< A swatch, with the key on it.
    QString key;
    QString badge;
    Tone tone = Tone::Neutral;

    static Status statusOf(int answered, int total)
    {
        if (answered >= total)
            return Finished;
        return answered > 0 ? Started : Plain;
    }
};

Tone toneOf(Flaw answer);

/// A list of two-line rows, each of which is asked for only when it is on screen.
class ItemList : public QListView
{
    Q_OBJECT

public:
    explicit ItemList(const QString &accessibleName);

    /// Starts over, with `current` chosen; does not emit chosen().
    void setRows(int count, std::function<ListRow(int)> rowAt, int current = -1);
    /// The same rows, to be asked for again.
    void refreshRows();
    void showThumbnails() { m_thumbnails = true; }

    void setCompact() { m_compact = true; }

    int count() const { return model()->rowCount(); }
    int currentRow() const { return currentIndex().row(); }
    void choose(int row);
    std::vector<int> selectedRows() const;
    /// Those of `items`, which has one for each row, that are selected.
    template <class T> std::vector<T> selectedOf(const std::vector<T> &items) const
    {
        std::vector<T> chosen;
        for (const int row : selectedRows())
            chosen.push_back(items.at(size_t(row)));
        return chosen;
    }
    void selectWhere(const std::function<bool(int)> &wanted);
    ListRow rowAt(int row) const;

signals:
    void chosen(int row);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void keyboardSearch(const QString &) override {} // it would load every row

private:
    class Model;
    class Delegate;

    Model *m_model;
    bool m_thumbnails = false;
    bool m_compact = false;
    bool m_resetting = false;
};

QLineEdit *searchBox(const QString &placeholder);
/// Whether each word of what was typed into a search box is somewhere in the text.
bool hasAllWords(const QString &text, const QString &typed);

} // namespace rubricator
