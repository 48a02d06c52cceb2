#pragma once

#include "core/project/project_run.h"
#include "core/rules/run_job.h"

#include <QElapsedTimer>
#include <QStringEncoder>

namespace shufflescope::cli {

/// Writes a line to standard output. Throws Storage.
void printResult(const QString &text);
/// Writes a line to standard error.
void printMessage(const QString &text);
/// Says which of the project's files stood in for a path, and which paths had no file.
void printNotesOn(const ProjectResult &result);
void printMissingPaths(std::span<const PathQuestion> paths);

/// A bar on standard error if that is a terminal, and else nothing. It is wiped when it goes.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    /// `done` is from 0 to 1. It may be called at any rate.
    void show(double done, const QString &label = {});
    void wipe();

    /// Options for a run that shows its progress here and prints the Java's console to standard error.
    [[nodiscard]] JobOptions runOptions(const Cancellation &cancellation);
    /// Where a project's System.out goes. Its System.err always goes to standard error.
    enum class ProgramOutput { ToStandardOutput, ToStandardError };
    /// The same for a project.
    [[nodiscard]] ProjectOptions projectOptions(const Cancellation &cancellation, ProgramOutput output);

private:
    void showRun(const Progress &progress, const QString &prefix);

    /// For System.out and System.err, whose pieces may end in the middle of a character.
    std::array<QStringEncoder, 2> m_encoders{QStringEncoder(QStringEncoder::Utf8),
                                             QStringEncoder(QStringEncoder::Utf8)};
    QElapsedTimer m_sinceShown;
    bool m_isOnTerminal;
    qsizetype m_shownLength = 0;
};

} // namespace shufflescope::cli
