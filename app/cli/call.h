#pragma once

#include "core/base/cancellation.h"

#include <QCommandLineParser>

namespace shufflescope::cli {

/// A bad call. The exit status is 2, and the message points to --help.
struct UsageError {
    Message message;
};

/// The call asked for --help or --version, and has had its answer.
struct Answered {};

/// The arguments of one command, all of which take a job file or a project's sources. The language is already
/// installed.
class Call {
public:
    Call(const QString &command, const Message &description, Cancellation cancellation);

    /// An option with a `valueName` takes a value: addOption({u"o"_s, u"output"_s}, Message(...), u"DIR"_s).
    void addOption(const QStringList &names, const Message &description, const QString &valueName = {});
    /// For a command whose last argument is a folder, and not part of the job.
    void takeFolderAfterJob(const Message &description);
    /// Throws UsageError or Answered.
    void parse();

    /// The first of jobPaths().
    [[nodiscard]] QString jobPath() const { return jobPaths().front(); }
    [[nodiscard]] QStringList jobPaths() const { return m_jobPaths; }
    /// Requires takeFolderAfterJob().
    [[nodiscard]] QString folder() const { return m_parser.positionalArguments().back(); }
    /// What follows `--`, for a project's `main`. Unset if the call has no `--` after its job.
    [[nodiscard]] const std::optional<QStringList> &programArguments() const { return m_programArguments; }
    [[nodiscard]] bool isSet(const QString &option) const { return m_parser.isSet(option); }
    /// Their names, as they were typed.
    [[nodiscard]] QStringList givenOptions() const { return m_parser.optionNames(); }
    /// Empty if the option was not given.
    [[nodiscard]] QString value(const QString &option) const { return m_parser.value(option); }
    [[nodiscard]] QStringList values(const QString &option) const { return m_parser.values(option); }
    /// Throws UsageError if the option, given by its long name, is missing or empty.
    [[nodiscard]] QString requiredValue(const QString &option) const;

    /// Requested by Ctrl+C.
    [[nodiscard]] const Cancellation &cancellation() const { return m_cancellation; }

private:
    QCommandLineParser m_parser;
    QString m_command;
    std::optional<Message> m_folderDescription;
    QStringList m_jobPaths;
    std::optional<QStringList> m_programArguments;
    Cancellation m_cancellation;
};

/// --help, --version and --language, which stand before or after any command.
void addCommonOptions(QCommandLineParser &parser);
/// Prints the version, or `help`, and throws Answered if the parsed arguments ask for either.
void answerCommonOptions(const QCommandLineParser &parser, const QString &help);

} // namespace shufflescope::cli
