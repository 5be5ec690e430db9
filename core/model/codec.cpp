#include "core/model/codec.h"

namespace rubricator {

QByteArray jsonBytes(const QJsonValue &json, QJsonDocument::JsonFormat format)
{
    return (json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject())).toJson(format);
}

QJsonValue parseJson(const QByteArray &bytes)
{
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    if (document.isNull())
        return {};
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace rubricator
