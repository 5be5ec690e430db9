#pragma once

#include <QIODevice>
#include <QStringList>

namespace rubricator {

/// The encoding of a text file, by ICU's name for it. Throws where the bytes leave that in doubt.
QByteArray detectEncoding(QIODevice &text);
/// What to offer someone who is asked to choose.
QStringList commonEncodings();

} // namespace rubricator
