// How the recorder follows a map task: its lines, its buffer, and the sort of each spill.

#include "core/record/wire.h"
#include "core/trace/recorder.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Rows that emit nothing are steps too, so their number is limited as well.
constexpr int rowsPerRecordOfLimit = 5;

bool asksForSwap(const Step &step, int a, int b)
{
    if (step.kind != StepKind::SortCompare || step.swapped || std::minmax(a, b) != std::minmax(step.slotA, step.slotB))
        return false;
    if (step.move == SortMove::Heap)
        return step.verdict.result < 0;
    return step.move != SortMove::Scan && step.verdict.result > 0;
}

} // namespace

void Recorder::mapStarted(int map)
{
    const int lastCall = m_place.call;
    m_place = {};
    m_place.map = map;
    m_place.call = lastCall;
    addStep(StepKind::MapStart, Phase::Map);
}

void Recorder::rowRead(const ShownRow &row)
{
    endRow();
    if (const qint64 rows = std::ssize(m_trace.lines); rows >= qint64{rowsPerRecordOfLimit} * m_recordLimit)
        throw TooLargeToAnimate{rows, Message("Trace", "The input has more than the limit of %1 rows.").arg(rows)};
    spend(qint64{sizeof(TracedLine)} + 2 * std::ssize(row.text));
    m_place.line = static_cast<int>(m_trace.lines.size());
    m_trace.lines.push_back(
        {m_place.map, row.lineNumber, decodeText(FieldType::Text, row.text), {}, inputFileNamed(row.file)});
    m_trace.maps[m_place.map].lines.push_back(m_place.line);
    ++m_pending[Counter::MapInputRecords];
}

void Recorder::rowsEnded()
{
    endRow();
    m_place.line = -1;
}

void Recorder::endRow()
{
    if (m_pending[Counter::MapInputRecords] > 0)
        addStep(StepKind::EmitNothing, Phase::Map);
    // What the map code printed after its last emit stays with that record.
    m_consoleSettled = m_trace.console.size();
}

void Recorder::openSpill()
{
    TracedMap &map = m_trace.maps[m_place.map];
    m_place.spill = static_cast<int>(m_trace.spills.size());
    m_trace.spills.push_back({m_place.map, static_cast<int>(map.spills.size())});
    map.spills.push_back(m_place.spill);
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
    if (m_place.spill < 0)
        openSpill();
    m_inFlight = addRecord(record);
    if (m_place.line >= 0) {
        TracedLine &line = m_trace.lines[m_place.line];
        m_trace.records[m_inFlight].line = m_place.line;
        m_trace.records[m_inFlight].file = line.file;
        line.emitted.push_back(m_inFlight);
    }
    addStep(StepKind::Emit, Phase::Map).a = m_inFlight;
}

void Recorder::placed(const Placement &placement)
{
    m_trace.records[m_inFlight].placement = placement;
    addStep(StepKind::Place, Phase::Partition).a = m_inFlight;
}

void Recorder::buffered(const RingPlace &place)
{
    if (m_place.spill < 0)
        openSpill();
    m_trace.spills[m_place.spill].arrivals.push_back(m_inFlight);
    ++m_place.count;
    m_place.bufferBytes = place.bytesInUse;
    ++m_pending[Counter::MapOutputRecords];
    m_pending[Counter::MapOutputBytes] += m_trace.records[m_inFlight].bytes();
    addStep(StepKind::Store, Phase::Buffer).a = std::exchange(m_inFlight, -1);
}

void Recorder::spillStarted(SpillCause cause)
{
    if (cause == SpillCause::EndOfMap)
        endRow();
    TracedSpill &spill = m_trace.spills[m_place.spill];
    spill.cause = cause;
    spill.waiting = m_inFlight;
    spill.sorted.assign(spill.arrivals.rbegin(), spill.arrivals.rend());
    addStep(StepKind::BufferFull, Phase::Buffer, Grain::Phase).a = m_inFlight;
    m_place.count = 0;
    m_place.range = {0, static_cast<int>(spill.sorted.size())};
    addStep(StepKind::SortStart, Phase::Sort);
    m_consumed = 0;
}

void Recorder::sortRangeStarted(int begin, int end)
{
    m_place.range = {begin, end};
}

void Recorder::slotsCompared(int a, int b, SortMove move, const Verdict &verdict)
{
    TracedSpill &spill = m_trace.spills[m_place.spill];
    m_asked.reset();
    ++spill.comparisons;
    // Step by record, an insertion sort shows the comparison that brings each record to rest.
    const bool settles = move == SortMove::Insertion && (verdict.result <= 0 || a == m_place.range.first);
    Step &step = addStep(StepKind::SortCompare, Phase::Sort, settles ? Grain::Record : Grain::Comparison);
    step.a = spill.sorted[a];
    step.b = spill.sorted[b];
    step.slotA = a;
    step.slotB = b;
    step.move = move;
    step.verdict = verdict;
}

void Recorder::slotsSwapped(int a, int b, SortMove move)
{
    if (a == b)
        return;
    TracedSpill &spill = m_trace.spills[m_place.spill];
    if (!asksForSwap(m_trace.steps.back(), a, b)) {
        Step &step = addStep(StepKind::SortSwap, Phase::Sort);
        step.a = spill.sorted[a];
        step.b = spill.sorted[b];
        step.slotA = a;
        step.slotB = b;
        step.move = move;
    }
    std::swap(spill.sorted[a], spill.sorted[b]);
    spill.swaps.emplace_back(a, b);
    Step &step = m_trace.steps.back();
    step.swapped = true;
    step.count = ++m_place.count;
    if (step.move != SortMove::Insertion)
        step.grain = Grain::Record;
}

void Recorder::spillEnded()
{
    m_place.bufferBytes = 0;
    addStep(StepKind::SpillEnd, Phase::Spill, Grain::Phase);
    m_place.spill = -1;
    m_place.count = 0;
}

void Recorder::mapEnded()
{
    endRow();
    TracedMap &map = m_trace.maps[m_place.map];
    if (map.spills.size() == 1)
        map.output = m_trace.spills[map.spills.front()].segments;
    for (const int segment : map.output)
        m_pending[Counter::MapOutputMaterializedBytes] += m_trace.segments[segment].bytes;
    addStep(StepKind::MapEnd, m_trace.plan.reducers == 0 ? Phase::Map : Phase::Merge, Grain::Phase);
}

} // namespace shufflescope
