#pragma once

#include <QTextDocumentFragment>

namespace rubricator {

/// Markdown as formatted text with no HTML, no images and no live links, so that nothing in it can fetch anything.
QTextDocumentFragment safeMarkdown(const QString &markdown);

} // namespace rubricator
