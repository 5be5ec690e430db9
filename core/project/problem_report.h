#pragma once

#include <QString>

namespace rubricator {

struct SavedProblemReport {
    QString path;
    qint64 bytes = 0;

    QString text() const;

    static void fields(auto &self, auto &&visit)
    {
        visit("path", self.path);
        visit("bytes", self.bytes);
    }
};

/// Writes the versions and the log as one text file. It needs no project, and reads none: call it through attempt().
struct SaveProblemReport {
    QString path;

    SavedProblemReport operator()() const;
};

} // namespace rubricator
