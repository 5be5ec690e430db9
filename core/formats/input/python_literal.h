#pragma once

#include <QJsonValue>

namespace rubricator {

/// A list or dict as Python or NumPy prints it, or as JSON. Nothing when the text is anything else.
std::optional<QJsonValue> parsePythonLiteral(QStringView text);

} // namespace rubricator
