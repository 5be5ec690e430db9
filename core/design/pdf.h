#pragma once

#include <QImage>

#include <functional>

namespace rubricator {

bool looksLikePdf(const QByteArray &head);

/// The text of all pages. Throws with the cause.
QString pdfText(const QByteArray &bytes);

/// Each page on white, at 200 dots an inch and at most 4,096 pixels a side. Pages count from 1.
void eachPdfPage(const QByteArray &bytes, const std::function<void(const QImage &page, int number, int count)> &handle,
                 int maxPages = INT_MAX);

} // namespace rubricator
