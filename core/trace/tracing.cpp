#include "core/trace/tracing.h"

#include "core/engine/run.h"
#include "core/job/validation.h"
#include "core/trace/recorder.h"

namespace shufflescope {
namespace {

std::vector<int> fieldsOfRule(const Shape &key, const std::vector<RuleTerm> &rule)
{
    std::vector<int> fields;
    for (const RuleTerm &term : rule)
        fields.push_back(key.indexOf(term.field));
    return fields;
}

void noteFieldsRead(Trace &trace)
{
    const Job &job = trace.job;
    const bool sortIsJava = !job.sort.java.isEmpty();
    const bool groupIsJava = !job.group.java.isEmpty();
    const auto program = sortIsJava || groupIsJava ? snippets::compile(job) : nullptr;
    trace.sortFields = sortIsJava ? program->keyFieldsRead(CodePlace::Sort) : fieldsOfRule(job.key, job.sortRule());
    if (groupIsJava)
        trace.groupFields = program->keyFieldsRead(CodePlace::Group);
    else
        trace.groupFields = job.group.isDefault() ? trace.sortFields : fieldsOfRule(job.key, job.group.by);
}

/// Throws TooLargeToAnimate.
std::shared_ptr<const Trace> record(const Job &job, const TraceOptions &options)
{
    // The recorder sizes its lists by the job, before the engine has looked at it.
    validateJob(job);
    auto trace = std::make_shared<Trace>();
    trace->job = job;
    Recorder recorder(*trace, options.recordLimit);
    std::optional<Error> failure;
    try {
        runJob(job, {.observer = &recorder, .rowLimit = options.rowLimit, .cancellation = options.cancellation});
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed)
            throw;
        failure = error;
    }
    recorder.finish(failure);
    noteFieldsRead(*trace);
    return trace;
}

} // namespace

std::shared_ptr<const Trace> traceJob(const Job &job, const TraceOptions &options)
{
    try {
        return record(job, options);
    } catch (const TooLargeToAnimate &) {
        return nullptr;
    }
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
