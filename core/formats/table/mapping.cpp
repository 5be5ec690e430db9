#include "core/formats/table/mapping.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QRegularExpression>

namespace rubricator {

QString TableMapping::roleOf(const QString &column) const
{
    const auto found = std::ranges::find_if(columns, [&](const QStringList &names) { return names.contains(column); });
    return found == columns.end() ? QString() : found.key();
}

QString TableMapping::describe(const std::vector<ColumnRole> &roles) const
{
    QStringList parts;
    for (const ColumnRole &role : roles) {
        if (!columns.value(role.key).isEmpty())
            parts.append(Tr::tr("%1: %2").arg(role.title, columns[role.key].join(", ")));
    }
    return parts.join("; ");
}

std::optional<std::pair<double, double>> parseScale(const QString &typed)
{
    static const QRegularExpression ends(R"(^\s*(-?\d+(?:\.\d+)?)\D+?(-?\d+(?:\.\d+)?)\s*$)");
    const QRegularExpressionMatch match = ends.match(typed);
    const std::pair scale(match.captured(1).toDouble(), match.captured(2).toDouble());
    if (typed.trimmed().isEmpty())
        return {};
    if (scale.first >= scale.second)
        throw Error(Tr::tr("A scale is its lowest and its highest number, such as 1,5."), Error::Usage);
    return scale;
}

QString headerKey(const QString &header)
{
    static const QRegularExpression remark(R"((?<=\S)\s*\(.*\)\s*$)"); // "Weight (1 to 10)"
    const QString name = header.normalized(QString::NormalizationForm_KC).toLower().remove(remark);
    QString key;
    for (const QChar c : name) {
        if (c.isLetterOrNumber())
            key += c;
    }
    return key;
}

TableMapping mapByHeaders(const std::vector<ColumnRole> &roles, const QStringList &header)
{
    QStringList keys;
    std::ranges::transform(header, std::back_inserter(keys), headerKey);
    TableMapping mapping;
    for (const ColumnRole &role : roles) {
        for (const QString &name : role.headers) {
            const qsizetype column = keys.indexOf(name);
            if (column >= 0 && mapping.roleOf(header[column]).isEmpty() && !mapping.columns.contains(role.key))
                mapping.columns[role.key].append(header[column]);
        }
    }
    return mapping;
}

void checkMapping(const TableMapping &mapping, const std::vector<ColumnRole> &roles)
{
    if (mapping.columns.isEmpty())
        throw Error(Tr::tr("Say what at least one column holds."));
    for (const ColumnRole &role : roles) {
        if (!role.many && mapping.columns.value(role.key).size() > 1)
            throw Error(Tr::tr("Only one column can be “%1”.").arg(role.title));
    }
}

void resolveColumns(TableMapping &mapping, const QStringList &header)
{
    for (QStringList &names : mapping.columns) {
        for (QString &name : names) {
            const auto column = header.contains(name) ? std::ranges::find(header, name)
                                                      : std::ranges::find(header, headerKey(name), headerKey);
            if (column == header.end())
                throw Error(
                    Tr::tr("There is no column “%1”. The columns are: %2.").arg(name, excerpt(header.join(", "), 400)));
            name = *column;
        }
    }
}

} // namespace rubricator
