#include "core/store/table.h"

#include "core/model/job.h"
#include "core/model/matching.h"
#include "core/model/perturbation.h"
#include "core/model/quiz.h"
#include "core/model/review.h"
#include "core/model/team.h"
#include "core/model/text.h"
#include "core/model/verdict.h"
#include "core/store/database.h"
#include "core/store/store.h"

#include <QMetaType>

// Every stored entity, each after those it refers to.
// clang-format off
#define RUBRICATOR_ENTITIES(X) \
    X(Batch) X(Setting) X(Rater) X(Task) X(Response) X(Rubric) X(Criterion) X(Revision) X(Verdict) X(Rating) \
    X(Equivalence) X(Design) X(Label) X(Finding) X(Box) X(Perturbation) X(Ruling) X(Review) X(Dismissal) X(Link) \
    X(Matching) X(Embedding) X(RubricChoice) X(Preference) X(Adjudication) X(JudgePrompt) X(RemoteBatch) X(Quiz) \
    X(QuizAnswer) X(Rationale) X(Assignment) X(Gold) X(Approval) X(Comment) X(Profile) X(Job) X(JobItem)
// clang-format on

namespace rubricator {

namespace {

/// The fields, and then the derived columns that let a scan skip the texts.
template <class T> void visitColumns(const T &value, auto &&visit)
{
    T::fields(value, visit);
    if constexpr (requires { digestOf(value); })
        visit("digest", digestOf(value));
    if constexpr (std::is_same_v<T, Response>)
        visit("length", wellFormed(value.text).toUcs4().size());
}

template <class T> QVariantList valuesOf(const T &value)
{
    QVariantList values;
    values.reserve(20);
    visitColumns(value, [&](const char *, const auto &field) { values.append(toSql(field)); });
    return values;
}

template <class T> T recordOf(qint64 id, const auto &row, int index)
{
    T value;
    value.id = {id};
    T::fields(value, [&]<class Field>(const char *, Field &field) { field = column<Field>(row, index++); });
    return value;
}

Table makeTable(const QString &name, const QStringList &columns, qsizetype fieldCount)
{
    Table table{name, QStringList{"batch", "deleted"} + columns, Table::firstField + fieldCount};
    QStringList updates;
    for (const QString &each : std::as_const(table.columns))
        updates.append(each + " = excluded." + each);
    table.selectLive = QString("SELECT id, %1 FROM live_%2 ").arg(columns.first(fieldCount).join(", "), name);
    table.selectRow = QString("SELECT %1 FROM %2 WHERE id = ?").arg(table.columns.join(", "), name);
    table.upsert =
        QString("INSERT INTO %1 (%2, id) VALUES (%3?) ON CONFLICT (id) DO UPDATE SET %4")
            .arg(name, table.columns.join(", "), QString("?, ").repeated(table.columns.size()), updates.join(", "));
    return table;
}

template <class T> const Table &tableOf()
{
    static const Table table = [] {
        const T sample;
        QStringList columns;
        qsizetype fieldCount = 0;
        visitColumns(sample, [&](const char *name, const auto &) { columns.append(QLatin1String(name)); });
        T::fields(sample, [&](const char *, const auto &) { ++fieldCount; });
        Table made = makeTable(QLatin1String(T::entity), columns, fieldCount);
        T::fields(sample, [&]<class Field>(const char *name, const Field &) {
            if constexpr (!std::is_same_v<Field, QString>) {
                if (const QVariant stored = toSql(Field());
                    stored.typeId() == QMetaType::QString && !std::is_enum_v<Field>)
                    made.jsonColumns.append(QLatin1String(name));
            }
        });
        made.derive = [](qint64 id, const QVariantList &fields) {
            return valuesOf(recordOf<T>(id, KeptRow{fields}, 0));
        };
        return made;
    }();
    return table;
}

} // namespace

template <class T> std::vector<T> Store::select(const QString &clause, const QVariantList &arguments)
{
    std::vector<T> found;
    m_database->each(tableOf<T>().selectLive + clause, arguments,
                     [&](const Row &row) { found.push_back(recordOf<T>(row.integer(0), row, 1)); });
    return found;
}

template <class T> std::optional<T> Store::find(Id<T> id)
{
    std::vector<T> found = select<T>("WHERE id = ?", {id.value});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

template <class T> void Store::put(const T &value)
{
    write(tableOf<T>(), value.id.value, valuesOf(value));
}

template <class T> void Store::remove(Id<T> id)
{
    markDeleted(tableOf<T>(), id.value);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define RUBRICATOR_INSTANTIATE(T)                                                                                      \
    template std::vector<T> Store::select(const QString &, const QVariantList &);                                      \
    template std::optional<T> Store::find(Id<T>);                                                                      \
    template void Store::put(const T &);                                                                               \
    template void Store::remove(Id<T>);
#define RUBRICATOR_TABLE(T) &tableOf<T>(),
// NOLINTEND(bugprone-macro-parentheses)

RUBRICATOR_ENTITIES(RUBRICATOR_INSTANTIATE)

const std::vector<const Table *> &allTables()
{
    static const std::vector<const Table *> tables{RUBRICATOR_ENTITIES(RUBRICATOR_TABLE)};
    return tables;
}

const Table &tableNamed(const QString &name)
{
    const auto found = std::ranges::find(allTables(), name, &Table::name);
    if (found == allTables().end())
        throw Error(Tr::tr("The change log names an unknown table, “%1”.").arg(name), Error::Damaged);
    return **found;
}

} // namespace rubricator
