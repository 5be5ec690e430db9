#pragma once

#include <QMutex>
#include <QStringList>

#include <QMutexLocker>
#include <map>

namespace rubricator {

/// The languages that the app speaks, as locale names. English is the first.
QStringList allLanguages();
/// The first of these wishes, such as "zh-Hans-CN", that the app can meet, and otherwise English.
QString bestLanguage(const QStringList &wishes);
/// Translates from now on into one of allLanguages(). For the main thread.
void setLanguage(const QString &language);
QString currentLanguage();

/// While one exists, this thread speaks English: for text that a model or a program will read.
class InEnglish
{
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
};

/// What `make` returns, made once for each language. The reference stays valid.
template <auto make> const auto &oncePerLanguage()
{
    static QMutex mutex;
    static std::map<QString, decltype(make())> made;
    const QString language = currentLanguage();
    const QMutexLocker lock(&mutex);
    const auto found = made.find(language);
    return found != made.end() ? found->second : made.emplace(language, make()).first->second;
}

} // namespace rubricator
