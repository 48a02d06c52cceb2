#include "app/window/charts/chart_data.h"

#include "app/scene/drawing/ring.h"
#include "app/scene/narration.h"
#include "core/base/literals.h"

#include <algorithm>
#include <bit>
#include <map>

namespace shufflescope {
namespace {

/// The most bars whose labels fit the column, for a number and for a range of numbers.
constexpr qsizetype mostBars = 8;
constexpr qsizetype mostWideBars = 4;

void count(Bar &bar, int step, qint64 units = 1)
{
    bar.total += units;
    bar.steps.insert(bar.steps.end(), units, step);
}

std::vector<Bar> reducerBars(qsizetype reducers)
{
    std::vector<Bar> bars;
    for (int reducer = 0; reducer < reducers; ++reducer)
        bars.push_back({.label = u"P%1"_s.arg(reducer), .partition = reducer});
    return bars;
}

Bars extremesOf(std::vector<Bar> bars)
{
    constexpr qsizetype shown = 3;
    const qsizetype reducers = std::ssize(bars);
    if (reducers <= mostBars)
        return {bars};
    std::ranges::stable_sort(bars, std::greater(), &Bar::total);
    bars.erase(bars.begin() + shown, bars.end() - shown);
    return {bars, Message("Charts", "The %1 fullest and the %1 emptiest of %2 ReduceTasks").arg(shown).arg(reducers)};
}

/// `byPower` has a bar for the sizes from each power of two to the next. Neighbours are joined until they fit.
Bars sizeRanges(const std::map<int, Bar> &byPower)
{
    Bars joined{{}, Message("Charts", "How many groups of each size")};
    if (byPower.empty())
        return joined;
    const int lowest = byPower.begin()->first;
    const int highest = byPower.rbegin()->first;
    const int width = (highest - lowest) / int{mostWideBars} + 1;
    for (int power = lowest; power <= highest; power += width) {
        const qint64 last = (qint64{1} << (power + width)) - 1;
        Bar &bar = joined.bars.emplace_back(
            Bar{last == 1 ? u"1"_s : compactNumber(qint64{1} << power) + u'–' + compactNumber(last)});
        for (auto part = byPower.lower_bound(power); part != byPower.lower_bound(power + width); ++part) {
            bar.total += part->second.total;
            bar.steps.insert(bar.steps.end(), part->second.steps.begin(), part->second.steps.end());
        }
        std::ranges::sort(bar.steps);
    }
    return joined;
}

} // namespace

qint64 Bar::valueAt(int step) const
{
    return steps.empty() ? total : std::ranges::upper_bound(steps, step) - steps.begin();
}

Bars recordsPerReducer(const Trace &trace)
{
    std::vector<Bar> bars = reducerBars(std::ssize(trace.reducers));
    // With a combiner, only a map's end settles how many records a reducer will get.
    const bool combines = trace.plan.combines;
    for (int index = 0; index <= trace.lastStep(); ++index) {
        const Step &step = trace.steps[index];
        if (step.kind() == StepKind::Place && !combines)
            count(bars[trace.records[step.record()].partition()], index);
        if (step.kind() == StepKind::MapEnd && combines) {
            for (const int segment : trace.maps[step.map].output)
                count(bars[trace.segments[segment].partition], index, std::ssize(trace.segments[segment].records));
        }
    }
    return extremesOf(std::move(bars));
}

Bars recordsPerReducer(const RunSummary &summary)
{
    std::vector<Bar> bars = reducerBars(std::ssize(summary.reducers));
    for (Bar &bar : bars)
        bar.total = summary.reducers[bar.partition].counters[Counter::ReduceInputRecords];
    return extremesOf(std::move(bars));
}

Bars groupSizes(const Trace &trace)
{
    std::map<size_t, Bar> bySize;
    std::map<int, Bar> byPower;
    for (int index = 0; index <= trace.lastStep(); ++index) {
        const Step &step = trace.steps[index];
        const size_t size = step.kind() == StepKind::CallStart ? trace.calls[step.call()].records.size() : 0;
        if (size > 0) {
            count(bySize.try_emplace(size, Bar{QString::number(size)}).first->second, index);
            count(byPower[static_cast<int>(std::bit_width(size)) - 1], index);
        }
    }
    Bars sizes = sizeRanges(byPower);
    if (std::ssize(bySize) < mostBars) {
        sizes.bars.clear();
        for (const auto &entry : bySize)
            sizes.bars.push_back(entry.second);
    }
    return sizes;
}

Bars groupSizes(const RunSummary &summary)
{
    std::map<int, Bar> byPower;
    for (const ReducerSummary &reducer : summary.reducers) {
        for (int power = 0; power < std::ssize(reducer.groupsBySize); ++power) {
            if (reducer.groupsBySize[power] > 0)
                byPower[power].total += reducer.groupsBySize[power];
        }
    }
    return sizeRanges(byPower);
}

Bars comparisonsByPhase(const Trace &trace)
{
    constexpr std::array phases = {Phase::Sort, Phase::Merge, Phase::Shuffle, Phase::Group};
    Bars comparisons;
    for (const Phase phase : phases) {
        Bar &bar = comparisons.bars.emplace_back(Bar{nameOf(phase)});
        for (int index = 0; index <= trace.lastStep(); ++index) {
            if (trace.steps[index].phase == phase && trace.steps[index].comparison())
                count(bar, index);
        }
    }
    return comparisons;
}

BufferFill bufferFill(const Trace &trace, int step)
{
    if (trace.maps.empty() || trace.reducers.empty())
        return {};
    const Step &now = trace.steps[step];
    BufferFill fill{now.map >= 0 || step == 0 ? std::max(0, now.map) : static_cast<int>(trace.maps.size()) - 1};
    for (const int spill : trace.maps[fill.map].spills)
        fill.peaks.push_back(trace.records[trace.spills[spill].arrivals.back()].ring.bytesInUse);
    if (now.map >= 0) {
        const TaskState state = stateAfter(trace, step);
        fill.spilled = state.spillsDone;
        fill.bytes = state.draining.spill >= 0 ? bytesDraining(trace, state) : bytesFilling(trace, state);
    } else if (step > 0) {
        fill.spilled = std::ssize(fill.peaks);
    }
    return fill;
}

BufferFill bufferFill(const RunSummary &summary)
{
    const auto most =
        std::ranges::max_element(summary.maps, {}, [](const MapSummary &map) { return map.spillBytes.size(); });
    if (most == summary.maps.end())
        return {};
    return {static_cast<int>(most - summary.maps.begin()), most->spillBytes, std::ssize(most->spillBytes)};
}

QString compactNumber(qint64 number)
{
    if (number < 10000)
        return QString::number(number);
    auto scaled = static_cast<double>(number) / 1000;
    QStringView units = u"kMGTPE";
    for (; scaled >= 999.5; scaled /= 1000)
        units = units.sliced(1);
    return QString::number(scaled, 'g', scaled < 99.5 ? 2 : 3) + units.front();
}

} // namespace shufflescope
