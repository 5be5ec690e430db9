#pragma once

#include "core/project/grading.h"
#include "core/scoring/leaderboard.h"
#include "ui/session/session.h"

class QLabel;

namespace rubricator {

class ItemList;
class ReadingPane;
class SheetView;

/// The responses and verdicts behind one figure.
class EvidencePage : public QWidget
{
    Q_OBJECT

public:
    explicit EvidencePage(Session &session);

    /// With a tag, a criterion tag also narrows each sheet to the criteria that carry it.
    void display(const QString &title, const Rater &rater, std::vector<SheetScore> sheets, const QString &tag);

signals:
    void closed();

private:
    void showSheet(int index);

    Session &m_session;
    Rater m_rater;
    QString m_tag;
    std::vector<SheetScore> m_sheets;
    std::unique_ptr<GradeSheet> m_sheet;
    QLabel *m_title;
    QLabel *m_score;
    QLabel *m_basis;
    ItemList *m_list;
    ReadingPane *m_reading;
    SheetView *m_verdicts;
};

} // namespace rubricator
