#pragma once

#include "core/model/gradebook.h"
#include "ui/session/session.h"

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

    QComboBox *const source;
    QComboBox *const rater;
    QComboBox *const author;
    QComboBox *const tag;

signals:
    void changed();

private:
    Session &m_session;
    QList<QPointer<QComboBox>> m_boxes;
    Request m_loading;
};

} // namespace rubricator
