#include "ui/author/criteria_model.h"

#include "core/lint/wording_checks.h"
#include "core/model/text.h"
#include "core/scoring/score.h"

#include <QMimeData>
#include <QModelIndexList>

namespace rubricator {

namespace {

QString criteriaMimeType()
{
    return "application/x-rubricator-criteria";
}

} // namespace

void CriteriaModel::setRubric(FullRubric rubric)
{
    beginResetModel();
    m_rubric = std::move(rubric);
    measure();
    const size_t count = m_rubric.criteria.size();
    m_children.assign(count + 1, {});
    m_rows.resize(count);
    m_indexOf.clear();
    for (size_t i = 0; i < count; ++i) {
        const int parent = m_outline.nodes[i].parent;
        std::vector<size_t> &siblings = m_children[parent < 0 ? count : size_t(parent)];
        m_rows[i] = int(siblings.size());
        siblings.push_back(i);
        m_indexOf.insert(m_rubric.criteria[i].id, i);
    }
    endResetModel();
}

bool CriteriaModel::update(const std::vector<Criterion> &changed)
{
    const auto staysPut = [&](const Criterion &now) {
        const QModelIndex at = indexOf(now.id);
        return at.isValid() && criterion(at).parent == now.parent && criterion(at).position == now.position;
    };
    if (!std::ranges::all_of(changed, staysPut))
        return false;
    for (const Criterion &now : changed)
        m_rubric.criteria[m_indexOf[now.id]] = now;
    measure();
    for (const Criterion &now : changed)
        emit dataChanged(indexOf(now.id), indexOf(now.id, ShareColumn));
    return true;
}

void CriteriaModel::setRewordings(const QHash<qint64, Rewording> &rewordings)
{
    m_rewordings = rewordings;
}

bool CriteriaModel::setProblems(const std::vector<Problem> &problems)
{
    QHash<Id<Criterion>, QStringList> marks;
    for (const Problem &problem : problems) {
        const QString mark =
            problem.reviewer.isEmpty() ? displayName(problem.check) : Tr::tr("A model proposes a change");
        if (!problem.dismissed && !marks[problem.criterion].contains(mark))
            marks[problem.criterion].append(mark);
    }
    return std::exchange(m_marks, marks) != marks;
}

void CriteriaModel::measure()
{
    m_outline = Outline::of(m_rubric.criteria);
    m_shares = effectiveWeights(m_outline, m_rubric.rubric.rule, m_rubric.rubric.categoryWeights);
}

QModelIndex CriteriaModel::indexOf(Id<Criterion> id, int column) const
{
    const auto found = m_indexOf.constFind(id);
    return found == m_indexOf.cend() ? QModelIndex() : createIndex(m_rows[*found], column, quintptr(*found));
}

bool CriteriaModel::hasWeight(const QModelIndex &index) const
{
    return m_rubric.rubric.rule == Rule::Tree || m_children[index.internalId()].empty();
}

QStringList CriteriaModel::notices(const QModelIndex &index) const
{
    QStringList found;
    if (const auto stale = m_rewordings.constFind(criterion(index).id.value); stale != m_rewordings.cend())
        found.append(Tr::tr("%Ln grade(s) out of date", nullptr, stale->verdicts));
    if (m_rubric.rubric.rule == Rule::Points && hasWeight(index) && std::abs(criterion(index).weight) > 10)
        found.append(Tr::tr("Outside the usual -10 to 10"));
    return found + m_marks.value(criterion(index).id);
}

const std::vector<size_t> &CriteriaModel::childrenOf(const QModelIndex &parent) const
{
    return parent.isValid() ? m_children[parent.internalId()] : m_children.back();
}

QModelIndex CriteriaModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(childrenOf(parent)[size_t(row)]))
                                         : QModelIndex();
}

QModelIndex CriteriaModel::parent(const QModelIndex &child) const
{
    const int above = child.isValid() ? m_outline.nodes[child.internalId()].parent : -1;
    return above < 0 ? QModelIndex() : createIndex(m_rows[size_t(above)], 0, quintptr(above));
}

int CriteriaModel::rowCount(const QModelIndex &parent) const
{
    return parent.column() > 0 ? 0 : int(childrenOf(parent).size());
}

QVariant CriteriaModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Criterion &shown = criterion(index);
    switch (index.column()) {
    case TextColumn: return wording(shown);
    case WeightColumn: return hasWeight(index) ? signedNumber(shown.weight) : QString();
    case CategoryColumn:
        return m_children[index.internalId()].empty() ? displayName(shown.category) : Tr::tr("Heading");
    default: return share(index) > 0 && share(index) < 0.0005 ? u'<' + percent(0.001) : percent(share(index));
    }
}

QVariant CriteriaModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role == Qt::ToolTipRole && section == ShareColumn)
        return Tr::tr("How much of the whole rubric's weight rests on each criterion");
    return role == Qt::DisplayRole
               ? QStringList{Tr::tr("Criterion"), Tr::tr("Weight"), Tr::tr("Category"), Tr::tr("Share")}.value(section)
               : QVariant();
}

Qt::ItemFlags CriteriaModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index) | Qt::ItemIsDropEnabled |
           (index.isValid() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QStringList CriteriaModel::mimeTypes() const
{
    return {criteriaMimeType()};
}

QMimeData *CriteriaModel::mimeData(const QModelIndexList &indexes) const
{
    CriterionIds ids;
    for (const QModelIndex &each : indexes)
        ids.push_back(criterion(each).id);
    const FullRubric part{m_rubric.rubric, withDescendants(m_rubric.criteria, ids)};
    auto *data = new QMimeData;
    data->setData(criteriaMimeType(), jsonBytes(freeze(part)));
    data->setText(criteriaAsLines(part.criteria));
    return data;
}

std::vector<Criterion> CriteriaModel::criteriaIn(const QMimeData &data, Rule rule)
{
    if (data.hasFormat(criteriaMimeType()))
        return thaw(parseJson(data.data(criteriaMimeType())).toObject()).criteria;
    return criteriaFromPaste(data.text(), rule);
}

bool CriteriaModel::dropMimeData(const QMimeData *data, Qt::DropAction, int row, int, const QModelIndex &parent)
{
    CriterionIds ids;
    std::ranges::transform(criteriaIn(*data, m_rubric.rubric.rule), std::back_inserter(ids), &Criterion::id);
    const std::vector<size_t> &siblings = childrenOf(parent);
    const size_t before = row < 0 ? siblings.size() : std::min(size_t(row), siblings.size());
    emit dropped(ids, {parent.isValid() ? criterion(parent).id : Id<Criterion>(),
                       before == 0 ? Id<Criterion>() : m_rubric.criteria[siblings[before - 1]].id});
    return false; // or the view would go on to remove the rows
}

} // namespace rubricator
