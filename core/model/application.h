#pragma once

#include <QLocale>
#include <QString>

namespace rubricator {

/// Names the running application and loads its translations. Every main() calls it first.
void setUpApplication(const QLocale &locale = QLocale::system());

/// The bytes of a file under resources/.
QByteArray resource(const QString &path);

} // namespace rubricator
