#pragma once

#include "core/engine/reducer_inputs.h"
#include "core/engine/run.h"
#include "core/snippets/program.h"

namespace shufflescope {

/// The engine's RunOptions, and what a job of rules and snippets takes besides.
struct JobOptions {
    ResultSink *result = nullptr;
    Observer *observer = nullptr;
    int threads = 0;
    /// If above 0, only the input's first so many rows are read.
    qint64 rowLimit = 0;
    Cancellation cancellation = {};
    /// These two are called from any thread, one call at a time.
    std::function<void(const Progress &)> progress = {};
    snippets::Console console = {};
};

/// Validates, compiles and runs a job of rules and snippets. Throws Error, and BadJob for a project.
RunSummary runJob(const Job &job, const JobOptions &options = {});

/// The same, but it stops short of grouping and reducing. Its records hold the fields as the job lists them, whatever
/// a pasted class would store.
std::unique_ptr<const ReducerInputs> shuffleJob(const Job &job, const JobOptions &options = {});

} // namespace shufflescope
