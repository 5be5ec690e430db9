#include "app/cli/help.h"

#include "core/model/application.h"

namespace rubricator {

namespace {

QString usageOf(const Command &command)
{
    return QString("rubricator-cli %1 PROJECT %2 [options]").arg(command.name, command.operands).simplified();
}

QString flagOf(const QCommandLineOption &option)
{
    return "--" + option.names().back() + u' ' + option.valueName();
}

QString roffLine(QString text)
{
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\n', u' ') + u'\n';
}

} // namespace

QList<QCommandLineOption> optionsOf(const Command &command)
{
    return command.options + QList<QCommandLineOption>{{"json", Tr::tr("Print one JSON object.")},
                                                       {QStringList{"h", "help"}, Tr::tr("Show this help.")}};
}

QString overviewOf(const std::vector<Command> &commands)
{
    std::vector<QStringList> rows;
    rows.reserve(commands.size());
    for (const Command &command : commands)
        rows.push_back({"  " + command.name, command.summary});
    return Tr::tr("Usage: rubricator-cli COMMAND PROJECT [options]\n\n%1\n\nEach command has --help, for example: "
                  "rubricator-cli import --help")
               .arg(tableText(rows)) +
           u'\n' + Tr::tr("To save the log for a report of a problem: rubricator-cli --report-problem PATH");
}

QString helpFor(const Command &command)
{
    std::vector<QStringList> rows;
    for (const QCommandLineOption &option : optionsOf(command))
        rows.push_back({"  " + flagOf(option), option.description()});
    return Tr::tr("Usage: %1\n\n%2\n\n%3\n\nExample:\n  rubricator-cli %4")
        .arg(usageOf(command), command.summary, tableText(rows), command.example);
}

QString manualOf(const std::vector<Command> &commands)
{
    QString page = QString::fromUtf8(resource("manual/rubricator-cli.1"));
    QString sections;
    for (const Command &command : commands) {
        sections += ".SS\n" + roffLine(usageOf(command)) + roffLine(command.summary);
        for (const QCommandLineOption &option : command.options)
            sections += ".TP\n.B\n" + roffLine(flagOf(option)) + roffLine(option.description());
        sections += ".PP\n" + roffLine("Example: rubricator-cli " + command.example);
    }
    return page.replace("@commands@\n", sections).trimmed();
}

} // namespace rubricator
