#include "ui/author/review_panel.h"

#include "core/model/text.h"
#include "ui/team/assign_dialog.h"
#include "ui/widgets/controls.h"

#include <QLineEdit>

namespace rubricator {

ReviewPanel::ReviewPanel(Session &session)
    : m_session(session), m_stage(label()), m_text(named(new QLineEdit, Tr::tr("New comment"))),
      m_list(new ItemList(Tr::tr("Comments"))), m_full(label())
{
    QBoxLayout *top = row({{m_stage, 1}}, 6);
    for (const auto &[stage, text] : {std::pair(ReviewStage::Draft, Tr::tr("Withdraw")),
                                      {ReviewStage::Returned, Tr::tr("Return to the author")},
                                      {ReviewStage::Submitted, Tr::tr("Submit for review")},
                                      {ReviewStage::Approved, Tr::tr("Approve")}})
        top->addWidget(m_moves[stage] = button(text, [this, to = stage] { moveTo(to); }));
    QPushButton *add = button(Tr::tr("Comment"), [this] { postComment(); });
    m_resolve = button(Tr::tr("Mark as done"), [this] {
        const Comment &comment = m_comments.at(size_t(m_list->currentRow())).comment;
        m_session.apply(ResolveComment{comment.id, !comment.resolved});
    });
    m_list->setCompact();
    m_full->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(column({column({top, row({{m_text, 1}, add, m_resolve}, 6)}, 4, {14, 6, 14, 2}),
                      {row({{m_list, 1}, {scrolling(column({m_full, Stretch()}, 0, {10, 4, 14, 4})), 1}}, 0), 1}},
                     0));
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::returnPressed, add, &QPushButton::click);
    connect(m_list, &ItemList::chosen, this, [this](int index) {
        showChosen();
        emit criterionChosen(m_comments[size_t(index)].comment.criterion);
    });
}

bool ReviewPanel::postComment()
{
    if (!m_session.apply(AddComment{m_status.rubric, m_criterion, m_session.me(), m_text->text()}))
        return false;
    m_text->clear();
    return true;
}

void ReviewPanel::moveTo(ReviewStage stage)
{
    if ((!m_text->text().trimmed().isEmpty() && !postComment()) ||
        !m_session.apply(MoveRubrics{{m_status.rubric}, stage, m_session.me()}))
        return;
    if (stage != ReviewStage::Returned)
        return;
    if (const std::optional<Rater> author = m_session.read(FindAssignedAuthor{m_status.rubric}))
        m_session.messages().post(MessageBar::Info,
                                  Tr::tr("%1 will see this once you send an update.").arg(author->name),
                                  {{Tr::tr("Send an update…"), [&session = m_session, id = author->id] {
                                        askWhereToSendUpdates(session.view(), session, {id});
                                    }}});
}

void ReviewPanel::showRubric(Id<Rubric> rubric)
{
    m_status.rubric = rubric;
    load();
}

void ReviewPanel::follow(Id<Criterion> criterion)
{
    m_criterion = criterion;
    m_text->setPlaceholderText(criterion ? Tr::tr("Comment on the selected criterion")
                                         : Tr::tr("Comment on the whole rubric"));
}

void ReviewPanel::refresh(const Changes &changes)
{
    if (changes.touches<Approval, Comment>() || (m_status.stage != ReviewStage::Draft && changes.touches<Criterion>()))
        load();
}

void ReviewPanel::load()
{
    RubricReview review = m_session.read(LoadRubricReview{m_status.rubric});
    m_status = review.status;
    m_comments = std::move(review.comments);
    m_stage->setText(m_status.text());
    for (const auto &[stage, move] : m_moves)
        move->setVisible(mayMove(m_status, stage, m_session.project().isAssignment()));
    m_list->setRows(
        int(m_comments.size()),
        [this](int index) {
            const auto &[comment, author, about] = m_comments[size_t(index)];
            return ListRow{comment.text, author + " · " + excerpt(about),
                           comment.resolved ? ListRow::Finished : ListRow::Plain};
        },
        0);
    showChosen();
    emit loaded();
}

void ReviewPanel::showChosen()
{
    const Comment chosen = m_comments.empty() ? Comment() : m_comments[size_t(m_list->currentRow())].comment;
    m_full->setText(chosen.text);
    m_resolve->setVisible(bool(chosen.id));
    named(m_resolve, chosen.resolved ? Tr::tr("Reopen") : Tr::tr("Mark as done"))->setText(m_resolve->accessibleName());
}

} // namespace rubricator
