#include "app/cli/call.h"

#include "app/cli/terminal.h"
#include "core/base/literals.h"

#include <QCoreApplication>

namespace shufflescope::cli {

Call::Call(const QString &command, const Message &description, Cancellation cancellation)
    : m_command(command), m_cancellation(std::move(cancellation))
{
    m_parser.setApplicationDescription(description.text());
}

void Call::addOption(const QStringList &names, const Message &description, const QString &valueName)
{
    m_parser.addOption({names, description.text(), valueName});
}

void Call::takeFolderAfterJob(const Message &description)
{
    m_folderDescription = description;
}

void Call::parse()
{
    m_parser.addPositionalArgument(
        u"JOB"_s, Message("CommandLine", "The job file, or a project's folder, .zip file or .java files.").text(),
        m_command + u" JOB"_s);
    if (m_folderDescription)
        m_parser.addPositionalArgument(u"FOLDER"_s, m_folderDescription->text(), u"FOLDER"_s);
    m_parser.addPositionalArgument(u"ARGUMENT"_s,
                                   Message("CommandLine", "For a project's main method. The default is: in out").text(),
                                   u"[-- ARGUMENT...]"_s);
    addCommonOptions(m_parser);
    const QStringList all = QCoreApplication::arguments();
    // Before the job, `--` only says that no more options follow.
    const qsizetype dashes = all.indexOf(u"--"_s);
    if (dashes >= 0 && m_parser.parse(all.first(dashes)) && m_parser.positionalArguments().size() > 1)
        m_programArguments = all.sliced(dashes + 1);
    else if (!m_parser.parse(all))
        throw UsageError{Message::verbatim(m_parser.errorText())};
    answerCommonOptions(m_parser, m_parser.helpText());

    // The first is the command itself.
    if (m_parser.positionalArguments().size() < 2)
        throw UsageError{Message("CommandLine", "The job file is missing.")};
    m_jobPaths = m_parser.positionalArguments().sliced(1);
    if (m_folderDescription && m_jobPaths.size() == 1)
        throw UsageError{Message("CommandLine", "The folder is missing. Name it after the job.")};
    if (m_folderDescription)
        m_jobPaths.removeLast();
}

QString Call::requiredValue(const QString &option) const
{
    if (value(option).isEmpty())
        throw UsageError{Message("CommandLine", "The option --%1 must be given, with a value.").arg(option)};
    return value(option);
}

void addCommonOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {u"language"_s, Message("CommandLine", "The language: en, zh_CN or zh_TW.").text(), u"CODE"_s},
        {{u"h"_s, u"help"_s}, Message("CommandLine", "Shows this help.").text()},
        {{u"v"_s, u"version"_s}, Message("CommandLine", "Shows the version.").text()},
    });
}

void answerCommonOptions(const QCommandLineParser &parser, const QString &help)
{
    if (parser.isSet(u"version"_s))
        printResult(QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion());
    else if (parser.isSet(u"help"_s))
        printResult(help.trimmed());
    else
        return;
    throw Answered{};
}

} // namespace shufflescope::cli
