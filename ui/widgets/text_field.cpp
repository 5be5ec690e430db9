#include "ui/widgets/text_field.h"

#include "core/model/text.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QKeyEvent>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QStringListModel>
#include <QTextBlock>

namespace rubricator {

TextField::TextField(const QString &accessibleName, Lines lines, const QString &placeholder) : m_lines(lines)
{
    setAccessibleName(accessibleName);
    setPlaceholderText(placeholder);
    setAcceptRichText(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false); // a dropped file is for the window to import
    setMinimumWidth(40);
    m_pause.setSingleShot(true);
    m_pause.setInterval(600);
    m_pause.callOnTimeout(this, [this] {
        if (!isWhole || isWhole(text()))
            flush();
    });
    connect(this, &QTextEdit::textChanged, this, [this] {
        m_dirty = true;
        m_pause.start();
    });
    // Without this, Qt shapes a paragraph again for each paint and each move of the cursor.
    connect(document(), &QTextDocument::contentsChange, this, [this](int from, int, int added) {
        for (QTextBlock block = document()->findBlock(from); block.isValid() && block.position() <= from + added;
             block = block.next())
            block.layout()->setCacheEnabled(true);
    });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &TextField::fitHeight);
    fitHeight();
}

void TextField::bind(qint64 key, const QString &text, Saver save)
{
    const bool same = key == m_key;
    if (!same)
        flush();
    m_key = key;
    m_save = std::move(save);
    const bool storedAsBefore = std::exchange(m_stored, text) == text;
    if (same && (m_saving || m_dirty || (storedAsBefore && hasFocus())))
        return;
    if (text != this->text()) {
        setPlainText(text);
        moveCursor(QTextCursor::End);
    }
    abandon();
}

QString TextField::text() const
{
    // toPlainText() would turn no-break spaces into plain ones.
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

bool TextField::flush()
{
    m_pause.stop();
    if (!m_dirty || m_saving || !m_save)
        return true;
    const QScopedValueRollback saving(m_saving, true);
    const Saver save = m_save; // saving rebinds
    m_dirty = !save(text());
    return !m_dirty;
}

void TextField::abandon()
{
    m_dirty = false;
    m_pause.stop();
}

bool TextField::flushAll(const QWidget *root)
{
    bool saved = true;
    for (TextField *field : root->findChildren<TextField *>())
        saved &= field->flush();
    return saved;
}

void TextField::setMinimumLines(int lines)
{
    m_minimumLines = lines;
    fitHeight();
}

void TextField::leaveOnEnter(std::function<void()> leave)
{
    keyFilter = [leave = std::move(leave)](const QKeyEvent *event) {
        const bool done =
            event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape;
        if (done)
            leave();
        return done;
    };
}

void TextField::fitHeight()
{
    const double least = m_minimumLines * fontMetrics().lineSpacing() + 2 * document()->documentMargin();
    const int wanted = qCeil(std::max(document()->size().height(), least)) + 4;
    if (wanted != maximumHeight()) {
        setFixedHeight(wanted);
        emit heightChanged();
    }
}

void TextField::setSuggestions(const QStringList &suggestions)
{
    if (!m_completer) {
        m_completer = new QCompleter(new QStringListModel(this), this);
        m_completer->setWidget(this);
        m_completer->setFilterMode(Qt::MatchContains);
        m_completer->setCaseSensitivity(Qt::CaseInsensitive);
        connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, [this](const QString &choice) {
            const qsizetype comma = text().lastIndexOf(tagSeparator());
            setPlainText(comma < 0 ? choice : text().first(comma) + ", " + choice);
            moveCursor(QTextCursor::End);
        });
    }
    if (auto *model = static_cast<QStringListModel *>(m_completer->model()); model->stringList() != suggestions)
        model->setStringList(suggestions);
}

void TextField::suggest()
{
    m_completer->setCompletionPrefix(text().mid(text().lastIndexOf(tagSeparator()) + 1).trimmed());
    if (m_completer->completionPrefix().isEmpty() || m_completer->completionCount() == 0)
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

bool TextField::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
        // No plain key may trigger a shortcut from inside a text.
        if (!(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) &&
            (key->key() < Qt::Key_F1 || key->key() > Qt::Key_F35)) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::KeyPress) {
        auto *key = static_cast<QKeyEvent *>(event);
        const bool closing = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter ||
                             key->key() == Qt::Key_Escape || key->key() == Qt::Key_Tab;
        if (closing && !textCursor().block().layout()->preeditAreaText().isEmpty())
            return true;
        if (closing && m_completer && m_completer->popup()->isVisible() &&
            m_completer->popup()->currentIndex().isValid()) {
            event->ignore(); // the completer acts on it
            return false;
        }
        if (closing && m_completer)
            m_completer->popup()->hide();
        if (keyFilter && keyFilter(key))
            return true;
    }
    if (event->type() == QEvent::Hide)
        flush();
    return QTextEdit::event(event);
}

void TextField::keyPressEvent(QKeyEvent *event)
{
    if (m_lines == OneLine && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        flush();
        return;
    }
    QTextEdit::keyPressEvent(event);
    if (m_completer && !event->text().isEmpty())
        suggest();
}

void TextField::focusOutEvent(QFocusEvent *event)
{
    QTextEdit::focusOutEvent(event);
    if (event->reason() == Qt::PopupFocusReason)
        return;
    flush();
    if (event->reason() != Qt::ActiveWindowFocusReason)
        emit left();
}

void TextField::insertFromMimeData(const QMimeData *source)
{
    insertPlainText(m_lines == OneLine ? source->text().simplified() : source->text());
}

} // namespace rubricator
