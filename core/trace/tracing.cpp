#include "core/trace/tracing.h"

#include "core/rules/first_rows.h"
#include "core/rules/outline.h"
#include "core/rules/run_job.h"
#include "core/trace/recorder.h"
#include "core/trace/unread_rows.h"

namespace shufflescope {
namespace {

void addUnreadInput(Trace &trace, const TraceOptions &options)
{
    std::unique_ptr<Input> input;
    addUnreadRows(trace, [&](int map, qint64 most, const auto &show) {
        if (!input) {
            auto whole = openInput(trace.job.input, options.cancellation);
            input = options.rowLimit > 0 ? firstRows(std::move(whole), options.rowLimit, options.cancellation)
                                         : std::move(whole);
        }
        // The files may have changed since the run.
        if (map >= std::ssize(input->splits()))
            return;
        options.cancellation.throwIfRequested();
        const auto reader = input->read(map);
        for (const Row *row = nullptr; most-- > 0 && (row = reader->next()) != nullptr;)
            show({input->splits()[map].file, reader->lineNumber(), row->line, QString::number(reader->offset())});
    });
}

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
    if (failure)
        addUnreadInput(*trace, options);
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
