#pragma once

#include "core/model/design.h"
#include "core/store/store.h"

#include <QTemporaryDir>

namespace rubricator {

struct Table;

/// The batch of the rows that a project has lent to an assignment. Their values never replace the project's own.
constexpr qint64 lentBatch = -1;
/// In an assignment, the hidden batch of the items that have since been taken away from the person.
constexpr qint64 withdrawnBatch = -2;

/// Throws for a change to a lent row that only the lead may make: to a stand-in, or one that takes an item away.
void guardLentRow(Store &store, const Table &table, qint64 row, const QString &field, Id<Rater> editor);
QString instructionsKey(Id<Rater> person);

/// Writes assignment files. Each is built up from an empty project, so nothing else is in it, not even in free pages.
class Lender
{
public:
    /// `flatten` gives a design as one picture. The store is not inside a snapshot or a write.
    Lender(Store &store, std::function<QByteArray(const Design &)> flatten);

    /// With all of the person's items, and their own work on them. Nothing is at `path` yet.
    void write(Id<Rater> person, const QString &path);

private:
    void chooseRows(Id<Rater> person);
    void standIn(qint64 row, const QString &field, const QVariant &value);
    void flattenDesigns();
    void renameTellingFiles();
    void copyRows(Id<Rater> person);

    Store &m_store;
    std::function<QByteArray(const Design &)> m_flatten;
    QTemporaryDir m_scratch;
};

} // namespace rubricator
