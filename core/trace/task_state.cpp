#include "core/trace/task_state.h"

#include "core/trace/clock.h"

#include <algorithm>
#include <numeric>

namespace shufflescope {
namespace {

/// Applies one event to a task's state.
struct Advance {
    const Trace &trace;
    TaskState &state;

    void operator()(const event::Emit &emitted) const
    {
        read(trace.records[emitted.record].line);
        state.mapping.inHand = emitted.record;
        state.mapping.isPlaced = false;
    }
    void operator()(const event::EmitNothing &nothing) const { read(nothing.line); }
    void operator()(const event::MapWrite &write) const { read(write.line); }
    void operator()(const event::Failure &failure) const { read(failure.line); }
    void operator()(const event::Place & /*place*/) const { state.mapping.isPlaced = true; }

    void operator()(const event::Store &store) const
    {
        state.mapping.inHand = -1;
        state.filling = {store.spill, state.filling.stored + 1};
    }

    void operator()(const event::BufferFull &full) const
    {
        state.filling = {};
        state.draining = {full.spill};
        if (full.record < 0)
            read(-1);
    }

    void operator()(const event::SortCompare &compare) const
    {
        DrainingState &sort = state.draining;
        const SlotPair &pair = compare.pair;
        sort.swaps += compare.swaps ? 1 : 0;
        if (pair.move != SortMove::Scan)
            sort.leftCursor = sort.rightCursor = -1;
        else if (pair.a == pair.begin)
            sort.rightCursor = pair.b;
        else
            sort.leftCursor = pair.a;
    }
    void operator()(const event::SortSwap & /*swap*/) const { ++state.draining.swaps; }
    void operator()(const event::SortEnd & /*end*/) const { state.draining.isSorted = true; }

    void operator()(const event::SpillWrite &write) const
    {
        ++state.draining.drained;
        state.draining.partition = trace.segments[write.segment].partition;
    }

    void operator()(const event::SpillCombine &combine) const
    {
        const TracedCall &call = trace.calls[combine.call];
        state.combined = combine.call;
        state.draining.drained = call.offset + static_cast<int>(call.records.size());
        state.draining.partition = trace.segments[combine.segment].partition;
    }

    void operator()(const event::SpillEnd & /*end*/) const
    {
        state.draining = {};
        ++state.spillsDone;
    }

    void operator()(const event::MergeStart &start) const
    {
        const size_t inputs = trace.merges[start.merge].inputs.size();
        state.merging = {start.merge, 0, std::vector<int>(inputs), std::vector<int>(inputs)};
        std::iota(state.merging.heap.begin(), state.merging.heap.end(), 0);
    }

    /// Whether the heap is being built or repaired, a child that goes before its parent changes places with it.
    void operator()(const event::MergeCompare &compare) const
    {
        if (compare.comparison.verdict.result >= 0)
            return;
        std::vector<int> &heap = state.merging.heap;
        const auto child = std::ranges::find(heap, compare.inputA) - heap.begin();
        if (child > 0 && heap[(child - 1) / 2] == compare.inputB)
            std::swap(heap[child], heap[(child - 1) / 2]);
    }

    void operator()(const event::MergeTake &take) const
    {
        MergingState &merging = state.merging;
        ++merging.taken;
        const TracedSegment &input = trace.segments[trace.merges[take.merge].inputs[take.input]];
        if (++merging.takenOf[take.input] == std::ssize(input.records)) {
            merging.heap.front() = merging.heap.back();
            merging.heap.pop_back();
        }
    }

    void operator()(const event::MergeCombine &combine) const { state.combined = combine.call; }
    void operator()(const event::MergeEnd & /*end*/) const { state.merging.hasEnded = true; }

    void operator()(const event::MapEnd & /*end*/) const
    {
        read(-1);
        state.hasEnded = true;
    }

    void operator()(const event::Fetch & /*fetch*/) const { ++state.reducing.fetched; }
    void operator()(const event::GroupCompare &compare) const
    {
        state.reducing.cuts.push_back(compare.comparison.verdict.result != 0);
    }

    void operator()(const event::CallStart &start) const
    {
        state.reducing.call = start.call;
        state.reducing.valuesRead = 0;
        state.reducing.held = start.record;
    }

    void operator()(const event::ValueRead &value) const
    {
        ++state.reducing.valuesRead;
        state.reducing.held = value.record;
    }

    void operator()(const event::ReducerEnd & /*end*/) const { state.hasEnded = true; }
    /// The other events only mark a moment.
    void operator()(const auto & /*other*/) const {}

    void read(int line) const
    {
        state.mapping.line = line;
        if (line >= 0)
            state.mapping.linesRead = line - trace.maps[trace.lines[line].map].lines.front() + 1;
    }
};

TaskState replay(const Trace &trace, int first, int last)
{
    TaskState state{last};
    for (int step = first; step <= last; ++step)
        std::visit(Advance{trace, state}, trace.steps[step].event);
    return state;
}

} // namespace

TaskState stateAfter(const Trace &trace, int step)
{
    const Step &now = trace.steps[step];
    if (now.map < 0 && now.reducer < 0)
        return {};
    return replay(trace, (now.map >= 0 ? trace.maps[now.map].timeline : trace.reducers[now.reducer].timeline).begin,
                  step);
}

TaskState stateAtTick(const Trace &trace, Timeline timeline, int tick)
{
    return replay(trace, timeline.begin, stepAtTick(trace, timeline, tick));
}

} // namespace shufflescope
