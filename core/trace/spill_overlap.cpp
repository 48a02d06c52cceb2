#include "core/trace/spill_overlap.h"

#include "core/engine/map/ring_layout.h"

#include <algorithm>
#include <numeric>

namespace shufflescope {
namespace {

/// Whether a record of the next filling, and its index entry, lie clear of the spill.
bool fitsBeside(const Trace &trace, const TracedSpill &spill, const TracedRecord &record)
{
    const qint64 capacity = trace.plan.shuffle.bufferBytes;
    const TracedRecord &last = trace.records[spill.arrivals.back()];
    const qint64 free = capacity - last.ring.bytesInUse;
    // The free part begins where the spill's data ends.
    const auto along = [&](qint64 position) {
        return (position - last.ring.valueStart - std::ssize(last.value) + capacity * 2) % capacity;
    };
    return along(record.ring.indexStart) + metadataBytes <= along(record.ring.equator) &&
           along(record.ring.equator) <= along(record.ring.keyStart) &&
           along(record.ring.keyStart) + record.bytes() <= free;
}

/// Just past the last step that stores a record beside the spill which ends at `spillEnd`.
int endOfOverlap(const Trace &trace, int spillEnd)
{
    const TracedSpill &spill = trace.spills[trace.steps[spillEnd].as<event::SpillEnd>()->spill];
    int end = spillEnd + 1;
    for (int index = end; index <= trace.lastStep(); ++index) {
        const Step &step = trace.steps[index];
        const StepKind kind = step.kind();
        if (kind == StepKind::Store && fitsBeside(trace, spill, trace.records[step.record()]))
            end = index + 1;
        else if (kind != StepKind::Emit && kind != StepKind::EmitNothing && kind != StepKind::Place)
            break;
    }
    return end;
}

/// The steps from `sortStart` to just before `end` in their new order. The record that set off the spill is stored at
/// once. The others are spread over the writing, which is the slow part.
std::vector<int> overlapped(const Trace &trace, int sortStart, int spillEnd, int end)
{
    std::vector<int> order = {spillEnd + 1};
    int ofSpill = sortStart;
    while (trace.steps[ofSpill].phase == Phase::Sort)
        order.push_back(ofSpill++);
    const qint64 writes = spillEnd - ofSpill;
    const int first = spillEnd + 2;
    int ofMap = first;
    for (qint64 written = 1; written <= writes; ++written) {
        order.push_back(ofSpill++);
        const qint64 due = first + (end - first) * written / (writes + 1);
        // A record's steps stay together.
        while (ofMap < due || (ofMap > first && ofMap < end && trace.steps[ofMap - 1].kind() != StepKind::Store))
            order.push_back(ofMap++);
    }
    while (ofMap < end)
        order.push_back(ofMap++);
    order.push_back(spillEnd);
    return order;
}

} // namespace

void overlapSpillsWithMaps(Trace &trace)
{
    std::vector<int> newIndexes(trace.steps.size());
    std::iota(newIndexes.begin(), newIndexes.end(), 0);
    int sortStart = 0;
    for (int index = 0; index <= trace.lastStep(); ++index) {
        if (trace.steps[index].kind() == StepKind::SortStart)
            sortStart = index;
        const int end = trace.steps[index].kind() == StepKind::SpillEnd ? endOfOverlap(trace, index) : 0;
        if (end <= index + 1)
            continue;
        std::vector<Step> moved;
        for (const int step : overlapped(trace, sortStart, index, end)) {
            newIndexes[step] = sortStart + static_cast<int>(moved.size());
            moved.push_back(trace.steps[step]);
        }
        std::ranges::copy(moved, trace.steps.begin() + sortStart);
        index = end - 1;
    }

    for (ConsoleLine &line : trace.console)
        line.step = newIndexes[line.step];
    std::ranges::stable_sort(trace.console, {}, &ConsoleLine::step);
    for (TracedMap &map : trace.maps) {
        for (TracedOutputLine &line : map.written.aside)
            line.step = newIndexes[line.step];
    }
}

} // namespace shufflescope
