#include "core/lesson/limits.h"

#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

qint64 totalOf(const Trace &trace, Counter counter)
{
    return trace.steps.back().counters[counter];
}

/// A counter passes its limit late in a run. The waste starts where it first outruns the model's in a phase.
int firstWasteOf(const Trace &run, const Trace &model, Counter counter)
{
    const auto inPhase = [counter](const Trace &trace, Phase phase, auto onGain) {
        for (int index = 1; index <= trace.lastStep(); ++index) {
            const qint64 gain = trace.steps[index].counters[counter] - trace.steps[index - 1].counters[counter];
            if (gain > 0 && trace.steps[index].phase == phase)
                onGain(index, gain);
        }
    };
    int step = run.lastStep();
    for (int phase = 0; phase <= static_cast<int>(Phase::Reduce); ++phase) {
        qint64 allowance = 0;
        inPhase(model, static_cast<Phase>(phase), [&](int, qint64 gain) { allowance += gain; });
        inPhase(run, static_cast<Phase>(phase), [&](int index, qint64 gain) {
            if ((allowance -= gain) < 0)
                step = std::min(step, index);
        });
    }
    return step;
}

} // namespace

std::optional<RunFault> counterFault(const LessonRun &run, const LessonRun &model, Counter counter)
{
    if (run.total(counter) <= model.total(counter))
        return {};
    size_t job = 0;
    while (job < model.jobs.size() && totalOf(*run.jobs[job], counter) <= totalOf(*model.jobs[job], counter))
        ++job;
    const Trace &trace = *run.jobs[job];
    const int step = job < model.jobs.size() ? firstWasteOf(trace, *model.jobs[job], counter) : 0;
    const RecordId record = subjectOf(trace, trace.steps[step]);
    const Message reason =
        record < 0 ? Message("Lesson", "%1 is %2, and can be brought down to %3.")
                   : Message("Lesson", "%1 is %2, and can be brought down to %3. The extra work shows at the key %4.");
    return RunFault{reason.arg(nameOf(counter))
                        .arg(run.total(counter))
                        .arg(model.total(counter))
                        .arg(record < 0 ? QString() : keyText(trace, record)),
                    step,
                    record,
                    {},
                    trace.placeInChain};
}

std::optional<RunFault> shareFault(const LessonRun &run, const LessonRun &model, double maxShare)
{
    qint64 whole = 0;
    for (const auto &job : (run.jobs.front()->job.project ? model : run).jobs)
        whole = std::max(whole, totalOf(*job, Counter::ReduceInputRecords));
    const auto limit = static_cast<qint64>(maxShare * static_cast<double>(whole));
    for (const auto &job : run.jobs) {
        for (int reducer = 0; reducer < std::ssize(job->reducers); ++reducer) {
            const std::vector<RecordId> &stream = streamOf(*job, reducer);
            if (std::ssize(stream) <= limit)
                continue;
            const QString first = keyText(*job, stream.front());
            const QString last = keyText(*job, stream.back());
            const Message oneKey = Message(
                "Lesson", "ReduceTask %1 gets %2 of the %3 records, all with the key %4. It may get at most %5.");
            const Message keys = Message(
                "Lesson",
                "ReduceTask %1 gets %2 of the %3 records, from the key %4 to the key %5. It may get at most %6.");
            Message reason = (first == last ? oneKey : keys)
                                 .arg(reducer)
                                 .arg(stream.size())
                                 .arg(totalOf(*job, Counter::ReduceInputRecords))
                                 .arg(first);
            reason = (first == last ? reason : reason.arg(last)).arg(limit);
            return RunFault{reason, firstStepOf(*job, Phase::Group, reducer), -1, {}, job->placeInChain};
        }
    }
    return {};
}

std::optional<RunFault> mapCountFault(const LessonRun &run, int maxMaps)
{
    for (const auto &job : run.jobs) {
        if (std::ssize(job->maps) > maxMaps) {
            return RunFault{Message("Lesson", "The job has %1 MapTasks. It may have at most %2.")
                                .arg(job->maps.size())
                                .arg(maxMaps),
                            0,
                            -1,
                            {},
                            job->placeInChain};
        }
    }
    return {};
}

} // namespace shufflescope
