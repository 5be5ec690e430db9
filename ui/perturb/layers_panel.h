#pragma once

#include "core/model/design.h"
#include "ui/session/session.h"

class QCheckBox;
class QLabel;

namespace rubricator {

class ItemList;

/// A design's layers, the top one first.
class LayersPanel : public QWidget
{
    Q_OBJECT

public:
    explicit LayersPanel(Session &session);
    void showDesign(const Design &design);
    /// In canvas pixels; empty while none is chosen or the panel is out of view.
    QRectF chosenBox() const;

signals:
    void chosenChanged();

private:
    std::optional<size_t> chosen() const;
    void showChosen();

    Session &m_session;
    Design m_design;
    ItemList *m_list;
    QCheckBox *m_isText;
    QLabel *m_fonts;
};

} // namespace rubricator
