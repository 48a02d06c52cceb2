#pragma once

#include "core/base/cancellation.h"
#include "core/trace/trace.h"

#include <memory>

namespace shufflescope {

/// The most emitted records that are animated one by one.
constexpr int maxAnimatedRecords = 2000;

struct TraceOptions {
    /// If above 0, only the input's first so many rows are read.
    qint64 rowLimit = 0;
    int recordLimit = maxAnimatedRecords;
    Cancellation cancellation = {};
};

/// Runs a job of rules and snippets on the engine and records it. Null, at once, if it is too large for `recordLimit`.
/// A job that fails as on Hadoop gives a trace that ends in its failure; any other Error is thrown.
std::shared_ptr<const Trace> traceJob(const Job &job, const TraceOptions &options = {});

struct TraceAttempt {
    std::shared_ptr<const Trace> trace;
    /// If there is no trace, a sentence that names the limit which the job passed.
    Message passedLimit;
};

/// As traceJob, for a caller who has to say why a job is not animated.
TraceAttempt tryToTrace(const Job &job, const TraceOptions &options = {});

/// The job on as many of its first rows as `recordLimit` allows. Null if even one row is too much.
std::shared_ptr<const Trace> traceFirstRows(const Job &job, const TraceOptions &options = {});

} // namespace shufflescope
