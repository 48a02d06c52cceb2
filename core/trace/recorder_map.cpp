// How the recorder follows a map task: its lines, its buffer, and the sort of each spill.

#include "core/record/wire.h"
#include "core/trace/recorder.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Rows that emit nothing are steps too, so their number is limited as well.
constexpr int rowsPerRecordOfLimit = 5;

bool asksForSwap(const event::SortCompare &compare, int a, int b)
{
    const SlotPair &pair = compare.pair;
    const int result = compare.comparison.verdict.result;
    if (compare.swaps || std::minmax(a, b) != std::minmax(pair.a, pair.b))
        return false;
    return pair.move == SortMove::Heap ? result < 0 : pair.move != SortMove::Scan && result > 0;
}

} // namespace

void Recorder::mapStarted(int map)
{
    m_at = {.map = map};
    addStep(event::MapStart{}, Phase::Map);
}

void Recorder::rowRead(const ShownRow &row)
{
    endRow();
    if (const qint64 rows = std::ssize(m_trace.lines); rows >= qint64{rowsPerRecordOfLimit} * m_recordLimit)
        throw TooLargeToAnimate{rows, Message("Trace", "The input has more than the limit of %1 rows.").arg(rows)};
    spend(qint64{sizeof(TracedLine)} + 2 * std::ssize(row.text));
    m_at.line = static_cast<int>(m_trace.lines.size());
    m_trace.lines.push_back(
        {m_at.map, row.lineNumber, decodeText(FieldType::Text, row.text), {}, inputFileNamed(row.file), row.key});
    m_trace.maps[m_at.map].lines.push_back(m_at.line);
    ++m_pending[Counter::MapInputRecords];
}

void Recorder::rowsEnded()
{
    endRow();
    m_at.line = -1;
}

void Recorder::endRow()
{
    if (m_pending[Counter::MapInputRecords] > 0)
        addStep(event::EmitNothing{m_at.line}, Phase::Map);
    // What the map code printed after its last emit stays with that record.
    m_consoleSettled = m_trace.console.size();
}

void Recorder::countEmitted()
{
    if (++m_emitted > m_recordLimit) {
        throw TooLargeToAnimate{
            std::ssize(m_trace.lines) - 1,
            Message("Trace", "The map emits more than the limit of %1 records.").arg(m_recordLimit)};
    }
}

void Recorder::emitted(RecordView record)
{
    countEmitted();
    m_inFlight = addRecord(record);
    if (m_at.line >= 0) {
        TracedLine &line = m_trace.lines[m_at.line];
        m_trace.records[m_inFlight].line = m_at.line;
        m_trace.records[m_inFlight].file = line.file;
        line.emitted.push_back(m_inFlight);
    }
    addStep(event::Emit{m_inFlight, takeCodePoint().line}, Phase::Map);
}

void Recorder::placed(const Placement &placement)
{
    TracedRecord &record = m_trace.records[m_inFlight];
    record.placement = placement;
    record.partitionVariables = takeCodePoint().variables;
    addStep(event::Place{m_inFlight}, Phase::Partition);
}

void Recorder::buffered(const RingPlace &place)
{
    if (m_at.spill < 0) {
        TracedMap &map = m_trace.maps[m_at.map];
        m_at.spill = static_cast<int>(m_trace.spills.size());
        m_trace.spills.push_back({m_at.map, static_cast<int>(map.spills.size())});
        map.spills.push_back(m_at.spill);
    }
    m_trace.spills[m_at.spill].arrivals.push_back(m_inFlight);
    m_trace.records[m_inFlight].ring = place;
    ++m_pending[Counter::MapOutputRecords];
    m_pending[Counter::MapOutputBytes] += m_trace.records[m_inFlight].bytes();
    addStep(event::Store{std::exchange(m_inFlight, -1), m_at.spill}, Phase::Buffer);
}

void Recorder::spillStarted(SpillCause cause)
{
    if (cause == SpillCause::EndOfMap)
        endRow();
    TracedSpill &spill = m_trace.spills[m_at.spill];
    spill.cause = cause;
    spill.waiting = m_inFlight;
    spill.sorted.assign(spill.arrivals.rbegin(), spill.arrivals.rend());
    addStep(event::BufferFull{m_inFlight, m_at.spill}, Phase::Buffer, Grain::Phase);
    addStep(event::SortStart{m_at.spill}, Phase::Sort);
    m_consumed = 0;
}

void Recorder::sortRangeStarted(int begin, int end)
{
    m_at.sortRange = {begin, end};
}

void Recorder::slotsCompared(int a, int b, SortMove move, const Verdict &verdict)
{
    TracedSpill &spill = m_trace.spills[m_at.spill];
    const auto [begin, end] = m_at.sortRange;
    m_asked.reset();
    ++spill.comparisons;
    // Step by record, an insertion sort shows the comparison that brings each record to rest.
    const bool settles = move == SortMove::Insertion && (verdict.result <= 0 || a == begin);
    addStep(event::SortCompare{m_at.spill, {spill.sorted[a], spill.sorted[b], verdict}, {a, b, move, begin, end}},
            Phase::Sort, settles ? Grain::Record : Grain::Comparison);
}

void Recorder::slotsSwapped(int a, int b, SortMove move)
{
    if (a == b)
        return;
    TracedSpill &spill = m_trace.spills[m_at.spill];
    Step &last = m_trace.steps.back();
    if (auto *compare = std::get_if<event::SortCompare>(&last.event); compare && asksForSwap(*compare, a, b)) {
        compare->swaps = true;
        if (move != SortMove::Insertion)
            last.grain = Grain::Record;
    } else {
        const auto [begin, end] = m_at.sortRange;
        addStep(event::SortSwap{m_at.spill, spill.sorted[a], spill.sorted[b], {a, b, move, begin, end}}, Phase::Sort);
    }
    std::swap(spill.sorted[a], spill.sorted[b]);
    spill.swaps.emplace_back(a, b);
}

void Recorder::spillEnded()
{
    addStep(event::SpillEnd{std::exchange(m_at.spill, -1)}, Phase::Spill, Grain::Phase);
}

void Recorder::mapEnded()
{
    endRow();
    TracedMap &map = m_trace.maps[m_at.map];
    if (map.spills.size() == 1)
        map.output = m_trace.spills[map.spills.front()].segments;
    for (const int segment : map.output)
        m_pending[Counter::MapOutputMaterializedBytes] += m_trace.segments[segment].bytes;
    addStep(event::MapEnd{}, m_trace.plan.reducers == 0 ? Phase::Map : Phase::Merge, Grain::Phase);
}

} // namespace shufflescope
