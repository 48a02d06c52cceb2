#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/language/language.h"
#include "core/base/literals.h"
#include "core/job/job_file.h"
#include "core/storage/scratch_folder.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <csignal>

namespace shufflescope::cli {
namespace {

enum ExitStatus { Done = 0, JobFailed = 1, Refused = 2, Interrupted = 130 };

struct Command {
    QString name;
    Message description;
    void (*run)(Call &call);
    bool draws = false;
};

std::vector<Command> allCommands()
{
    return {
        {u"run"_s, Message("CommandLine", "Runs a job and writes Hadoop's part files."), runCommand},
        {u"check"_s, Message("CommandLine", "Says what is probably wrong with a job."), checkCommand},
        {u"export"_s, Message("CommandLine", "Writes the result as a table, or the job as a Hadoop project."),
         exportCommand},
        {u"render"_s, Message("CommandLine", "Draws the animation as a picture, slides or a video."), renderCommand,
         true},
        {u"mark"_s, Message("CommandLine", "Marks a folder of students' submissions against an assignment."),
         markCommand},
        {u"worksheet"_s, Message("CommandLine", "Makes worksheets to work by hand, and their answer key."),
         worksheetCommand, true},
    };
}

/// A signal handler can reach nothing but a global.
const Cancellation interruption;

void interrupt(int /*signal*/)
{
    interruption.request();
}

void handleSignals()
{
    std::signal(SIGINT, interrupt);
    std::signal(SIGTERM, interrupt);
#ifdef SIGBREAK
    std::signal(SIGBREAK, interrupt);
#endif
#ifdef SIGXFSZ
    // A file that passes the size limit then fails as on a full disk, and is cleaned up.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

/// Reads only the common options and the command's name, which settle the application and the language.
void parseLoosely(QCommandLineParser &parser, const QStringList &arguments)
{
    addCommonOptions(parser);
    // The options of a command are unknown here; it parses them itself.
    parser.parse(arguments);
}

void installChosenLanguage(const QCommandLineParser &parser)
{
    const QString code = parser.value(u"language"_s);
    const std::optional<Language> chosen = languageWithCode(code);
    installLanguage(chosen.value_or(systemLanguage()));
    if (chosen || !parser.isSet(u"language"_s))
        return;
    QStringList codes;
    for (const Language language : allLanguages)
        codes += codeOf(language);
    throw UsageError{
        Message("CommandLine", "There is no language %1. Choose one of: %2").arg(code).arg(codes.join(u", "))};
}

QString overview()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Message("CommandLine", "Runs MapReduce jobs as Hadoop does. Each command has its own --help.").text());
    for (const Command &command : allCommands()) {
        const bool isFirst = command.run == runCommand;
        parser.addPositionalArgument(command.name, command.description.text(), isFirst ? u"COMMAND JOB"_s : u" "_s);
    }
    addCommonOptions(parser);
    return parser.helpText();
}

[[noreturn]] void refuseWithoutCommand(const QCommandLineParser &parser)
{
    QStringList names;
    for (const Command &command : allCommands())
        names += command.name;
    if (!parser.positionalArguments().isEmpty()) {
        throw UsageError{Message("CommandLine", "There is no command %1. Choose one of: %2")
                             .arg(parser.positionalArguments().front())
                             .arg(names.join(u", "))};
    }
    answerCommonOptions(parser, overview());
    if (!parser.unknownOptionNames().isEmpty())
        throw UsageError{Message::verbatim(parser.errorText())};
    throw UsageError{Message("CommandLine", "The command is missing. Choose one of: %1").arg(names.join(u", "))};
}

ExitStatus report(const Error &error)
{
    const QString text = error.text();
    printMessage(text);
    // Hadoop wraps some exceptions in others, and the innermost says most.
    if (!text.contains(error.javaException) && !error.location.place)
        printMessage(Message("CommandLine", "Caused by: %1").arg(error.javaException).text());
    return error.kind == Error::Kind::JobFailed   ? JobFailed
           : error.kind == Error::Kind::Cancelled ? Interrupted
                                                  : Refused;
}

ExitStatus execute(const Command &command)
{
    Call call(command.name, command.description, interruption);
    try {
        command.run(call);
        return Done;
    } catch (const Error &error) {
        const ExitStatus status = report(error);
        // The error counts lines within the Java, but here the user edits the whole file.
        const Location &where = error.location;
        if (const qint64 line =
                where.place && where.line > 0 ? lineInJobFile(call.jobPath(), *where.place, where.line) : 0)
            printMessage(Message("CommandLine", "That code is at line %1 of %2.").arg(line).arg(call.jobPath()).text());
        return status;
    }
}

} // namespace

int runCommandLine(int &argc, char **argv)
{
    handleSignals();
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments += QString::fromLocal8Bit(argument);
    QCommandLineParser parser;
    parseLoosely(parser, arguments);

    const std::vector<Command> commands = allCommands();
    const auto command = std::find_if(commands.begin(), commands.end(), [&](const Command &candidate) {
        return candidate.name == parser.positionalArguments().value(0);
    });
    const bool isKnown = command != commands.end();

    std::unique_ptr<QCoreApplication> application;
    if (isKnown && command->draws) {
#ifdef Q_OS_WIN
        // This one needs no desktop either, and only it knows the system's fonts.
        qputenv("QT_QPA_PLATFORM", "windows");
        qputenv("QT_ENABLE_HIGHDPI_SCALING", "0");
#else
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        // Outside a desktop session Qt warns of a missing runtime folder or screen, which drawing does not need.
        QLoggingCategory::setFilterRules(u"default.warning=false\nqt.qpa.*=false"_s);
        application = std::make_unique<QGuiApplication>(argc, argv);
        QLoggingCategory::setFilterRules({});
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    QCoreApplication::setApplicationName(u"shufflescope-cli"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(SHUFFLESCOPE_VERSION));

    try {
        installChosenLanguage(parser);
        removeAbandonedScratch();
        if (!isKnown)
            refuseWithoutCommand(parser);
        return execute(*command);
    } catch (const Answered &) {
        return Done;
    } catch (const UsageError &error) {
        printMessage(error.message.text());
        const QString program = QCoreApplication::applicationName() + (isKnown ? u' ' + command->name : QString());
        printMessage(Message("CommandLine", "For help, run: %1 --help").arg(program).text());
        return Refused;
    } catch (const Error &error) {
        return report(error);
    } catch (const std::bad_alloc &) {
        printMessage(Message("CommandLine", "There is not enough memory.").text());
        return Refused;
    }
}

} // namespace shufflescope::cli
