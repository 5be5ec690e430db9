#include "ui/session/long_work.h"

#include "ui/widgets/dialog.h"

#include <QPointer>
#include <QProgressBar>
#include <QThread>
#include <QTimer>

namespace rubricator {

QDialog *showProgressDialog(QWidget *parent, const QString &title, const QString &explanation,
                            const std::shared_ptr<Progress> &progress)
{
    auto *dialog = new Dialog(parent, title, explanation);
    auto *bar = named(new QProgressBar, title);
    bar->setTextVisible(false);
    dialog->add(bar);
    auto *tick = new QTimer(dialog);
    tick->callOnTimeout(bar, [bar, progress] { bar->setValue(int(progress->fraction() * 100)); });
    tick->start(100);
    QObject::connect(dialog, &QDialog::rejected, dialog, [progress] { progress->cancel(); });
    dialog->open();
    return dialog;
}

void runWithoutProject(QWidget *parent, const QString &title, const QString &explanation,
                       std::function<void(Progress &)> work, std::function<void(const Result<> &)> done)
{
    const auto progress = std::make_shared<Progress>();
    const auto result = std::make_shared<Result<>>();
    QThread *thread =
        QThread::create([progress, result, work = std::move(work)] { *result = attempt([&] { work(*progress); }); });
    thread->setParent(parent); // which then waits for it, if the window closes first
    const QPointer dialog = showProgressDialog(parent, title, explanation, progress);
    QObject::connect(thread, &QThread::finished, parent, [=, done = std::move(done)] {
        thread->deleteLater();
        if (dialog)
            dialog->accept();
        done(*result);
    });
    thread->start();
}

} // namespace rubricator
