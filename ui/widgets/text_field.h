#pragma once

#include <QTextEdit>
#include <QTimer>

#include <functional>

class QCompleter;

namespace rubricator {

/// Plain text that grows with its content and saves itself: after a pause, on losing focus, and before it is rebound.
/// It has no undo of its own; the project's serves.
class TextField : public QTextEdit
{
    Q_OBJECT

public:
    enum Lines { OneLine, ManyLines };
    /// Returns false when the text could not be saved, and the field then keeps it for another try.
    using Saver = std::function<bool(const QString &)>;

    TextField(const QString &accessibleName, Lines lines, const QString &placeholder = {});

    /// Shows the stored `text` of the thing that `key` identifies. While the user is typing in that same thing, what
    /// they typed stays.
    void bind(qint64 key, const QString &text, Saver save);
    QString text() const;
    bool flush();
    bool isSaving() const { return m_saving; }
    /// Forgets what has not been saved.
    void abandon();
    /// Saves whatever is being typed anywhere below `root`.
    static bool flushAll(const QWidget *root);

    /// For a value that may make no sense half typed: a pause then saves it only if it is whole.
    std::function<bool(const QString &)> isWhole;
    void setMinimumLines(int lines);
    /// Offered while typing, for a comma-separated list.
    void setSuggestions(const QStringList &suggestions);

    /// Enter and Escape call `leave`, which moves the focus on.
    void leaveOnEnter(std::function<void()> leave);

    /// Sees each key first, unless an input method is composing; returns true to consume it.
    std::function<bool(QKeyEvent *)> keyFilter;

signals:
    void heightChanged();
    void left();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void insertFromMimeData(const QMimeData *source) override;

private:
    void fitHeight();
    void suggest();

    Lines m_lines;
    int m_minimumLines = 1;
    qint64 m_key = 0;
    Saver m_save;
    QString m_stored; ///< What the last save or bind left in the project.
    bool m_dirty = false;
    bool m_saving = false;

    QTimer m_pause;
    QCompleter *m_completer = nullptr;
};

} // namespace rubricator
