#include "core/trace/clock.h"

#include <algorithm>

namespace shufflescope {
namespace {

int ticksOf(const Step &step)
{
    constexpr int thinking = 1;
    constexpr int moving = 4;
    constexpr int crossingTheNetwork = 40;
    switch (step.kind()) {
    case StepKind::Fetch:
        return crossingTheNetwork;
    case StepKind::Place:
    case StepKind::SortCompare:
    case StepKind::SortSwap:
    case StepKind::MergeCompare:
    case StepKind::GroupCompare:
        return thinking;
    default:
        return moving;
    }
}

} // namespace

std::vector<int> layOnClock(const Trace &trace)
{
    std::vector<int> ticks(trace.steps.size());
    int end = 0;
    const auto lay = [&](Timeline timeline, int tick) {
        for (int step = timeline.begin; step < timeline.end; ++step)
            ticks[step] = tick += ticksOf(trace.steps[step]);
        end = std::max(end, tick);
    };
    for (const TracedMap &map : trace.maps)
        lay(map.timeline, 0);
    const int mapsEnded = end;
    for (const TracedReducer &reducer : trace.reducers)
        lay(reducer.timeline, mapsEnded);
    // A failure too comes after all else, since the tasks that ran before it did finish.
    ticks.back() = end + 1;
    return ticks;
}

int stepAtTick(const Trace &trace, Timeline timeline, int tick)
{
    const auto begin = trace.steps.begin() + timeline.begin;
    const auto later = std::ranges::upper_bound(begin, trace.steps.begin() + timeline.end, tick, {}, &Step::tick);
    return later == begin ? -1 : static_cast<int>(later - trace.steps.begin()) - 1;
}

Counters countersAtTick(const Trace &trace, int tick)
{
    Counters total;
    const auto add = [&](Timeline timeline) {
        const int step = stepAtTick(trace, timeline, tick);
        if (step < 0)
            return;
        for (const Counter counter : allCounters())
            total[counter] += trace.steps[step].counters[counter] - trace.steps[timeline.begin - 1].counters[counter];
    };
    for (const TracedMap &map : trace.maps)
        add(map.timeline);
    for (const TracedReducer &reducer : trace.reducers)
        add(reducer.timeline);
    return total;
}

} // namespace shufflescope
