#pragma once

#include "core/formats/input/field.h"
#include "core/formats/table/mapping.h"
#include "core/formats/table/table_records.h"
#include "core/model/rubric.h"

#include <QHash>

// The columns of a table that has one criterion a row.

namespace rubricator {

std::vector<ColumnRole> rubricRoles();
/// Those, and the columns of one rater's verdict on one response.
std::vector<ColumnRole> resultRoles();
/// By the headers. A column headed "3" or "Level 3" describes that level.
TableMapping guessRubricColumns(const std::vector<ColumnRole> &roles, const TablePreview &preview);
/// For cells with no header that names them: by what each column holds.
TableMapping guessRubricColumnsByContent(const TablePreview &preview);

/// One row of such a table.
class RubricRow
{
public:
    RubricRow(const Field &row, const TableMapping &mapping) : m_row(row), m_mapping(mapping) {}

    /// Not present() when no column has the role.
    Field operator[](const QString &role) const;
    QString text(const QString &role) const { return (*this)[role].textOr().trimmed(); }
    /// The sum that people put below their weights.
    bool isTotal() const;
    /// Without its place. Throws, naming the cell.
    Criterion criterion(Rule rule) const;
    /// The groups that it is in, the outermost first.
    std::vector<Criterion> groups() const;

private:
    std::vector<Level> levels() const;

    const Field &m_row;
    const TableMapping &m_mapping;
};

/// Builds a rubric from rows whose groups may come in any order.
class RubricFromRows
{
public:
    /// Throws, and then adds nothing. Returns the criterion's id until finish() renumbers it.
    Id<Criterion> add(const RubricRow &row, Rule rule);
    /// In reading order, with their earlier ids as their `origin`.
    std::vector<Criterion> finish() const;

private:
    std::vector<Criterion> m_criteria;
    QHash<std::pair<qint64, QString>, Id<Criterion>> m_groups;
};

inline constexpr QStringView groupSeparator = u" › ";

/// Cells copied from a spreadsheet. Nothing when the text is plain lines; throws for a bad cell.
std::optional<std::vector<Criterion>> criteriaFromCells(const QString &text, Rule rule);

} // namespace rubricator
