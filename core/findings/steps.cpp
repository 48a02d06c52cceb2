#include "core/findings/steps.h"

#include <algorithm>

namespace shufflescope::checks {

std::optional<int> firstStepWhere(const Trace &trace, const std::function<bool(const Step &)> &matches)
{
    const auto found = std::find_if(trace.steps.begin(), trace.steps.end(), matches);
    return found == trace.steps.end() ? std::nullopt : std::optional(static_cast<int>(found - trace.steps.begin()));
}

bool asksComparator(const Trace &trace, const Step &step, CodePlace place)
{
    if (step.kind() == StepKind::GroupCompare)
        return place == (trace.outline.group.exists() ? CodePlace::Group : CodePlace::Sort);
    const bool sorts = step.kind() == StepKind::SortCompare || step.kind() == StepKind::MergeCompare;
    return sorts && place == CodePlace::Sort && !step.comparison()->verdict.byPartition;
}

bool areTraced(const std::vector<CitedRecord> &records)
{
    return !records.empty() && std::ranges::all_of(records, [](const CitedRecord &cited) { return cited.traced >= 0; });
}

std::optional<int> stepComparing(const Trace *trace, CodePlace place, const std::vector<CitedRecord> &records)
{
    if (!areTraced(records))
        return std::nullopt;
    const auto count = [&](RecordId record) { return std::ranges::count(records, record, &CitedRecord::traced); };
    for (const int wanted : {2, 1}) {
        const auto found = firstStepWhere(*trace, [&](const Step &step) {
            return asksComparator(*trace, step, place) && count(step.record()) + count(step.other()) >= wanted;
        });
        if (found)
            return found;
    }
    return stepEmitting(trace, records);
}

std::optional<int> lastReadOf(const Trace &trace, Bytes key)
{
    return firstStepWhere(trace, [&](const Step &step) {
        if (step.phase != Phase::Reduce || step.call() < 0)
            return false;
        const TracedCall &call = trace.calls[step.call()];
        const bool isLastRead =
            call.read == 0 || (step.kind() == StepKind::ValueRead && step.record() == call.records[call.read - 1]);
        return isLastRead &&
               std::ranges::any_of(call.records, [&](RecordId record) { return trace.records[record].key == key; });
    });
}

std::optional<int> closingStepOf(const Trace *trace)
{
    const auto closes = [](const Step &step) { return step.kind() == StepKind::WriteOutsideCall; };
    return trace ? firstStepWhere(*trace, closes) : std::nullopt;
}

std::optional<int> stepEmitting(const Trace *trace, const std::vector<CitedRecord> &records)
{
    const auto gives = [&](const Step &step) { return step.record() == records.front().traced; };
    return areTraced(records) ? firstStepWhere(*trace, gives) : std::nullopt;
}

} // namespace shufflescope::checks
