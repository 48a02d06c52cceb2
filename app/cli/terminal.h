#pragma once

#include "core/rules/run_job.h"

#include <QElapsedTimer>

namespace shufflescope::cli {

/// Writes a line to standard output. Throws Storage.
void printResult(const QString &text);
/// Writes a line to standard error.
void printMessage(const QString &text);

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

private:
    QElapsedTimer m_sinceShown;
    bool m_isOnTerminal;
    qsizetype m_shownLength = 0;
};

} // namespace shufflescope::cli
