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

    Loader(Project &project, QWidget *view);
    Loader(Session &session, QWidget *view) : Loader(session.project(), view) {}
    /// For what only adds to a view that works without it. The reason for a failure goes to the message bar.
    explicit Loader(Session &session);
    ~Loader();
    Q_DISABLE_COPY_MOVE(Loader)

    /// `show` gets the request's result, on this thread.
    template <class Request, class Show> void load(When when, Request request, Show show)
    {
        schedule(when, [this, request = std::move(request), show = std::move(show)] {
            return m_project.background(request, [this, show](auto result) {
                if (finish(result ? nullptr : &result.error()))
                    show(std::move(*result));
            });
        });
    }
    /// Drops the load under way, the one that waits, and the notice of a failure.
    void cancel();
    bool isLoading() const { return m_running; }
    double fraction() const { return m_work.fraction(); }

private:
    void schedule(When when, std::function<BackgroundWork()> start);
    void start();
    void stop();
    void showFailure(const QString &reason);
    void hideFailure();
    /// Returns whether there is a result to show.
    bool finish(const Error *error);

    Project &m_project;
    QWidget *m_view;
    MessageBar *m_messages = nullptr; ///< In place of a view.
    QPointer<QWidget> m_failure;
    std::function<BackgroundWork()> m_start;
    BackgroundWork m_work;
    QTimer m_delay;
    bool m_running = false;
    bool m_again = false;
};

} // namespace rubricator
