#include "core/lesson/marking.h"

#include "core/lesson/output_match.h"
#include "core/trace/queries.h"
#include "core/trace/tracing.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Fault = std::optional<RunFault>;

Job withData(Job job, InputSpec data)
{
    data.recordsPerMap = job.input.recordsPerMap;
    job.input = std::move(data);
    return job;
}

InputSpec secondInputOf(const LessonTask &task)
{
    InputSpec input = task.job.input;
    input.files.clear();
    input.encoding.clear();
    input.text = task.secondData;
    return input;
}

Fault counterFault(const Trace &run, const Trace &model, Counter counter)
{
    const qint64 limit = model.steps.back().counters[counter];
    const auto over = std::find_if(run.steps.begin(), run.steps.end(),
                                   [&](const Step &step) { return step.counters[counter] > limit; });
    if (over == run.steps.end())
        return {};

    // The counter passes its limit late in the run. The waste starts where it first outruns the model's in a phase.
    const auto inPhase = [counter](const Trace &trace, Phase phase, auto onGain) {
        for (int index = 1; index <= trace.lastStep(); ++index) {
            const qint64 gain = trace.steps[index].counters[counter] - trace.steps[index - 1].counters[counter];
            if (gain > 0 && trace.steps[index].phase == phase)
                onGain(index, gain);
        }
    };
    int step = static_cast<int>(over - run.steps.begin());
    for (int phase = 0; phase <= static_cast<int>(Phase::Reduce); ++phase) {
        qint64 allowance = 0;
        inPhase(model, static_cast<Phase>(phase), [&](int, qint64 gain) { allowance += gain; });
        inPhase(run, static_cast<Phase>(phase), [&](int index, qint64 gain) {
            if ((allowance -= gain) < 0)
                step = std::min(step, index);
        });
    }

    const qint64 total = run.steps.back().counters[counter];
    const RecordId record = subjectOf(run, run.steps[step]);
    const Message reason =
        record < 0 ? Message("Lesson", "%1 is %2, and can be brought down to %3.")
                   : Message("Lesson", "%1 is %2, and can be brought down to %3. The extra work shows at the key %4.");
    return RunFault{
        reason.arg(nameOf(counter)).arg(total).arg(limit).arg(record < 0 ? QString() : keyText(run, record)), step,
        record};
}

Fault shareFault(const Trace &run, double maxShare)
{
    const qint64 total = run.steps.back().counters[Counter::ReduceInputRecords];
    const auto limit = static_cast<qint64>(maxShare * static_cast<double>(total));
    for (int reducer = 0; reducer < std::ssize(run.reducers); ++reducer) {
        const std::vector<RecordId> &stream = streamOf(run, reducer);
        if (std::ssize(stream) <= limit)
            continue;
        return RunFault{
            Message("Lesson",
                    "ReduceTask %1 gets %2 of the %3 records, from the key %4 to the key %5. It may get at most %6.")
                .arg(reducer)
                .arg(stream.size())
                .arg(total)
                .arg(keyText(run, stream.front()))
                .arg(keyText(run, stream.back()))
                .arg(limit),
            firstStepOf(run, Phase::Group, reducer)};
    }
    return {};
}

Fault faultOf(const LessonTask &task, const Job &answer, double maxShare, const Cancellation &cancellation)
{
    const auto model = traceLessonJob(withData(task.solution, answer.input), cancellation);
    if (model->failure)
        throw Error(*model->failure);

    TraceAttempt attempt;
    try {
        attempt = tryToTrace(answer, {.cancellation = cancellation});
    } catch (const Error &error) {
        if (error.kind != Error::Kind::BadJob)
            throw;
        return RunFault{Message("Lesson", "The job cannot run."), -1, -1, error};
    }
    const std::shared_ptr<const Trace> &run = attempt.trace;
    if (!run)
        return RunFault{Message("Lesson", "The job is far larger than it needs to be. %1").arg(attempt.passedLimit)};
    if (run->failure)
        return RunFault{Message("Lesson", "The job fails."), run->lastStep(), -1, run->failure};

    if (Fault fault = outputFault(*run, *model, task.match))
        return fault;
    for (const Counter counter : task.minimise) {
        if (Fault fault = counterFault(*run, *model, counter))
            return fault;
    }
    return shareFault(*run, maxShare);
}

} // namespace

std::shared_ptr<const Trace> traceLessonJob(const Job &job, const Cancellation &cancellation)
{
    const auto [trace, passedLimit] = tryToTrace(job, {.cancellation = cancellation});
    if (!trace) {
        throw Error(Error::Kind::BadJob,
                    Message("Lesson", "A lesson's job must be small enough to animate. %1").arg(passedLimit));
    }
    return trace;
}

QString RunFault::text() const
{
    return error ? reason.text() + u'\n' + error->text() : reason.text();
}

TaskMark markTask(const LessonTask &task, const Job &answer, const Cancellation &cancellation)
{
    for (const JobPart part : changedParts(task.job, answer)) {
        if (std::find(task.mayChange.begin(), task.mayChange.end(), part) == task.mayChange.end()) {
            return {
                RunFault{Message("Lesson", "Solve this task without changing %1. Undo that change, or reset the task.")
                             .arg(nameOf(part))}};
        }
    }
    for (const bool second : {false, true}) {
        Job job = withData(answer, second ? secondInputOf(task) : task.job.input);
        // No one can balance data that they have not seen.
        if (const Fault fault = faultOf(task, job, second ? 1 : task.maxShare, cancellation))
            return {fault, second, std::move(job)};
    }
    return {};
}

} // namespace shufflescope
