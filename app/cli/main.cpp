#include "app/cli/command.h"
#include "core/model/application.h"

#include <QGuiApplication>
#include <QMessageLogContext>
#include <QTextStream>

namespace rubricator {

namespace {

std::vector<Command> allCommands()
{
    return {importCommand(),  exportCommand(), infoCommand(),      scoreCommand(),     judgeCommand(),
            respondCommand(), rewardCommand(), judgesCommand(),    modelsCommand(),    markCommand(),
            lintCommand(),    draftCommand(),  compareCommand(),   calibrateCommand(), agreementCommand(),
            perturbCommand(), flawsCommand(),  benchmarkCommand(), labelCommand(),     reasonCommand(),
            reserveCommand(), assignCommand(), handInCommand(),    mergeCommand(),     conflictsCommand(),
            teamCommand(),    reviewCommand(), activityCommand(),  checkCommand(),     backupCommand(),
            backupsCommand(), eraseCommand(),  demoCommand()};
}

QString overview()
{
    std::vector<QStringList> rows;
    for (const Command &command : allCommands())
        rows.push_back({"  " + command.name, command.summary});
    return Tr::
        tr("Usage: rubricator-cli COMMAND PROJECT [options]\n\n%1\n\nEach command has --help, for example: rubricator-cli import --help")
            .arg(tableText(rows));
}

QString helpFor(const Command &command, const QList<QCommandLineOption> &options)
{
    std::vector<QStringList> rows;
    for (const QCommandLineOption &option : options)
        rows.push_back({"  --" + option.names().back() + u' ' + option.valueName(), option.description()});
    const QString usage =
        QString("rubricator-cli %1 PROJECT %2 [options]").arg(command.name, command.operands).simplified();
    return Tr::tr("Usage: %1\n\n%2\n\n%3\n\nExample:\n  rubricator-cli %4")
        .arg(usage, command.summary, tableText(rows), command.example);
}

Report runCommand(const Command &command, const QStringList &arguments, bool &json)
{
    const QList<QCommandLineOption> options =
        command.options + QList<QCommandLineOption>{{"json", Tr::tr("Print one JSON object.")},
                                                    {QStringList{"h", "help"}, Tr::tr("Show this help.")}};
    QCommandLineParser parser;
    parser.addOptions(options);
    if (!parser.parse(arguments))
        throw Error(parser.errorText(), Error::Usage);
    if (parser.isSet("help")) {
        json = false;
        return {.text = helpFor(command, options)};
    }
    const qsizetype given = parser.positionalArguments().size();
    const qsizetype needed = command.operands.isEmpty() ? 1 : 2;
    if (given < needed || (given > needed && !command.operands.endsWith(u"...")))
        throw Error(Tr::tr("“%1” takes %2.").arg(command.name, ("PROJECT " + command.operands).trimmed()),
                    Error::Usage);
    return command.run(Arguments(parser));
}

int runCommandLine(const QStringList &arguments)
{
    const QString name = arguments.value(1);
    bool json = arguments.contains(u"--json");
    const Result<Report> report = attempt([&]() -> Report {
        for (const Command &command : allCommands()) {
            if (command.name == name)
                return runCommand(command, arguments.sliced(1), json);
        }
        json = false;
        if (name == u"--help" || name == u"-h" || name == u"help")
            return {.text = overview()};
        if (name == u"--version")
            return {.text = "Rubricator " + QCoreApplication::applicationVersion()};
        throw Error(name.isEmpty() ? overview() : Tr::tr("There is no command “%1”.\n\n%2").arg(name, overview()),
                    Error::Usage);
    });

    if (report && report->printed)
        return report->exitCode;
    QTextStream out(stdout);
    if (json)
        out << jsonBytes(report ? report->json : QJsonObject{{"error", report.error().message}}) << '\n';
    else if (report)
        out << report->text << '\n';
    if (report)
        return report->exitCode;
    printToStandardError(report.error().message);
    return report.error().kind == Error::Usage ? ExitUsage : ExitFailed;
}

} // namespace

} // namespace rubricator

int main(int argc, char **argv)
{
    // Drawing text needs fonts, and so a platform, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt remarks on a missing desktop session, which is normal here.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
            if (!text.startsWith(u"QStandardPaths:"))
                usual(type, context, text);
        });
    const QGuiApplication application(argc, argv);
    rubricator::setUpApplication();
    return rubricator::runCommandLine(QCoreApplication::arguments());
}
