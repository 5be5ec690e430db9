#include "core/model/application.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibraryInfo>
#include <QTranslator>

namespace rubricator {

void setUpApplication(const QLocale &locale)
{
    QCoreApplication::setOrganizationName("Rubricator");
    QCoreApplication::setApplicationName("Rubricator");
    QCoreApplication::setApplicationVersion(RUBRICATOR_VERSION);

    auto *own = new QTranslator(qApp);
    if (own->load(locale, "rubricator", "_", ":/translations") || own->load(":/translations/rubricator_en"))
        QCoreApplication::installTranslator(own);
    auto *qt = new QTranslator(qApp);
    if (qt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qt);
}

QByteArray resource(const QString &path)
{
    QFile file(":/" + path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The resource %s was not built in", qPrintable(path));
    return file.readAll();
}

} // namespace rubricator
