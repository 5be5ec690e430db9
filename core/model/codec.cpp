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

QJsonObject merged(QJsonObject base, const QJsonObject &over)
{
    if (base.isEmpty())
        return over;
    for (auto member = over.begin(); member != over.end(); ++member)
        base.insert(member.key(), *member);
    return base;
}

} // namespace rubricator
