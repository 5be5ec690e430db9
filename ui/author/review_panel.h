#pragma once

#include "core/project/authoring/comments.h"
#include "core/project/team/approvals.h"
#include "ui/session/session.h"
#include "ui/widgets/item_list.h"

#include <QLabel>
#include <QPushButton>

class QLineEdit;

namespace rubricator {

/// Where a rubric stands in review, and the comments on it.
class ReviewPanel : public QWidget
{
    Q_OBJECT
public:
    explicit ReviewPanel(Session &session);

    void showRubric(Id<Rubric> rubric);
    /// What a new comment will be about; none for the whole rubric.
    void follow(Id<Criterion> criterion);
    void refresh(const Changes &changes);
    const RubricStatus &status() const { return m_status; }

signals:
    void loaded();
    void criterionChosen(rubricator::Id<rubricator::Criterion> criterion);

private:
    void load();
    void showChosen();
    bool postComment();
    void moveTo(ReviewStage stage);

    Session &m_session;
    RubricStatus m_status;
    Id<Criterion> m_criterion;
    std::vector<CommentRow> m_comments;
    QLabel *m_stage;
    std::map<ReviewStage, QPushButton *> m_moves;
    QLineEdit *m_text;
    ItemList *m_list;
    QLabel *m_full;
    QPushButton *m_resolve;
};

} // namespace rubricator
