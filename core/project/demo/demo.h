#pragma once

#include "core/project/project.h"

namespace rubricator {

/// Makes a new project of invented, model-labelled examples. It needs no network and no key.
Result<std::unique_ptr<Project>> createDemo(const QString &path);

/// What a project says whenever it is opened, as the demo does. Usually nothing.
struct LoadNotice {
    QString operator()(Store &store) const;
};

} // namespace rubricator
