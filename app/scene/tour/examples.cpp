#include "app/scene/tour/examples.h"

#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// The keys start alike, and still the comparator tells them apart.
bool isDecidedLater(const Trace &trace, const Step &step)
{
    const Comparison *comparison = step.comparison();
    if (!comparison || comparison->verdict.byPartition || comparison->verdict.result == 0)
        return false;
    if (comparison->verdict.ruleTerm >= 0)
        return comparison->verdict.ruleTerm > 0;
    return trace.records[comparison->a].keyFields.front() == trace.records[comparison->b].keyFields.front();
}

std::vector<int> inOrder(std::vector<int> steps)
{
    std::erase(steps, -1);
    std::ranges::sort(steps);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    return steps;
}

/// The index with the highest score, the first of equals; -1 if there are none.
int bestIndex(size_t count, const std::function<int(int)> &scoreOf)
{
    std::pair<int, int> best = {-1, -1};
    for (int index = 0; index < static_cast<int>(count); ++index) {
        if (const int score = scoreOf(index); score > best.second)
            best = {index, score};
    }
    return best.first;
}

int scoreOfCall(const Trace &trace, int reducer, int index)
{
    const TracedCall &call = trace.calls[index];
    const auto size = static_cast<int>(call.records.size());
    const bool keyChanges = size > 1 && trace.records[call.records[0]].key != trace.records[call.records[1]].key;
    const bool isFollowed = index != trace.reducers[reducer].calls.back();
    constexpr int mostInSight = 6;
    return 4 * std::min(size, 3) + (keyChanges ? 3 : 0) + (isFollowed ? 5 : 0) + (size <= mostInSight ? 1 : 0);
}

} // namespace

int bestStep(const Trace &trace, Timeline steps, const std::function<int(const Step &)> &scoreOf)
{
    std::pair<int, int> best = {-1, 0};
    for (int step = std::max(1, steps.begin); step < std::min(steps.end, trace.lastStep()); ++step) {
        if (const int score = scoreOf(trace.steps[step]); score > best.second)
            best = {step, score};
    }
    return best.first;
}

int firstStep(const Trace &trace, Timeline steps, StepKind kind)
{
    return bestStep(trace, steps, [kind](const Step &step) { return step.kind() == kind; });
}

int leadingMap(const Trace &trace)
{
    if (const int failing = trace.steps.back().map; failing >= 0)
        return failing;
    return bestIndex(trace.maps.size(), [&](int index) {
        const TracedMap &map = trace.maps[index];
        if (map.spills.empty())
            return map.written.lines.empty() ? 0 : 1;
        const Timeline first = {map.timeline.begin, firstStep(trace, map.timeline, StepKind::SortEnd)};
        const bool teaches = bestStep(trace, first, [&](const Step &step) { return isDecidedLater(trace, step); }) >= 0;
        const int records = std::min(4, static_cast<int>(trace.spills[map.spills.front()].arrivals.size()));
        return records + (teaches ? 4 : 0) + (map.spills.size() > 1 ? 8 : 0);
    });
}

int leadingReducer(const Trace &trace)
{
    if (trace.failure)
        return trace.steps.back().reducer;
    return bestIndex(trace.reducers.size(), [&](int reducer) {
        const int call = exampleCall(trace, reducer);
        return call < 0 ? 0
                        : scoreOfCall(trace, reducer, call) +
                              (trace.merges[trace.reducers[reducer].merge].inputs.size() > 1 ? 2 : 0);
    });
}

std::vector<int> sortExamples(const Trace &trace, Timeline sort)
{
    const auto best = [&](auto suits) {
        return bestStep(trace, sort, [&](const Step &step) {
            return step.comparison() && suits(step) ? (step.swaps() ? 2 : 1) : 0;
        });
    };
    const auto isByPartition = [](const Step &step) { return step.comparison()->verdict.byPartition; };
    const auto isLater = [&](const Step &step) { return isDecidedLater(trace, step); };
    const auto isPlain = [&](const Step &step) {
        return !isByPartition(step) && !isLater(step) && step.comparison()->verdict.result != 0;
    };
    const int crossing = bestStep(trace, sort, [](const Step &step) {
        return step.kind() == StepKind::SortSwap && step.slotPair()->move == SortMove::Scan;
    });
    const int scan = crossing >= 0 ? crossing - 1 : bestStep(trace, sort, [](const Step &step) {
        const SlotPair *pair = step.slotPair();
        return !step.comparison() || pair->move != SortMove::Scan ? 0 : step.comparison()->verdict.result > 0 ? 2 : 1;
    });
    const std::vector<int> steps = inOrder({best(isByPartition), best(isPlain), best(isLater), scan, crossing});
    return steps.empty() ? inOrder({firstStep(trace, sort, StepKind::SortCompare)}) : steps;
}

std::vector<int> mergeExamples(const Trace &trace, Timeline steps)
{
    const int start = bestStep(trace, steps, [&](const Step &step) {
        const auto *begins = step.as<event::MergeStart>();
        return begins ? std::min(3, static_cast<int>(trace.merges[begins->merge].inputs.size())) - 1 : 0;
    });
    if (start < 0)
        return {};
    const int merge = trace.steps[start].as<event::MergeStart>()->merge;
    // The comparison is one whose winner is taken next, so that the two stops tell one story.
    const int compare = bestStep(trace, {start, steps.end}, [&](const Step &step) {
        const auto *heads = step.as<event::MergeCompare>();
        if (!heads || heads->merge != merge)
            return 0;
        const auto *take = trace.steps[&step - trace.steps.data() + 1].as<event::MergeTake>();
        const bool winnerIsTaken = take && (take->input == heads->inputA || take->input == heads->inputB);
        // The first such comparison completes the heap, with every run in it.
        const bool completesHeap =
            trace.merges[merge].inputs.size() >= 3 && take && take->record == trace.merges[merge].taken.front();
        return !winnerIsTaken                          ? 0
               : completesHeap                         ? 4
               : isDecidedLater(trace, step)           ? 3
               : heads->comparison.verdict.result != 0 ? 2
                                                       : 1;
    });
    return inOrder({start, compare, compare < 0 ? -1 : compare + 1});
}

int exampleCall(const Trace &trace, int reducer)
{
    const std::vector<int> &calls = trace.reducers[reducer].calls;
    const int best = bestIndex(calls.size(), [&](int index) { return scoreOfCall(trace, reducer, calls[index]); });
    return best < 0 ? -1 : calls[best];
}

std::vector<int> callExamples(const Trace &trace, int reducer, int call)
{
    const std::vector<RecordId> &records = trace.calls[call].records;
    const auto find = [&](StepKind kind, RecordId record) {
        return bestStep(trace, trace.reducers[reducer].timeline, [&](const Step &step) {
            return step.kind() == kind && (record < 0 ? step.call() == call : step.record() == record);
        });
    };
    if (records.empty())
        return inOrder({find(StepKind::CallStart, -1)});
    int writing = -1;
    for (const TracedOutputLine &line : trace.reducers[reducer].lines)
        writing = line.call == call ? line.step : writing;
    return inOrder({find(StepKind::GroupCompare, records.front()), find(StepKind::CallStart, -1),
                    find(StepKind::ValueRead, records[std::min<size_t>(1, records.size() - 1)]),
                    find(StepKind::GroupCompare, records.back()), writing, find(StepKind::CallEnd, -1)});
}

} // namespace shufflescope
