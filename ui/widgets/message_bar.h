#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QTimer>

#include <functional>

class QLabel;

namespace rubricator {

/// Something that the user can do about a message.
struct Offer {
    QString text;
    std::function<void()> act;
};

/// A message in place of a modal box. It is hidden while it has none.
class MessageBar : public QFrame
{
public:
    /// Only Success goes away by itself.
    enum Kind { Success, Info, Warning, Failure };

    explicit MessageBar(bool closable = true);
    void post(Kind kind, const QString &text, const std::vector<Offer> &offers = {});
    QString text() const;
    /// Puts the offers below the text, for a narrow pane.
    void stackOffers() { m_body->setDirection(QBoxLayout::TopToBottom); }

private:
    QWidget *m_close = nullptr; ///< A bar that has none stays for as long as its owner shows it.
    QLabel *m_icon;
    QLabel *m_text;
    QBoxLayout *m_offers;
    QBoxLayout *m_body;
    QTimer m_expiry;
};

} // namespace rubricator
