// How the recorder follows records into segments and through merges.

#include "core/trace/recorder.h"

#include <algorithm>

namespace shufflescope {

void Recorder::segmentStarted(SegmentName name, int partition)
{
    spend(sizeof(TracedSegment));
    endRow();
    const int segment = static_cast<int>(m_trace.segments.size());
    m_trace.segments.push_back({name, m_at.map, partition});
    m_callsInStream = 0;
    if (name.kind == SegmentName::Kind::Spill) {
        if (partition == 0)
            addStep(event::SortEnd{m_at.spill}, Phase::Sort, Grain::Phase);
        m_trace.spills[m_at.spill].segments.push_back(segment);
        // A combiner may have left the end of the last partition unread.
        while (m_consumed < std::ssize(stream()) && m_trace.records[stream()[m_consumed]].partition() < partition)
            ++m_consumed;
    } else if (name.kind == SegmentName::Kind::MapOutput) {
        m_trace.maps[m_at.map].output.push_back(segment);
    }
    m_at.segment = segment;
}

void Recorder::combinerStarted()
{
    m_combining = true;
}

void Recorder::addCombined(RecordView record)
{
    const bool isOutsideCall = m_openCall < 0;
    if (isOutsideCall) {
        m_openCall = static_cast<int>(m_trace.calls.size());
        m_trace.calls.push_back({m_callsInStream, m_consumed});
    }
    TracedSegment &segment = m_trace.segments[m_at.segment];
    const RecordId made = addRecord(record);
    m_trace.records[made].madeByCall = m_openCall;
    m_trace.records[made].placement.partition = segment.partition;
    m_trace.calls[m_openCall].emitted.push_back(made);
    ++m_pending[Counter::CombineOutputRecords];
    segment.records.push_back(made);
    if (isOutsideCall)
        callEnded();
}

void Recorder::recordWritten(RecordView record)
{
    TracedSegment &segment = m_trace.segments[m_at.segment];
    ++m_pending[Counter::SpilledRecords];
    if (m_combining)
        return addCombined(record);
    const RecordId written = stream()[m_consumed++];
    segment.records.push_back(written);
    if (segment.name.kind == SegmentName::Kind::Spill) {
        addStep(event::SpillWrite{m_at.spill, m_at.segment, written}, Phase::Spill);
    } else {
        m_trace.steps.back().counters += std::exchange(m_pending, {});
    }
}

void Recorder::segmentEnded(qint64 bytes)
{
    m_trace.segments[m_at.segment].bytes = bytes;
    if (m_at.merge >= 0)
        addStep(event::MergeEnd{m_at.merge}, Phase::Merge);
    m_combining = false;
    m_at.segment = -1;
    m_at.merge = -1;
}

int Recorder::segmentNamed(SegmentName name, int partition) const
{
    if (name.kind == SegmentName::Kind::MapOutput)
        return m_trace.maps[name.number].output[partition];
    if (name.kind == SegmentName::Kind::Spill)
        return m_trace.spills[m_trace.maps[m_at.map].spills[name.number]].segments[partition];
    const auto pass = std::find_if(m_trace.segments.rbegin(), m_trace.segments.rend(), [&](const TracedSegment &s) {
        return s.name.kind == name.kind && s.name.number == name.number;
    });
    return static_cast<int>(m_trace.segments.rend() - pass) - 1;
}

void Recorder::mergeStarted(std::span<const SegmentName> inputs)
{
    if (inputs.empty())
        return;
    TracedMerge merge;
    merge.output = inReducer() ? -1 : m_at.segment;
    merge.partition = inReducer() ? m_at.reducer : m_trace.segments[merge.output].partition;
    for (const SegmentName &name : inputs)
        merge.inputs.push_back(segmentNamed(name, merge.partition));

    m_at.merge = static_cast<int>(m_trace.merges.size());
    m_trace.merges.push_back(std::move(merge));
    if (inReducer())
        m_trace.reducers[m_at.reducer].merge = m_at.merge;
    else
        m_trace.maps[m_at.map].merges.push_back(m_at.merge);
    m_heads.assign(inputs.size(), 0);
    m_consumed = 0;
    addStep(event::MergeStart{m_at.merge}, mergePhase());
}

RecordId Recorder::headOf(int input) const
{
    const std::vector<RecordId> &records = m_trace.segments[m_trace.merges[m_at.merge].inputs[input]].records;
    return m_heads[input] < std::ssize(records) ? records[m_heads[input]] : -1;
}

void Recorder::headsCompared(int inputA, int inputB, const Verdict &verdict)
{
    m_asked.reset();
    addStep(event::MergeCompare{m_at.merge, {headOf(inputA), headOf(inputB), verdict}, inputA, inputB}, mergePhase(),
            Grain::Comparison);
}

void Recorder::headTaken(int input)
{
    const RecordId head = headOf(input);
    ++m_heads[input];
    TracedMerge &merge = m_trace.merges[m_at.merge];
    merge.taken.push_back(head);
    merge.takenFrom.push_back(input);
    if (inReducer())
        ++m_pending[Counter::SpilledRecords];
    addStep(event::MergeTake{m_at.merge, head, input}, mergePhase());
}

void Recorder::mergeEnded()
{
    // A map's merge is shown as ended with its segment, since a combiner may still be at work.
    if (inReducer() && m_at.merge >= 0)
        addStep(event::MergeEnd{m_at.merge}, Phase::Shuffle, Grain::Phase);
}

const std::vector<RecordId> &Recorder::stream() const
{
    return m_at.merge >= 0 ? m_trace.merges[m_at.merge].taken : m_trace.spills[m_at.spill].sorted;
}

} // namespace shufflescope
