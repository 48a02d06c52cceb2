// How the recorder follows a reducer, and the calls of reduce and of the combiner.

#include "core/trace/recorder.h"

#include <algorithm>

namespace shufflescope {

void Recorder::reducerStarted(int reducer)
{
    m_place = {};
    m_place.reducer = reducer;
    m_callsInStream = 0;
    m_neighbourPairs = 0;
    m_consumed = 0;
    addStep(StepKind::ShuffleStart, Phase::Shuffle);
}

void Recorder::segmentFetched(int map, qint64 bytes)
{
    const int segment = m_trace.maps[map].output[m_place.reducer];
    m_trace.reducers[m_place.reducer].fetched.push_back(segment);
    m_pending[Counter::ReduceShuffleBytes] += bytes;
    const bool isLast = ++m_place.count == std::ssize(m_trace.maps);
    addStep(StepKind::Fetch, Phase::Shuffle, isLast ? Grain::Phase : Grain::Record).segment = segment;
}

void Recorder::reduceCodeStarted()
{
    m_reducing = true;
}

void Recorder::beginGrouping()
{
    if (std::exchange(m_grouping, true))
        return;
    m_writtenBeforeGrouping = {output().lines.size(), output().aside.size()};
    m_place.count = 0;
    addStep(StepKind::GroupStart, Phase::Group);
}

void Recorder::neighboursCompared(const Verdict &verdict)
{
    m_asked.reset();
    if (!inReducer())
        return;
    beginGrouping();
    const Counters ofReduce = std::exchange(m_pending, {});
    Step &step = addStep(StepKind::GroupCompare, Phase::Group);
    step.count = ++m_neighbourPairs;
    step.a = stream()[step.count - 1];
    step.b = stream()[step.count];
    step.verdict = verdict;
    m_pending = ofReduce;
}

void Recorder::callStarted()
{
    m_openCall = static_cast<int>(m_trace.calls.size());
    m_trace.calls.push_back({m_callsInStream++, m_consumed});
    if (!inReducer())
        return;
    beginGrouping();
    m_trace.reducers[m_place.reducer].calls.push_back(m_openCall);
    ++m_pending[Counter::ReduceInputGroups];
    Step &step = addStep(StepKind::CallStart, Phase::Reduce);
    step.call = m_openCall;
    step.a = stream()[m_consumed];
}

void Recorder::valueTaken(RecordView /*record*/, bool skipped)
{
    TracedCall &call = m_trace.calls[m_openCall];
    const RecordId record = stream()[m_consumed++];
    call.records.push_back(record);
    call.read += skipped ? 0 : 1;
    ++m_pending[inReducer() ? Counter::ReduceInputRecords : Counter::CombineInputRecords];
    if (!inReducer()) {
        m_trace.records[record].foldedByCall = m_openCall;
    } else if (!skipped) {
        Step &step = addStep(StepKind::ValueRead, Phase::Reduce);
        step.call = m_openCall;
        step.a = record;
        step.count = call.read;
    }
}

void Recorder::callEnded()
{
    const int ended = std::exchange(m_openCall, -1);
    const TracedCall &call = m_trace.calls[ended];
    if (!inReducer()) {
        m_place.call = ended;
        const auto fileOf = [&](RecordId record) { return m_trace.records[record].file; };
        if (!call.records.empty() &&
            std::ranges::adjacent_find(call.records, std::not_equal_to(), fileOf) == call.records.end()) {
            for (const RecordId made : call.emitted)
                m_trace.records[made].file = fileOf(call.records.front());
        }
        if (m_place.spill < 0) {
            addStep(StepKind::MergeCombine, Phase::Merge);
        } else {
            m_place.count = m_consumed;
            addStep(StepKind::SpillCombine, Phase::Spill);
        }
    } else if (call.read < std::ssize(call.records)) {
        const RecordId held = m_reduceSteps.back().a;
        Step &step = addStep(StepKind::CallEnd, Phase::Reduce);
        step.call = ended;
        step.a = held;
        step.count = call.read;
    }
}

void Recorder::appendReduceSteps()
{
    const int offset = static_cast<int>(m_trace.steps.size());
    m_trace.steps.insert(m_trace.steps.end(), m_reduceSteps.begin(), m_reduceSteps.end());
    for (TracedOutputLine &line : std::span(output().lines).subspan(m_writtenBeforeGrouping.first))
        line.step += offset;
    for (TracedOutputLine &line : std::span(output().aside).subspan(m_writtenBeforeGrouping.second))
        line.step += offset;
    for (const ConsoleLine &line : m_reduceConsole)
        m_trace.console.push_back({line.place, line.text, line.step + offset});
    m_consoleSettled = m_trace.console.size();
    m_reduceSteps.clear();
    m_reduceConsole.clear();
    m_grouping = false;
}

void Recorder::reducerEnded()
{
    if (m_grouping) {
        addStep(StepKind::GroupEnd, Phase::Group, Grain::Phase).count = m_neighbourPairs;
        appendReduceSteps();
    }
    m_reducing = false;
    const int unread = m_place.merge < 0 ? 0 : static_cast<int>(stream().size()) - m_consumed;
    m_trace.reducers[m_place.reducer].unread = unread;
    // Hadoop counts the stream's records as they are read, which is one ahead of the code.
    m_pending[Counter::SpilledRecords] -= std::max(0, unread - 1);
    addStep(StepKind::ReducerEnd, Phase::Reduce, Grain::Phase);
}

} // namespace shufflescope
