#pragma once

#include <QtGlobal>

/// Input past these sizes is refused at once. docs/formats.md lists them for users.
namespace rubricator::limits {

constexpr qint64 megabyte = qint64(1024) * 1024;
constexpr qint64 fileBytes = 4096 * megabyte;
constexpr qint64 documentBytes = 512 * megabyte;
constexpr qint64 recordBytes = 16 * megabyte;
constexpr qint64 replyBytes = 16 * megabyte;
constexpr qint64 imagePixels = 200'000'000;
constexpr int nesting = 64;
constexpr int columns = 16'384;
constexpr int criteria = 100'000;

} // namespace rubricator::limits
