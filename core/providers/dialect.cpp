#include "core/providers/dialect.h"

#include "core/model/error.h"
#include "core/model/secrets.h"

#include <QRegularExpression>

namespace rubricator {

const Dialect &dialectOf(Provider provider)
{
    return std::array{openAiDialect, azureDialect, anthropicDialect, geminiDialect, ollamaDialect}.at(
        size_t(provider))();
}

QUrl baseUrlOf(const Endpoint &endpoint)
{
    const QString address = endpoint.baseUrl.trimmed();
    QUrl url(address.isEmpty() ? dialectOf(endpoint.provider).defaultBaseUrl() : address);
    if (url.isEmpty() && address.isEmpty())
        throw Error(Tr::tr("Enter the server's address."));
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        throw Error(Tr::tr("“%1” is not a server address. It should look like https://api.example.com/v1.")
                        .arg(withoutSecrets(address)));
    if (!url.userInfo().isEmpty())
        throw Error(Tr::tr("Take the name and password out of the server address: it is saved in the project file."));
    return url;
}

QUrl urlBelow(const Endpoint &endpoint, const QString &path)
{
    QUrl url = baseUrlOf(endpoint);
    QString base = url.path();
    // People paste the whole address of the chat call.
    base.remove(QRegularExpression("(/chat/completions|/messages|/api/chat)?/*$"));
    url.setPath(base + path.section(u'?', 0, 0));
    if (path.contains(u'?'))
        url.setQuery(path.section(u'?', 1));
    return url;
}

QByteArray requestBody(QJsonObject body, const Endpoint &endpoint, const QByteArray &schema)
{
    for (auto field = endpoint.extra.begin(); field != endpoint.extra.end(); ++field) {
        body.insert(field.key(), field->isObject()
                                     ? QJsonValue(merged(body.value(field.key()).toObject(), field->toObject()))
                                     : QJsonValue(*field));
    }
    QByteArray bytes = jsonBytes(body);
    // No text can pass for the slot: it stands under a key that only a dialect writes.
    static const QByteArray slot = R"(":"\u0001schema")";
    for (const char *key : {"\"schema", "\"format", "\"responseJsonSchema"}) {
        if (const qsizetype at = bytes.indexOf(key + slot); at >= 0)
            return bytes.replace(at + qsizetype(qstrlen(key)) + 2, slot.size() - 2, schema);
    }
    return bytes;
}

QStringList textsOf(const QJsonValue &list, QStringView key)
{
    QStringList texts;
    for (const QJsonValue item : list.toArray())
        texts.append(item[key].toString());
    return texts;
}

} // namespace rubricator
