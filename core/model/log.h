#pragma once

#include "core/model/error.h"

#include <QLoggingCategory>

// The diagnostic log, which people send with a report of a problem. It must never hold their text, names, file names
// or keys. Log literals, counts, codes and timings:
//
//     qCInfo(logJobs) << "ended" << logKey(job.state) << "failed" << job.failed;
//
// As a safeguard, whatever QDebug puts in quotes (a QString, a QByteArray, a QUrl) is left out.

namespace rubricator {

Q_DECLARE_LOGGING_CATEGORY(logApp)      ///< Starts, commands, and faults of the program itself.
Q_DECLARE_LOGGING_CATEGORY(logWindow)   ///< What the window had to show as an error.
Q_DECLARE_LOGGING_CATEGORY(logStore)    ///< Opening, migrating, waiting for and writing the project file.
Q_DECLARE_LOGGING_CATEGORY(logSync)     ///< Assignments and merges.
Q_DECLARE_LOGGING_CATEGORY(logTransfer) ///< Imports and exports.
Q_DECLARE_LOGGING_CATEGORY(logJobs)     ///< Each start and end of a job.
Q_DECLARE_LOGGING_CATEGORY(logNetwork)  ///< Calls that failed.

template <class Enum> const char *logKey(Enum value)
{
    return keysOf(Enum{}).at(size_t(value));
}

/// Only its kind, since its message may quote anything.
QDebug operator<<(QDebug debug, const Error &error);

/// While it lives, our categories go to the log file and nowhere else. Of Qt's own messages, the file gets only where
/// they came from. Any number of processes may write at once. Make it after setUpApplication().
class LogWriter
{
public:
    static constexpr qint64 maxFileBytes = 1'000'000;

    /// `program` is a literal.
    explicit LogWriter(const char *program);
    ~LogWriter();
    Q_DISABLE_COPY_MOVE(LogWriter)
};

/// The older file, and then the current one. Either may be missing.
QStringList logFiles();

} // namespace rubricator
