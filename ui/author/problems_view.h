#pragma once

#include "core/lint/problem.h"
#include "ui/session/session.h"
#include "ui/widgets/item_list.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QWidget>

namespace rubricator {

/// A list of problems beside the chosen one's reason and fix.
class ProblemsView : public QWidget
{
    Q_OBJECT

public:
    enum Scope { OneRubric, WholeProject };

    /// `review` is what the button for a model's review does.
    ProblemsView(Session &session, Scope scope, const std::function<void()> &review);
    void setProblems(std::vector<Problem> problems);
    void setOnlyCheck(std::optional<Check> check);
    /// Chooses the criterion's first problem, if it has one.
    void follow(Id<Criterion> criterion);
    int openCount() const { return int(std::ranges::count(m_all, false, &Problem::dismissed)); }

signals:
    void chosen(const rubricator::Problem &problem);
    void activated(const rubricator::Problem &problem);

private:
    void list();
    ListRow rowFor(const Problem &problem);
    void explain();
    const Problem *current() const;

    Session &m_session;
    Scope m_scope;
    std::vector<Problem> m_all;
    std::vector<const Problem *> m_shown;
    std::optional<Check> m_only;
    ItemList *m_list;
    QTextBrowser *m_text;
    QCheckBox *m_dismissed;
    QPushButton *m_fix;
    QPushButton *m_dismiss;
    QPushButton *m_open;
};

} // namespace rubricator
