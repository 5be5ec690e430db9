#pragma once

#include <QCoreApplication>

namespace rubricator {

/// The one translation context of the project.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(rubricator::Tr)
};

} // namespace rubricator
