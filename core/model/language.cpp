#include "core/model/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace rubricator {

namespace {

std::atomic<qsizetype> spokenIndex = 0;

} // namespace

QStringList allLanguages()
{
    return {"en", "zh_CN"};
}

QString bestLanguage(const QStringList &wishes)
{
    for (const QString &wish : wishes) {
        const QLocale wanted(wish);
        for (const QString &language : allLanguages()) {
            if (const QLocale offered(language);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return language;
        }
    }
    return allLanguages().front();
}

void setLanguage(const QString &language)
{
    for (QTranslator *earlier : qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly)) {
        QCoreApplication::removeTranslator(earlier);
        delete earlier;
    }
    spokenIndex = std::max<qsizetype>(0, allLanguages().indexOf(language));
    for (const QString &catalogue :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/rubricator_")}) {
        if (auto *translator = new QTranslator(qApp); translator->load(catalogue + currentLanguage()))
            QCoreApplication::installTranslator(translator);
    }
}

QString currentLanguage()
{
    return allLanguages().at(spokenIndex);
}

} // namespace rubricator
