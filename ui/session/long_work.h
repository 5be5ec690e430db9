#pragma once

#include "core/model/progress.h"

#include <QDialog>

#include <functional>
#include <memory>

namespace rubricator {

/// Opens a dialog that shows the progress, and cancels it if the user closes it. Accept it when the work has ended.
QDialog *showProgressDialog(QWidget *parent, const QString &title, const QString &explanation,
                            const std::shared_ptr<Progress> &progress);

/// For long work on a file that is not open: runs it on a thread of its own, behind such a dialog.
void runWithoutProject(QWidget *parent, const QString &title, const QString &explanation,
                       std::function<void(Progress &)> work, std::function<void(const Result<> &)> done);

} // namespace rubricator
