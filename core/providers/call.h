#pragma once

#include "core/model/job.h"

#include <QByteArray>
#include <QHash>
#include <QList>

#include <chrono>

namespace rubricator {

/// What a model is asked, before any provider's dialect.
struct Prompt {
    /// Text, or an image when `mimeType` is set.
    struct Part {
        QString text;
        QByteArray image;
        QString mimeType;
    };

    QString system;
    std::vector<Part> parts; ///< What several calls share comes first, for the providers' prompt caches.
    QByteArray schema;       ///< As text, since QJsonObject would sort the explanation behind the verdict.
    QStringList toEmbed;     ///< With these the rest is unused, and the answer is a JSON list of their vectors.
};

struct Usage {
    qint64 in = 0;
    qint64 out = 0;
};

/// Why a call gave no answer, and what to do about it.
struct Fault {
    enum Action { Retry, FailItem, PauseRun };
    Action action = Retry;
    QString message;
    bool unreachable = false; ///< The server never answered, so other items would fare no better.
    bool throttled = false;
    std::optional<std::chrono::milliseconds> wait; ///< The server's hint.
};

struct Reply {
    QString text;
    std::optional<Fault> fault;
    Usage usage;
    QString raw;
};

struct HttpRequest {
    QUrl url;
    QList<std::pair<QByteArray, QByteArray>> headers;
    QByteArray body; ///< Empty for a GET.
};

struct HttpResponse {
    int status = 0;
    QHash<QByteArray, QByteArray> headers; ///< Names in lower case.
    QByteArray body;
    std::optional<Fault> fault; ///< Set when the exchange itself broke.
};

} // namespace rubricator
