#include "core/model/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace rubricator {

namespace {

std::atomic<qsizetype> spokenIndex = 0;
thread_local int englishScopes = 0;

class Catalogue : public QTranslator
{
public:
    explicit Catalogue(bool english) : QTranslator(qApp), m_english(english) {}

    QString translate(const char *context, const char *source, const char *disambiguation, int n) const override
    {
        return m_english || englishScopes == 0 ? QTranslator::translate(context, source, disambiguation, n) : QString();
    }

private:
    bool m_english;
};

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
    // The last is asked first. English, which has only plurals, is always there for InEnglish.
    const QString own = ":/translations/rubricator_";
    for (const QString &path :
         {own + "en", QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + currentLanguage(),
          own + currentLanguage()}) {
        if (auto *catalogue = new Catalogue(path.endsWith(u"_en")); catalogue->load(path))
            QCoreApplication::installTranslator(catalogue);
    }
}

QString currentLanguage()
{
    return allLanguages().at(englishScopes > 0 ? 0 : spokenIndex.load());
}

InEnglish::InEnglish()
{
    ++englishScopes;
}

InEnglish::~InEnglish()
{
    --englishScopes;
}

} // namespace rubricator
