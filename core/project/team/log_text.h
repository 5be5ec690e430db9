#pragma once

// The change log's tables, columns and values, in words that people know.
#include "core/model/merging.h"
#include "core/project/project.h"

#include <QVariant>

namespace rubricator {

struct LoggedChange;

QString entityName(const QString &entity);
/// "Criterion · Wording"
QString fieldTitle(const QString &entity, const QString &field);
QString valueText(Store &store, const QString &entity, const QString &field, const QVariant &value);

/// "Ada and Ben", or for a version that nobody wrote, why it is there.
QString authorsText(const Conflict::Version &version);

/// Answers and sources are not spelt out, so it keeps raters blind.
QString changeText(Store &store, const LoggedChange &change);

} // namespace rubricator
