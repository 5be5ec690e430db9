#include "core/providers/dialect.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QDateTime>

namespace rubricator {

namespace {

std::optional<std::chrono::milliseconds> waitHint(const HttpResponse &response)
{
    using std::chrono::milliseconds;
    const auto header = [&](const char *name) { return QString::fromLatin1(response.headers.value(name)); };
    const auto bounded = [](double wait) { return milliseconds(qint64(std::clamp(wait, 0.0, 86'400'000.0))); };
    if (const auto wait = parseNumber(header("retry-after-ms")))
        return bounded(*wait);
    if (const auto seconds = parseNumber(header("retry-after")))
        return bounded(*seconds * 1000);
    if (const auto date = QDateTime::fromString(header("retry-after").replace("GMT", "+0000"), Qt::RFC2822Date);
        date.isValid())
        return bounded(double(QDateTime::currentDateTimeUtc().msecsTo(date)));
    return {};
}

} // namespace

const Dialect &dialectOf(Provider provider)
{
    switch (provider) {
    case Provider::OpenAi: break;
    }
    return openAiDialect();
}

QUrl baseUrlOf(const Endpoint &endpoint)
{
    const QString address = endpoint.baseUrl.trimmed();
    QUrl url(address.isEmpty() ? dialectOf(endpoint.provider).defaultBaseUrl() : address);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        throw Error(
            Tr::tr("“%1” is not a server address. It should look like https://api.example.com/v1.").arg(address));
    if (!url.userInfo().isEmpty())
        throw Error(Tr::tr("Take the name and password out of the server address: it is saved in the project file."));
    return url;
}

QUrl urlBelow(const Endpoint &endpoint, const QString &path)
{
    QUrl url = baseUrlOf(endpoint);
    QString base = url.path();
    while (base.endsWith(u'/'))
        base.chop(1);
    url.setPath(base.endsWith(path) ? base : base + path);
    return url;
}

Fault faultOfStatus(const HttpResponse &response, const QString &detail)
{
    const int status = response.status;
    const auto fault = [&](Fault::Action action, const QString &advice) {
        const QString said = detail.isEmpty() ? Tr::tr("HTTP %1").arg(status)
                                              : Tr::tr("HTTP %1: %2").arg(status).arg(excerpt(detail, 400));
        return Fault{.action = action,
                     .message = Tr::tr("%1 (%2)").arg(advice, said),
                     .throttled = status == 429,
                     .wait = waitHint(response)};
    };
    if (status >= 300 && status < 400)
        return fault(
            Fault::PauseRun,
            Tr::tr("The server points to another address, “%1”. If you trust it, enter it as the server address.")
                .arg(QString::fromUtf8(response.headers.value("location"))));
    if (status == 401 || status == 403)
        return fault(Fault::PauseRun, Tr::tr("The server did not accept the API key. Enter a valid key and continue."));
    if (status == 402 && !waitHint(response))
        return fault(Fault::PauseRun, Tr::tr("The account is out of credit. Add some and continue."));
    if (status == 404 || status == 405)
        return fault(Fault::PauseRun, Tr::tr("The server does not know this model or address. Check both."));
    if (status == 413)
        return fault(Fault::FailItem, Tr::tr("The item is too large for the model."));
    if (status == 429 || status == 402)
        return fault(Fault::Retry, Tr::tr("The server asks for fewer calls."));
    if (status == 408 || status == 409 || (status >= 500 && status != 501))
        return fault(Fault::Retry, Tr::tr("The server had a problem."));
    return fault(Fault::PauseRun, Tr::tr("The server refused the request. Check the model's settings."));
}

} // namespace rubricator
