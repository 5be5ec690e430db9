#include "core/project/problem_report.h"

#include "core/formats/output.h"
#include "core/model/log.h"
#include "core/store/project_file.h"
#include "core/store/sqlite_version.h"

#include <QDir>
#include <QFile>
#include <QSysInfo>
#include <QThread>

namespace rubricator {

namespace {

/// In English, for whoever reads the report.
QString versionLines()
{
    const QStringList lines{
        "Rubricator: " + QCoreApplication::applicationVersion(),
        QString("Project format: %1").arg(formatVersion),
        QString("Qt: %1, built with %2").arg(QLatin1String(qVersion()), QLatin1String(QT_VERSION_STR)),
        "SQLite: " + sqliteVersion(),
        QString("System: %1, %2 %3")
            .arg(QSysInfo::prettyProductName(), QSysInfo::kernelType(), QSysInfo::kernelVersion()),
        QString("Processors: %1, %2").arg(QThread::idealThreadCount()).arg(QSysInfo::currentCpuArchitecture())};
    return lines.join(u'\n') + "\n\n";
}

} // namespace

QString SavedProblemReport::text() const
{
    return Tr::tr("Saved the versions and the log as %1. They hold none of your text, names or keys.")
        .arg(QDir::toNativeSeparators(path));
}

SavedProblemReport SaveProblemReport::operator()() const
{
    QByteArray report = versionLines().toUtf8();
    for (const QString &name : logFiles()) {
        if (QFile file(name); file.open(QIODevice::ReadOnly))
            report += file.readAll();
    }
    Output output(path);
    output.write(report);
    output.commit();
    return {path, report.size()};
}

} // namespace rubricator
