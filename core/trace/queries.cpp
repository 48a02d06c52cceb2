#include "core/trace/queries.h"

#include "core/record/field_text.h"

#include <algorithm>

namespace shufflescope {
namespace {

int taskOf(const Step &step)
{
    return std::max(step.map, step.reducer);
}

std::vector<int> stepsOf(const Trace &trace, Phase phase, int task)
{
    std::vector<int> steps;
    for (int index = 0; index <= trace.lastStep(); ++index) {
        if (trace.steps[index].phase == phase && taskOf(trace.steps[index]) == task)
            steps.push_back(index);
    }
    return steps;
}

} // namespace

std::vector<RecordId> slotsAfter(const TracedSpill &spill, int swaps)
{
    std::vector<RecordId> slotted(spill.arrivals.rbegin(), spill.arrivals.rend());
    for (int i = 0; i < swaps; ++i)
        std::swap(slotted[spill.swaps[i].first], slotted[spill.swaps[i].second]);
    return slotted;
}

std::vector<RecordId> slotsShownAt(const Trace &trace, const Step &step)
{
    return slotsAfter(trace.spills[step.spill], step.count - (step.swapped ? 1 : 0));
}

const std::vector<RecordId> &streamOf(const Trace &trace, int reducer)
{
    static const std::vector<RecordId> none;
    const int merge = trace.reducers[reducer].merge;
    return merge < 0 ? none : trace.merges[merge].taken;
}

QString keyText(const Trace &trace, RecordId record)
{
    return tupleText(trace.records[record].keyFields);
}

std::optional<Decision> decisionAt(const Trace &trace, int step)
{
    const Step &now = trace.steps[step];
    switch (now.kind) {
    case StepKind::Place:
        if (trace.job.partition.reducers == 1)
            return std::nullopt;
        return Decision{CodePlace::Partition, -1, trace.records[now.a].placement.javaLine};
    case StepKind::SortCompare:
    case StepKind::MergeCompare:
    case StepKind::GroupCompare: {
        if (now.verdict.byPartition)
            return std::nullopt;
        const bool grouping = now.kind == StepKind::GroupCompare && !trace.job.group.isDefault();
        return Decision{grouping ? CodePlace::Group : CodePlace::Sort, now.verdict.ruleTerm, now.verdict.javaLine};
    }
    default:
        return std::nullopt;
    }
}

int firstStepOf(const Trace &trace, Phase phase, int task)
{
    const std::vector<int> steps = stepsOf(trace, phase, task);
    return steps.empty() ? -1 : steps.front();
}

int matchingStep(const Trace &previous, int step, const Trace &next)
{
    if (step == 0)
        return 0;
    const Step &was = previous.steps[step];
    if (was.kind == StepKind::JobEnd)
        return next.lastStep();

    std::vector<int> now;
    for (int task = taskOf(was); task >= 0 && now.empty(); --task)
        now = stepsOf(next, was.phase, task);
    if (now.empty())
        return next.failure ? next.lastStep() : 0;

    const std::vector<int> before = stepsOf(previous, was.phase, taskOf(was));
    const qint64 position = std::lower_bound(before.begin(), before.end(), step) - before.begin();
    return now[position * (std::ssize(now) - 1) / std::max<qint64>(1, std::ssize(before) - 1)];
}

} // namespace shufflescope
