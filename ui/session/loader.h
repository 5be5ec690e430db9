#pragma once

#include "ui/session/session.h"

namespace rubricator {

/// Loads what a view shows, off the GUI thread, and delivers only the answer to the latest request. After a failure
/// the view is covered with the reason and a way to try again, until a load succeeds.
class Loader
{
public:
    enum When {
        Now,           ///< The answer under way is of no use any more.
        Soon,          ///< After the load under way, so that a stream of changes cannot starve the view.
        AfterPainting, ///< Now, once the window has had the processor to itself to paint the item.
    };

    Loader(Session &session, QWidget *view);
    ~Loader();
    Q_DISABLE_COPY_MOVE(Loader)

    /// `show` gets the request's result, on this thread.
    template <class Request, class Show> void load(When when, Request request, Show show)
    {
        schedule(when, [this, request = std::move(request), show = std::move(show)] {
            return m_session.project().background(request, [this, show](auto result) {
                if (finish(result ? nullptr : &result.error()))
                    show(std::move(*result));
            });
        });
    }
    /// Drops the load under way and the one that waits.
    void cancel();
    bool isLoading() const { return m_running; }
    double fraction() const { return m_work.fraction(); }

private:
    void schedule(When when, std::function<BackgroundWork()> start);
    void start();
    /// Returns whether there is a result to show.
    bool finish(const Error *error);

    Session &m_session;
    QWidget *m_view;
    QPointer<QWidget> m_failure;
    std::function<BackgroundWork()> m_start;
    BackgroundWork m_work;
    QTimer m_delay;
    bool m_running = false;
    bool m_again = false;
};

} // namespace rubricator
