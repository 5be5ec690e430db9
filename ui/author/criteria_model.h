#pragma once

#include "core/lint/problem.h"
#include "core/project/authoring/revisions.h"
#include "core/project/authoring/rubric_edits.h"

#include <QAbstractItemModel>
#include <QMimeData>
#include <QModelIndexList>

namespace rubricator {

/// A rubric as a tree. It only shows: edits go to the project, and come back through setRubric() and update().
class CriteriaModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { TextColumn, WeightColumn, CategoryColumn, ShareColumn, ColumnCount };
    using QAbstractItemModel::QAbstractItemModel;

    void setRubric(FullRubric rubric);
    /// False, with nothing changed, when one of them is new or has moved.
    bool update(const std::vector<Criterion> &changed);
    void setRewordings(const QHash<qint64, Rewording> &rewordings);
    /// False when the marks on the rows stay the same.
    bool setProblems(const std::vector<Problem> &problems);

    const FullRubric &rubric() const { return m_rubric; }
    const Outline &outline() const { return m_outline; }
    const Criterion &criterion(const QModelIndex &index) const { return m_rubric.criteria[index.internalId()]; }
    QModelIndex indexOf(Id<Criterion> id, int column = TextColumn) const;
    double share(const QModelIndex &index) const { return m_shares[index.internalId()]; }
    /// False for a group under a rule that takes groups as mere headings.
    bool hasWeight(const QModelIndex &index) const;
    /// Things about a row that need the author's attention.
    QStringList notices(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    /// For dragging and for the clipboard: the criteria with all below them, and the same as lines of text.
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;
    static std::vector<Criterion> criteriaIn(const QMimeData &data, Rule rule);

signals:
    void dropped(const rubricator::CriterionIds &ids, rubricator::CriterionPlace place);

private:
    void measure();
    const std::vector<size_t> &childrenOf(const QModelIndex &parent) const;

    FullRubric m_rubric;
    Outline m_outline;
    std::vector<double> m_shares;
    std::vector<std::vector<size_t>> m_children{1}; ///< The last is the top level.
    std::vector<int> m_rows;
    QHash<Id<Criterion>, size_t> m_indexOf;
    QHash<qint64, Rewording> m_rewordings;
    QHash<Id<Criterion>, QStringList> m_marks;
};

} // namespace rubricator
