#pragma once

// The window shows one job at a time, but a project's main may submit any number. So the program is run once, all that
// can be shown of each job is kept, and walking along the chain runs nothing again.

#include "core/trace/project_tracing.h"

namespace shufflescope {

class LargeRun;

/// What a project holds, which is known even if it does not compile.
struct ProjectListing {
    /// Its .java files as they are stored, without the job's own texts.
    std::map<QString, QString> stored;
    QStringList drivers;
    std::vector<DataFile> data;
};

ProjectListing listingOf(const Project &project, const Cancellation &cancellation);

/// A file that a job's trace knows nothing of, as one from the user's own output format or from the driver.
struct UntracedFile {
    QString name;
    /// The first ones. None if it is no text.
    std::optional<QStringList> lines;
};

struct JobOutcome {
    /// Without its output.
    JobResult result;
    TraceAttempt attempt;
    /// Set if the job has no trace, and did not fail.
    std::shared_ptr<const LargeRun> largeRun = {};
    std::vector<UntracedFile> untraced = {};
};

/// One run of a project. It holds none of the program's files, so any thread may read it.
struct ProjectOutcome {
    ProjectSpec spec;
    std::vector<java::SourceFile> sources;
    QString driver;
    /// Without its jobs and files.
    ProjectResult result;
    std::vector<JobOutcome> jobs;
    std::vector<DriverLine> console;

    /// -1 if none has failed.
    [[nodiscard]] int firstFailedJob() const;
    /// Why there is no job, if there is none.
    [[nodiscard]] Error whyNoJob() const;
    /// The first path that the program did not find, if that may be why all did not go well. Else null.
    [[nodiscard]] const PathQuestion *openQuestion() const;
};

/// Throws as Project::run does.
std::shared_ptr<const ProjectOutcome> runProject(const Project &project, const ProjectOptions &options);

/// One job of the program, when that is given only the first rows of its input. Null if even one row is too much.
std::shared_ptr<const Trace> traceFirstRows(const ProjectSpec &spec, int job, const Cancellation &cancellation);

} // namespace shufflescope
