#pragma once

#include <QMap>
#include <QStringList>

namespace rubricator {

/// A part that a table's column can play in a format.
struct ColumnRole {
    QString key;
    QString title;
    QStringList headers; ///< The names that it is known by, in lower case and without spaces or punctuation.
    bool many = false;
};

/// How to read a table. With no columns, the format guesses them.
struct TableMapping {
    QMap<QString, QStringList> columns; ///< By role.
    QStringList missing;                ///< Cells that mean "no answer", besides blank and N/A.
    std::optional<std::pair<double, double>>
        scale; ///< Of the overall ratings; by default the narrowest usual one that holds them.

    std::optional<std::pair<double, double>> criterionScale;
    // These are guessed by default.
    QString sheet;
    std::optional<qint64> headerLine; ///< 0 for none.
    QString encoding;

    QString first(const QString &role) const { return columns.value(role).value(0); }
    QString roleOf(const QString &column) const;
    /// "Task: prompt; Criterion: a, b"
    QString describe(const std::vector<ColumnRole> &roles) const;
};

/// From "1,5" or "1 to 5"; nothing when blank. Throws for anything else.
std::optional<std::pair<double, double>> parseScale(const QString &typed);
/// In the form of ColumnRole::headers.
QString headerKey(const QString &header);
/// Gives each role the columns that bear one of its names, the best first.
TableMapping mapByHeaders(const std::vector<ColumnRole> &roles, const QStringList &header);
/// Throws when no column is chosen, or several for a role that takes one.
void checkMapping(const TableMapping &mapping, const std::vector<ColumnRole> &roles);
/// Spells the columns as the header does. Throws, listing the header, for one that it lacks.
void resolveColumns(TableMapping &mapping, const QStringList &header);

} // namespace rubricator
