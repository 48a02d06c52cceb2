#pragma once

#include "core/rules/run_job.h"

#include <QStringList>

#include <memory>

namespace shufflescope {

struct JobResult;

/// The outcome of a job that is too large to animate. Its part files last as long as it does.
class LargeRun {
public:
    static constexpr int linesPerPage = 200;
    static constexpr int maxConsoleLines = 1000;

    virtual ~LargeRun() = default;

    /// The path of a part file, in a private temporary folder. Parts count as in `partNames`.
    [[nodiscard]] virtual QString partFile(int reducer) const = 0;
    [[nodiscard]] virtual qint64 lineCount(int reducer) const = 0;
    /// Reads one page of a part file; pages count from 0. Throws Storage.
    [[nodiscard]] virtual QStringList page(int reducer, qint64 number) const = 0;

    Job job;
    ShuffleSpec shuffle;
    /// One for each reducer, unless the job is a project's, which may write any files.
    QStringList partNames;
    /// Those of them that are no text. They have no lines.
    QStringList binaryParts;
    RunSummary summary;
    /// The first lines that the job's code printed.
    QStringList console;
};

/// Runs the whole job. Throws Error.
std::shared_ptr<const LargeRun> runLargeJob(const Job &job, const Cancellation &cancellation,
                                            const std::function<void(const Progress &)> &progress);

/// Copies the output of a project's job. Throws Error.
std::shared_ptr<const LargeRun> keepLargeJob(const JobResult &result, const ProjectSpec &spec,
                                             const Cancellation &cancellation);

} // namespace shufflescope
