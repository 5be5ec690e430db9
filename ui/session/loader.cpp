#include "ui/session/loader.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>

namespace rubricator {

namespace {

/// Lies over the whole of its parent, so that nobody takes what is underneath for current.
class FailureCover : public QFrame
{
public:
    FailureCover(QWidget *view, const QString &reason, std::function<void()> retry) : QFrame(view)
    {
        withRole(this, "card");
        setObjectName("loadFailure");
        setLayout(column({emptyState("warning", Tr::tr("This could not be loaded"), reason,
                                     {button(Tr::tr("Try again"), std::move(retry), "primary")})}));
        setGeometry(view->rect());
        view->installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            setGeometry(parentWidget()->rect());
        return false;
    }
};

} // namespace

Loader::Loader(Session &session, QWidget *view) : m_session(session), m_view(view)
{
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout([this] { start(); });
}

Loader::~Loader()
{
    delete m_failure;
}

void Loader::cancel()
{
    m_delay.stop();
    m_work = {};
    m_running = false;
    m_again = false;
}

void Loader::schedule(When when, std::function<BackgroundWork()> start)
{
    m_start = std::move(start);
    if (when == AfterPainting) {
        cancel();
        m_running = true;
        m_delay.start(25);
    } else if (when == Soon && m_running) {
        m_again = true;
    } else {
        this->start();
    }
}

void Loader::start()
{
    cancel();
    m_running = true;
    m_work = m_start();
}

bool Loader::finish(const Error *error)
{
    m_running = m_again;
    if (m_again)
        m_delay.start(0);
    if (m_failure) {
        m_failure->hide();
        m_failure->deleteLater();
    }
    // That the item has been deleted meanwhile is no failure: the change that did it brings another load.
    if (error && error->kind != Error::NotFound && error->kind != Error::Cancelled)
        m_failure = new FailureCover(m_view, error->message, [this] { start(); });
    return error == nullptr;
}

} // namespace rubricator
