// The part of CriteriaTree that types into a row.

#include "core/model/text.h"
#include "core/project/authoring/criterion_edits.h"
#include "core/project/authoring/templates.h"
#include "ui/author/criteria_tree.h"
#include "ui/widgets/text_field.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QRegularExpression>

namespace rubricator {

void CriteriaTree::makeEditor()
{
    m_editor = new TextField(Tr::tr("Criterion"), TextField::ManyLines);
    m_editor->setParent(viewport());
    m_editor->hide();
    m_editor->keyFilter = [this](QKeyEvent *event) { return editorKey(event); };
    // Queued, so that the click which took the focus lands on the rows as they were.
    connect(
        m_editor, &TextField::left, this,
        [this] {
            if (!m_editor->hasFocus())
                endTyping();
        },
        Qt::QueuedConnection);
    connect(m_editor, &TextField::heightChanged, this, [this] { relayOut(); });
}

void CriteriaTree::addCriterion()
{
    endTyping();
    const std::optional<Id<Criterion>> added = m_session.apply(AddCriterion{rubricId(), placeAfterCurrent()});
    if (!added)
        return;
    select({*added});
    beginTyping(Text);
    m_typingInNew = true;
    m_session.project().keepMerging(typingKey());
}

void CriteriaTree::beginTyping(Part part)
{
    endTyping();
    if (!currentId() || (part == Weight && !m_model->hasWeight(currentIndex())))
        return;
    const Criterion &criterion = m_model->criterion(currentIndex());
    m_part = part;
    m_typingIn = criterion.id;
    m_typingFor = part == Text || selected().empty() ? CriterionIds{criterion.id} : selected();
    m_typingInNew = false;

    QStringList tags;
    if (part == Tags) {
        tags = presetCriterionTags();
        for (const Criterion &each : m_model->rubric().criteria)
            tags += each.tags;
        tags.removeDuplicates();
    }
    m_editor->setSuggestions(tags);
    m_editor->isWhole = [part](const QString &text) { return part != Weight || parseNumber(text); };
    m_editor->setAccessibleName(std::array{Tr::tr("Criterion"), Tr::tr("Weight"), Tr::tr("Tags")}.at(part));
    m_editor->setPlaceholderText(std::array{Tr::tr("Something that is true or false of a response"), QString(),
                                            Tr::tr("Tags, separated by commas")}
                                     .at(part));
    m_editor->bind(criterion.id.value + part,
                   std::array{criterion.text, formatNumber(criterion.weight), criterion.tags.join(", ")}.at(part),
                   [this](const QString &typed) { return saveTyped(typed); });
    m_editor->show();
    doItemsLayout();
    scrollTo(currentIndex());
    placeEditor();
    m_editor->setFocus();
    if (part == Weight)
        m_editor->selectAll();
    else
        m_editor->moveCursor(QTextCursor::End);
}

bool CriteriaTree::saveTyped(const QString &typed)
{
    const QModelIndex index = m_model->indexOf(m_typingIn);
    if (!index.isValid())
        return true;
    if (m_part == Text)
        return m_session.apply(SetWording{m_typingIn, typed, typingKey()});
    if (m_part == Tags) {
        const QStringList tags = splitTags(typed);
        QStringList removed = m_model->criterion(index).tags;
        removed.removeIf([&](const QString &tag) { return tags.contains(tag); });
        return m_session.apply(TagCriteria{m_typingFor, tags, removed, typingKey()});
    }
    if (const std::optional<double> weight = parseNumber(typed))
        m_session.apply(WeighCriteria{m_typingFor, *weight, typingKey()});
    else
        m_session.messages().post(
            MessageBar::Failure,
            Tr::tr("“%1” is not a number, so the weight stays as it was.").arg(excerpt(typed, 30)));
    return true; // a refused weight is dropped, while words are kept until they can be saved
}

bool CriteriaTree::endTyping()
{
    if (!m_typingIn || !m_editor->flush())
        return false;
    const QString key = typingKey();
    const Id<Criterion> id = std::exchange(m_typingIn, {});
    m_editor->bind(0, {}, {});
    if (m_editor->hasFocus())
        setFocus();
    m_editor->hide();
    relayOut();

    const QModelIndex index = m_model->indexOf(id);
    const bool blank = index.isValid() && wording(m_model->criterion(index)).isEmpty() && !m_model->hasChildren(index);
    if (blank && m_typingInNew) {
        if (const QModelIndex above = indexAbove(index); above.isValid() && currentId() == id)
            select({m_model->criterion(above).id});
        if (!m_session.project().retract(key))
            m_session.apply(DeleteCriteria{rubricId(), {id}});
    }
    m_session.project().endMerging();
    return index.isValid() && !blank;
}

bool CriteriaTree::editorKey(QKeyEvent *event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) &&
        (m_part != Text || !(event->modifiers() & Qt::ShiftModifier))) {
        if (const bool writingOn = m_typingInNew; endTyping() && writingOn)
            addCriterion();
    } else if (key == Qt::Key_Escape) {
        if (m_part != Text) {
            m_editor->abandon();
            m_session.project().retract(typingKey());
        }
        endTyping();
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        if (m_part == Text)
            shift(key == Qt::Key_Tab ? Shift::In : Shift::Out);
        else
            endTyping();
    } else if (event->matches(QKeySequence::Paste) && m_part == Text && m_editor->text().isEmpty() &&
               QGuiApplication::clipboard()->text().trimmed().contains(QRegularExpression("[\n\t]"))) {
        const Id<Criterion> blank = m_typingIn;
        m_typingInNew = false;
        endTyping();
        paste();
        m_session.project().keepMerging("paste");
        m_session.apply(DeleteCriteria{rubricId(), {blank}, "paste"});
    } else {
        return false;
    }
    return true;
}

int CriteriaTree::editorHeight(const QModelIndex &index) const
{
    return m_part == Text && m_model->criterion(index).id == m_typingIn ? m_editor->height() : 0;
}

void CriteriaTree::placeEditor()
{
    if (!m_typingIn)
        return;
    const QRect cell = visualRect(
        m_model->indexOf(m_typingIn, m_part == Weight ? CriteriaModel::WeightColumn : CriteriaModel::TextColumn));
    m_editor->resize(cell.width(), m_editor->height());
    m_editor->move(cell.left(), m_part == Tags ? cell.bottom() - m_editor->height() : cell.top() + 1);
}

} // namespace rubricator
