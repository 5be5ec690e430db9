#pragma once

#include "core/model/gradebook.h"
#include "core/model/progress.h"
#include "core/project/analysis/comparing.h"
#include "core/store/store.h"

namespace rubricator {

struct ExportOptions {
    QString format;
    QString path;
    Filter filter;
    bool trustUnverified = false;             ///< A perturbation that nobody has answered counts as a flaw.
    std::optional<CompareOptions> comparison; ///< Makes a report one of this comparison alone.
    bool reasoning = false;                   ///< Training examples come with their reasoning paths.
    bool pseudonyms = false;                  ///< People go by made-up names, the same in every export.
};

struct ExportReport {
    qint64 written = 0;
    QStringList warnings;
};

/// For a background thread. When it throws, whatever was at the path is as it was.
ExportReport exportProject(Store &store, const ExportOptions &options, Progress &progress);

/// Throws, listing the choices, when the filter names a source, rater or author that the project does not have.
void checkFilter(Store &store, const Filter &filter);

} // namespace rubricator
