#pragma once

#include "core/formats/format.h"
#include "core/project/analysis/comparison.h"
#include "core/project/analysis/filters.h"

namespace rubricator {

struct ExportReport {
    qint64 written = 0;
    QStringList warnings;

    static void fields(auto &self, auto &&visit)
    {
        visit("written", self.written);
        visit("warnings", self.warnings);
    }
};

/// When it throws, whatever was at the path is as it was.
struct ExportProject {
    QString format;
    QString path;
    Filter filter;
    bool trustUnverified = false;             ///< A perturbation that nobody has answered counts as a flaw.
    std::optional<CompareAuthors> comparison; ///< Makes a report one of this comparison alone.
    bool reasoning = false;                   ///< Training examples come with their reasoning paths.
    bool pseudonyms = false;                  ///< People go by made-up names, the same in every export.

    ExportReport operator()(Store &store, Progress &progress) const;
};

} // namespace rubricator
