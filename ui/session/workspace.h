#pragma once

#include "ui/session/loader.h"

#include <QWidget>

namespace rubricator {

/// One mode of the window. It hears of changes while it is shown, and of those it missed when it is shown again.
class Workspace : public QWidget
{
public:
    explicit Workspace(Session &session) : m_session(session)
    {
        connect(&session.project(), &Project::changed, this, [this](const Changes &changes) {
            if (isVisible())
                refresh(changes);
            else
                m_missed.unite(changes);
        });
    }

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverloaded-virtual"
    /// Brings a place of this workspace into view.
    virtual void reveal(const Place &place)
    {
        if (const qint64 item = rememberedId(place))
            reveal(item);
    }
    /// The untyped forms of reveal() and place(). Override those instead.
    virtual void reveal(qint64 /*item*/) {}
#pragma GCC diagnostic pop
    virtual qint64 position() const { return 0; }
    /// Where to come back to; none for a workspace that finds its own place.
    virtual std::optional<Place> place() const { return TaskInCompare{{position()}}; }

protected:
    virtual void refresh(const Changes &changes) = 0;
    Session &session() const { return m_session; }
    Project &project() const { return m_session.project(); }

    void showEvent(QShowEvent *event) override
    {
        QWidget::showEvent(event);
        if (!m_missed.isEmpty())
            refresh(std::exchange(m_missed, {}));
    }

private:
    Session &m_session;
    Changes m_missed = Changes::everything();
};

/// "Grade › By criteria": the titles of the workspace and page that a widget is in.
inline QString placeOf(const QWidget *widget)
{
    QStringList titles;
    for (; widget; widget = widget->parentWidget()) {
        if (dynamic_cast<const Workspace *>(widget))
            titles.prepend(widget->windowTitle());
    }
    return titles.join(" › ");
}

/// Runs a slow load again when asked, but never twice at once, so that a stream of changes cannot starve it.
class Reloader
{
public:
    /// `start` calls finished() when its answer is in.
    explicit Reloader(std::function<BackgroundWork()> start) : m_start(std::move(start))
    {
        m_delay.setSingleShot(true);
        m_delay.callOnTimeout([this] { now(); });
    }

    /// For when the answer under way is of no use any more.
    void now()
    {
        m_delay.stop();
        m_running = true;
        m_again = false;
        m_request = m_start();
    }
    /// now(), once the window has had the processor to itself to paint the item that the load is about.
    void afterPainting()
    {
        m_running = true;
        m_request = {};
        m_delay.start(25);
    }
    void soon() { m_running ? void(m_again = true) : now(); }
    void finished()
    {
        m_running = false;
        if (m_again)
            now();
    }

private:
    std::function<BackgroundWork()> m_start;
    BackgroundWork m_request;
    QTimer m_delay;
    bool m_running = false;
    bool m_again = false;
};

} // namespace rubricator
