#pragma once

#include <QByteArrayList>

#include <functional>
#include <vector>

namespace rubricator {

/// One of our own parsers, for the fuzzer and for the seeded test that stands in for it in CI.
struct Parser {
    QByteArray name;
    QByteArrayList samples; ///< That it reads without complaint.
    /// Any input may make it throw Error, and none may make it do anything worse.
    std::function<void(const QByteArray &)> read;
};

const std::vector<Parser> &allParsers();

} // namespace rubricator
