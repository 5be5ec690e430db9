#include "app/cli/command.h"
#include "core/store/census.h"
#include "core/store/project_file.h"

namespace rubricator {

namespace {

Report runInfo(const Arguments &arguments)
{
    const Census census = orThrow(arguments.openProject()->read(takeCensus));
    QJsonObject json = toJson(census).toObject();
    json.insert("format_version", formatVersion);
    std::vector<QStringList> rows{{"format_version", QString::number(formatVersion)}};
    Census::fields(
        census, [&](const char *name, qint64 count) { rows.push_back({QLatin1String(name), QString::number(count)}); });
    return {json, tableText(rows)};
}

} // namespace

Command infoCommand()
{
    return {"info", Tr::tr("Count what a project holds."), "info study.rubricator --json", {}, {}, runInfo};
}

} // namespace rubricator
