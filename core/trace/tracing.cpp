#include "core/trace/tracing.h"

#include "core/rules/outline.h"
#include "core/rules/run_job.h"
#include "core/trace/recorder.h"

namespace shufflescope {
namespace {

/// Throws TooLargeToAnimate.
std::shared_ptr<const Trace> record(const Job &job, const TraceOptions &options)
{
    auto trace = std::make_shared<Trace>();
    trace->job = job;
    Recorder recorder(*trace, options.recordLimit);
    std::optional<Error> failure;
    try {
        const auto print = [&](CodePlace place, const QString &line) { recorder.printed(place, line); };
        runJob(job, {.observer = &recorder,
                     .rowLimit = options.rowLimit,
                     .cancellation = options.cancellation,
                     .console = print});
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed)
            throw;
        failure = error;
    }
    // A comparator may fail on the split points, before the engine has started.
    if (trace->reducers.empty()) {
        const CompiledJob compiled(job);
        trace->plan = planOf(compiled);
        trace->outline = outlineOf(compiled, {});
        trace->reducers.resize(job.partition.reducers);
    }
    recorder.finish(failure);
    return trace;
}

} // namespace

TraceAttempt tryToTrace(const Job &job, const TraceOptions &options)
{
    try {
        return {record(job, options), {}};
    } catch (const TooLargeToAnimate &tooLarge) {
        return {nullptr, tooLarge.limit};
    }
}

std::shared_ptr<const Trace> traceJob(const Job &job, const TraceOptions &options)
{
    return tryToTrace(job, options).trace;
}

std::shared_ptr<const Trace> traceFirstRows(const Job &job, const TraceOptions &options)
{
    TraceOptions fewer = options;
    do {
        try {
            return record(job, fewer);
        } catch (const TooLargeToAnimate &tooLarge) {
            fewer.rowLimit = tooLarge.wholeRows;
        }
    } while (fewer.rowLimit > 0);
    return nullptr;
}

} // namespace shufflescope
