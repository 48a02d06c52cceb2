#pragma once

#include "core/rules/run_job.h"

#include <QStringList>

#include <memory>

namespace shufflescope {

/// The outcome of a job that is too large to animate. Its part files last as long as it does.
class LargeRun {
public:
    static constexpr int linesPerPage = 200;
    static constexpr int maxConsoleLines = 1000;

    virtual ~LargeRun() = default;

    /// The path of a reducer's part file, in a private temporary folder.
    [[nodiscard]] virtual QString partFile(int reducer) const = 0;
    [[nodiscard]] virtual qint64 lineCount(int reducer) const = 0;
    /// Reads one page of a part file; pages count from 0. Throws Storage.
    [[nodiscard]] virtual QStringList page(int reducer, qint64 number) const = 0;

    Job job;
    RunSummary summary;
    /// The first lines that the job's code printed.
    QStringList console;
};

/// Runs the whole job. Throws Error.
std::shared_ptr<const LargeRun> runLargeJob(const Job &job, const Cancellation &cancellation,
                                            const std::function<void(const Progress &)> &progress);

} // namespace shufflescope
