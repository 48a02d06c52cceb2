#include "core/findings/steps.h"

#include <algorithm>

namespace shufflescope::checks {

int firstStepWhere(const Trace &trace, const std::function<bool(const Step &)> &matches)
{
    const auto found = std::find_if(trace.steps.begin(), trace.steps.end(), matches);
    return found == trace.steps.end() ? -1 : static_cast<int>(found - trace.steps.begin());
}

bool asksComparator(const Trace &trace, const Step &step, CodePlace place)
{
    if (step.kind == StepKind::GroupCompare)
        return place == (trace.job.group.isDefault() ? CodePlace::Sort : CodePlace::Group);
    const bool sorts = step.kind == StepKind::SortCompare || step.kind == StepKind::MergeCompare;
    return sorts && place == CodePlace::Sort && !step.verdict.byPartition;
}

int stepComparing(const Trace &trace, CodePlace place, const std::vector<RecordId> &records)
{
    const auto count = [&](RecordId record) { return std::ranges::find(records, record) != records.end() ? 1 : 0; };
    for (const int wanted : {2, 1}) {
        const int found = firstStepWhere(trace, [&](const Step &step) {
            return asksComparator(trace, step, place) && count(step.a) + count(step.b) >= wanted;
        });
        if (found >= 0)
            return found;
    }
    return std::max(0, firstStepWhere(trace, [&](const Step &step) { return step.a == records.front(); }));
}

} // namespace shufflescope::checks
