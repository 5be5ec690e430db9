#pragma once

#include "core/model/task.h"
#include "core/project/use_case.h"

#include <QHash>
#include <QImage>

namespace rubricator {

/// A file as it is shown: a picture, or else text, which is the reason when the file cannot be read.
struct ShownFile {
    QImage picture;
    QString text;
};

/// By hash.
struct LoadAttachments {
    std::vector<Attachment> files;
    QSize bounds; ///< Pictures are shrunk to fit.

    QHash<QString, ShownFile> operator()(Store &store, Progress &progress) const;
};

} // namespace rubricator
