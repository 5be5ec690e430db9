#include "ui/session/loader.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextEdit>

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
        QPushButton *again = button(Tr::tr("Try again"), std::move(retry), "primary");
        setLayout(column({emptyState("warning", Tr::tr("This could not be loaded"), reason, {again})}));
        setGeometry(view->rect());
        view->installEventFilter(this);
        show();
        // Keys must not reach what is covered, but someone who is typing goes on typing.
        const QWidget *focus = view->window()->focusWidget();
        const bool typing = qobject_cast<const QLineEdit *>(focus) || qobject_cast<const QTextEdit *>(focus) ||
                            qobject_cast<const QPlainTextEdit *>(focus);
        if (view->isAncestorOf(focus) && !typing)
            again->setFocus();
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

Loader::Loader(Project &project, QWidget *view) : m_project(project), m_view(view)
{
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout([this] { start(); });
}

Loader::Loader(Session &session) : Loader(session.project(), nullptr)
{
    m_messages = &session.messages();
}

Loader::~Loader()
{
    delete m_failure;
}

void Loader::cancel()
{
    stop();
    hideFailure();
}

void Loader::stop()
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
        stop();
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
    stop();
    m_running = true;
    m_work = m_start();
}

bool Loader::finish(const Error *error)
{
    m_running = m_again;
    if (m_again)
        m_delay.start(0);
    hideFailure();
    // That the item has been deleted meanwhile is no failure: the change that did it brings another load.
    if (error && error->kind != Error::NotFound && error->kind != Error::Cancelled)
        showFailure(error->message);
    return error == nullptr;
}

void Loader::showFailure(const QString &reason)
{
    // A message can outlive this.
    const auto retry = [this, alive = QPointer(&m_delay)] {
        if (alive)
            start();
    };
    if (m_view)
        m_failure = new FailureCover(m_view, reason, retry);
    else
        m_messages->post(MessageBar::Failure, reason, {{Tr::tr("Try again"), retry}});
}

void Loader::hideFailure()
{
    if (!m_failure)
        return;
    if (m_failure->isAncestorOf(m_view->window()->focusWidget()))
        m_view->setFocus();
    m_failure->hide();
    std::exchange(m_failure, nullptr)->deleteLater();
}

} // namespace rubricator
