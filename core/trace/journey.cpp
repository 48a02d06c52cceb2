#include "core/trace/journey.h"

#include "core/base/lists.h"

#include <algorithm>

namespace shufflescope {
namespace {

bool holdsAny(const std::vector<RecordId> &records, const std::vector<RecordId> &lineage)
{
    return std::find_first_of(records.begin(), records.end(), lineage.begin(), lineage.end()) != records.end();
}

bool involves(const Trace &trace, const Step &step, const std::vector<RecordId> &lineage)
{
    const int call = step.call();
    if (step.kind() == StepKind::CallStart || (call >= 0 && step.map >= 0))
        return holdsAny(trace.calls[call].records, lineage) || holdsAny(trace.calls[call].emitted, lineage);
    if (const auto *fetch = step.as<event::Fetch>())
        return holdsAny(trace.segments[fetch->segment].records, lineage);
    return holds(lineage, step.record()) || holds(lineage, step.other());
}

} // namespace

std::vector<RecordId> lineageOf(const Trace &trace, RecordId record)
{
    std::vector<RecordId> lineage = {record};
    for (size_t i = 0; i < lineage.size(); ++i) {
        const int call = trace.records[lineage[i]].foldedByCall;
        if (call >= 0 && !trace.calls[call].emitted.empty() && !holds(lineage, trace.calls[call].emitted.front()))
            lineage.insert(lineage.end(), trace.calls[call].emitted.begin(), trace.calls[call].emitted.end());
    }
    return lineage;
}

std::vector<Waypoint> pathOf(const Trace &trace, RecordId record)
{
    using Kind = Waypoint::Kind;
    const std::vector<RecordId> lineage = lineageOf(trace, record);
    std::vector<Waypoint> path;
    for (int index = 0; index <= trace.lastStep(); ++index) {
        const Step &step = trace.steps[index];
        if (!involves(trace, step, lineage))
            continue;
        if (step.kind() == StepKind::Emit) {
            if (const int line = trace.records[record].line; line >= 0)
                path.push_back({Kind::Line, trace.lines[line].number, index});
            path.push_back({Kind::Map, step.map, index});
        }
        if (step.kind() == StepKind::Place)
            path.push_back({Kind::Partition, trace.records[record].partition(), index});
        if (step.kind() == StepKind::SpillCombine || step.kind() == StepKind::MergeCombine)
            path.push_back({Kind::Combiner, 0, index});
        if (const auto *write = step.as<event::SpillWrite>())
            path.push_back({Kind::Spill, trace.spills[write->spill].number, index});
        if (const auto *combine = step.as<event::SpillCombine>())
            path.push_back({Kind::Spill, trace.spills[combine->spill].number, index});
        if (step.kind() == StepKind::Fetch)
            path.push_back({Kind::Reducer, step.reducer, index});
        if (step.kind() == StepKind::CallStart) {
            path.push_back({Kind::Group, trace.calls[step.call()].number + 1, index});
            break;
        }
    }
    return path;
}

int nextStepOf(const Trace &trace, RecordId record, int step)
{
    const std::vector<RecordId> lineage = lineageOf(trace, record);
    for (int index = step + 1; index <= trace.lastStep(); ++index) {
        if (involves(trace, trace.steps[index], lineage))
            return index;
    }
    return -1;
}

} // namespace shufflescope
