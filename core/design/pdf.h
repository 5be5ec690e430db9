#pragma once

#include <QImage>

#include <functional>

namespace rubricator {

bool looksLikePdf(const QByteArray &head);

/// The text of all pages. Throws with the cause.
QString pdfText(const QByteArray &bytes);

} // namespace rubricator
