#pragma once

#include "core/project/project_run.h"
#include "core/trace/tracing.h"

namespace shufflescope {

/// A line that a program printed while no job was being recorded.
struct DriverLine {
    QString text;
    /// How many jobs had ended by then.
    int afterJobs = 0;
};

/// One run of a project.
struct ProjectTrace {
    static constexpr int maxConsoleLines = 1000;

    ProjectResult result;
    /// One for each of result.jobs. A job that failed has a trace that ends in its failure.
    std::vector<TraceAttempt> jobs;
    /// The first lines only. What a recorded job printed is in its own trace.
    std::vector<DriverLine> console;
};

/// Runs a project to its end, and records each job that is small enough. For one that is not, the program starts
/// again and runs that job unwatched; `options.askForPath` is still asked only once about a path.
/// The options' `console`, `observe` and `jobEnded` are not used. Throws as Project::run does.
ProjectTrace traceProject(const Project &project, const ProjectOptions &options = {},
                          int recordLimit = maxAnimatedRecords);

} // namespace shufflescope
