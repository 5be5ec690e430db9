#pragma once

#include "core/model/gradebook.h"
#include "ui/session/session.h"

#include <QWidget>

class QComboBox;

namespace rubricator {

/// The drop-down lists that make up a Filter, filled from the project in the background. Lay out those you need.
class FilterChoices : public QObject
{
    Q_OBJECT

public:
    FilterChoices(Session &session, QWidget *owner);
    ~FilterChoices() override;

    void reload();
    Filter filter() const;
    /// `rater`, now also offering the ways to combine raters.
    QComboBox *answers();

    QComboBox *const source;
    QComboBox *const rater;
    QComboBox *const author;
    QComboBox *const tag;

signals:
    void changed();

private:
    void listRaters();

    Session &m_session;
    QList<QPointer<QComboBox>> m_boxes;
    BackgroundWork m_loading;
    QStringList m_raters;
    bool m_combines = false;
};

} // namespace rubricator
