#pragma once

#include "core/debugger/stop.h"
#include "core/java/program.h"

namespace shufflescope::debugger {

/// A job that failed and is too large for a trace. Only its last calls have stops.
struct LargeFailure {
    static constexpr int callsWithStops = 1000;

    Job job;
    /// Among a project's jobs.
    int number = 0;
};

/// A run that has been made, and is now to be looked into.
struct Subject {
    /// The job on show is one of these two. A project may have neither, and then only its driver can be opened.
    std::shared_ptr<const Trace> trace;
    std::optional<LargeFailure> largeFailure = {};
    /// For a project: what was run, with the texts that its files had then.
    std::optional<ProjectSpec> project = {};
    std::vector<java::SourceFile> sources = {};
    /// The trace is of the input's first rows only.
    bool isFirstRows = false;
    /// The job or the driver failed with no exception. A replay then ends early in a call that seems to have no end.
    bool isStoppedByLimit = false;

    /// Requires a job.
    [[nodiscard]] const Job &job() const { return trace ? trace->job : largeFailure.value().job; }
    [[nodiscard]] bool hasFailedJob() const { return trace ? trace->failure.has_value() : largeFailure.has_value(); }

    [[nodiscard]] QString textOf(const Source &source) const
    {
        if (source.place)
            return job().java(*source.place);
        const auto file = std::ranges::find(sources, source.file, &java::SourceFile::path);
        return file == sources.end() ? QString() : file->text;
    }
};

} // namespace shufflescope::debugger
