// How the recorder follows a reducer, and the calls of reduce and of the combiner.

#include "core/trace/recorder.h"

#include <algorithm>

namespace shufflescope {

void Recorder::reducerStarted(int reducer)
{
    m_at = {.reducer = reducer};
    m_callsInStream = 0;
    m_neighbourPairs = 0;
    m_consumed = 0;
    addStep(event::ShuffleStart{}, Phase::Shuffle);
}

void Recorder::segmentFetched(int map, qint64 bytes)
{
    const int segment = m_trace.maps[map].output[m_at.reducer];
    std::vector<int> &fetched = m_trace.reducers[m_at.reducer].fetched;
    fetched.push_back(segment);
    m_pending[Counter::ReduceShuffleBytes] += bytes;
    addStep(event::Fetch{segment}, Phase::Shuffle,
            fetched.size() == m_trace.maps.size() ? Grain::Phase : Grain::Record);
}

void Recorder::reduceCodeStarted()
{
    m_reducing = true;
}

void Recorder::beginGrouping()
{
    if (!std::exchange(m_grouping, true))
        addStep(event::GroupStart{}, Phase::Group);
}

void Recorder::neighboursCompared(const Verdict &verdict)
{
    m_asked.reset();
    if (!inReducer())
        return;
    beginGrouping();
    const int second = ++m_neighbourPairs;
    addStep(event::GroupCompare{{stream()[second - 1], stream()[second], verdict}}, Phase::Group);
}

void Recorder::callStarted()
{
    m_openCall = static_cast<int>(m_trace.calls.size());
    m_trace.calls.push_back({m_callsInStream++, m_consumed});
    if (!inReducer())
        return;
    beginGrouping();
    m_trace.reducers[m_at.reducer].calls.push_back(m_openCall);
    ++m_pending[Counter::ReduceInputGroups];
    addStep(event::CallStart{m_openCall, stream()[m_consumed]}, Phase::Reduce);
    m_at.callStep = m_trace.lastStep();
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
        addStep(event::ValueRead{m_openCall, record, takeCodePoint().line}, Phase::Reduce);
        m_at.callStep = m_trace.lastStep();
    }
}

void Recorder::callEnded()
{
    const int ended = std::exchange(m_openCall, -1);
    const TracedCall &call = m_trace.calls[ended];
    if (inReducer()) {
        if (call.read < std::ssize(call.records))
            addStep(event::CallEnd{ended, m_trace.steps[m_at.callStep].record()}, Phase::Reduce);
        return;
    }
    const auto fileOf = [&](RecordId record) { return m_trace.records[record].file; };
    if (!call.records.empty() &&
        std::ranges::adjacent_find(call.records, std::not_equal_to(), fileOf) == call.records.end()) {
        for (const RecordId made : call.emitted)
            m_trace.records[made].file = fileOf(call.records.front());
    }
    if (m_at.spill < 0)
        addStep(event::MergeCombine{m_at.merge, m_at.segment, ended}, Phase::Merge);
    else
        addStep(event::SpillCombine{m_at.spill, m_at.segment, ended}, Phase::Spill);
}

void Recorder::reducerEnded()
{
    if (std::exchange(m_grouping, false))
        addStep(event::GroupEnd{}, Phase::Group, Grain::Phase);
    m_reducing = false;
    const int unread = m_at.merge < 0 ? 0 : static_cast<int>(stream().size()) - m_consumed;
    m_trace.reducers[m_at.reducer].unread = unread;
    // Hadoop counts the stream's records as they are read, which is one ahead of the code.
    m_pending[Counter::SpilledRecords] -= std::max(0, unread - 1);
    addStep(event::ReducerEnd{}, Phase::Reduce, Grain::Phase);
}

} // namespace shufflescope
