#include "app/cli/help.h"
#include "core/model/application.h"

#include "core/model/language.h"
#include <QGuiApplication>
#include <QMessageLogContext>
#include <QTextStream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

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

Report runCommand(const Command &command, const QStringList &arguments, bool &json)
{
    QCommandLineParser parser;
    parser.addOptions(optionsOf(command));
    if (!parser.parse(arguments))
        throw Error(parser.errorText(), Error::Usage);
    if (parser.isSet("help")) {
        json = false;
        return {.text = helpFor(command)};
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
    if (json || name == u"--man-page") // some names in the JSON are keys to a script
        setLanguage(allLanguages().front());
    const Result<Report> report = attempt([&]() -> Report {
        for (const Command &command : allCommands()) {
            if (command.name == name)
                return runCommand(command, arguments.sliced(1), json);
        }
        json = false;
        const QString overview = overviewOf(allCommands());
        if (name == u"--man-page")
            return {.text = manualOf(allCommands())};
        if (name == u"--help" || name == u"-h" || name == u"help")
            return {.text = overview};
        if (name == u"--version")
            return {.text = "Rubricator " + QCoreApplication::applicationVersion()};
        throw Error(name.isEmpty() ? overview : Tr::tr("There is no command “%1”.\n\n%2").arg(name, overview),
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
#if defined(Q_OS_WIN)
    SetConsoleOutputCP(CP_UTF8);
#elif defined(Q_OS_MACOS)
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1"); // keeps it out of the Dock
#else
    // Drawing text needs fonts, and so a platform, but no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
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
