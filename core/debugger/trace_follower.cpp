#include "core/debugger/trace_follower.h"

#include "core/record/wire.h"

#include <algorithm>

namespace shufflescope::debugger {
namespace {

int rowOf(const Trace &trace, const Step &step)
{
    if (const auto *nothing = step.as<event::EmitNothing>())
        return nothing->line;
    if (const auto *write = step.as<event::MapWrite>())
        return write->line;
    if (const auto *failure = step.as<event::Failure>())
        return failure->line;
    return step.kind() == StepKind::Emit ? trace.records[step.record()].line : -1;
}

} // namespace

std::vector<RecordId> recordsOfGroup(const Trace &trace, int group)
{
    if (group < 0)
        return {};
    const Step &last = trace.steps.back();
    if (trace.calls[group].records.empty() && trace.failure && group + 1 == std::ssize(trace.calls) &&
        last.record() >= 0)
        return {last.record()};
    return trace.calls[group].records;
}

TraceFollower::TraceFollower(const Trace &trace) : m_trace(trace)
{
    for (int index = 0; index <= trace.lastStep(); ++index) {
        const Step &step = trace.steps[index];
        m_steps[step.kind()].push_back(index);
        m_stepOfRow.try_emplace(rowOf(trace, step), index);
        m_stepOfGroup.try_emplace(step.call(), index);
    }
    for (RecordId record = 0; record < std::ssize(trace.records); ++record)
        m_recordWithKey.try_emplace(trace.records[record].key, record);
}

int TraceFollower::upcoming(StepKind kind) const
{
    const auto steps = m_steps.find(kind);
    const size_t taken = m_taken.contains(kind) ? m_taken.at(kind) : 0;
    return steps != m_steps.end() && taken < steps->second.size() ? steps->second[taken] : -1;
}

int TraceFollower::take(StepKind kind)
{
    const int step = upcoming(kind);
    if (step < 0)
        throw Diverged{};
    ++m_taken[kind];
    return step;
}

void TraceFollower::requireEnd() const
{
    if (m_rows != std::ssize(m_trace.lines) || upcoming(StepKind::Emit) >= 0 || upcoming(StepKind::CallStart) >= 0)
        throw Diverged{};
}

int TraceFollower::stepOfGroup(int group) const
{
    const auto found = m_stepOfGroup.find(group);
    return found != m_stepOfGroup.end() ? found->second : m_taskEnd;
}

RecordId TraceFollower::recordInGroup() const
{
    const std::vector<RecordId> records = recordsOfGroup(m_trace, m_group);
    const int index = std::max(0, m_progress.valuesTaken - 1);
    return index < std::ssize(records) ? records[index] : -1;
}

void TraceFollower::describe(Call &call) const
{
    TaskFollower::describe(call);
    call.nextEmit = upcoming(StepKind::Emit);
    call.step = isCombining() ? stepOfGroup(m_group >= 0 ? m_group : m_groups) : m_step;
    if (isComparing()) {
        std::tie(call.record, call.other) = m_asked;
        if (!isCombining())
            call.step = m_taskEnd;
    } else if (isCombining() || m_reducer >= 0) {
        call.group = call.role == Role::Cleanup ? -1 : m_group;
        call.record = call.role == Role::ReadFields ? recordInGroup() : -1;
        if (call.role == Role::Write && isCombining() && m_group >= 0 &&
            m_progress.emitted < std::ssize(m_trace.calls[m_group].emitted))
            call.record = m_trace.calls[m_group].emitted[m_progress.emitted];
    } else if (call.role == Role::Partition || call.role == Role::Write) {
        // A record that gets no partition ends the job.
        const int placing = upcoming(StepKind::Place);
        if (placing >= 0 || m_trace.failure) {
            call.step = placing >= 0 ? placing : m_trace.lastStep();
            call.record = m_trace.steps[call.step].record();
        }
    } else if (call.role == Role::Map) {
        call.row = m_row;
    }
}

int TraceFollower::stepFor(const Call &call) const
{
    const bool isOwn =
        call.role == Role::Map || call.role == Role::Reduce || call.role == Role::Setup || call.role == Role::Cleanup;
    return isOwn && !isCombining() ? m_step : call.step;
}

void TraceFollower::startTimeline(Timeline timeline)
{
    if (timeline.end == 0)
        throw Diverged{};
    m_row = m_group = -1;
    m_step = timeline.begin;
    m_taskEnd = timeline.end - 1;
}

void TraceFollower::mapStarted(int map)
{
    startTimeline(map < std::ssize(m_trace.maps) ? m_trace.maps[map].timeline : Timeline());
    TaskFollower::mapStarted(map);
}

void TraceFollower::reducerStarted(int reducer)
{
    startTimeline(reducer < std::ssize(m_trace.reducers) ? m_trace.reducers[reducer].timeline : Timeline());
    TaskFollower::reducerStarted(reducer);
}

void TraceFollower::rowRead(const ShownRow &row)
{
    if (m_rows >= std::ssize(m_trace.lines) || m_trace.lines[m_rows].text != decodeText(FieldType::Text, row.text))
        throw Diverged{};
    m_row = m_rows++;
    if (const auto step = m_stepOfRow.find(m_row); step != m_stepOfRow.end())
        m_step = step->second;
}

void TraceFollower::rowsEnded()
{
    m_row = -1;
}

void TraceFollower::emitted(RecordView record)
{
    m_step = take(StepKind::Emit);
    const TracedRecord &traced = m_trace.records[m_trace.steps[m_step].record()];
    if (traced.key != record.key || traced.value != record.value)
        throw Diverged{};
    m_progress.lastEmit = m_step;
    onStep(m_step, false);
}

void TraceFollower::placed(const Placement &)
{
    take(StepKind::Place);
}

void TraceFollower::lineWritten(const OutputLine &line)
{
    const TracedOutput &output = m_reducer >= 0 ? m_trace.reducers[m_reducer] : m_trace.maps[m_map].written;
    if (m_progress.linesWritten >= std::ssize(output.lines) ||
        output.lines[m_progress.linesWritten++].text != decodeText(FieldType::Text, line.text))
        throw Diverged{};
    wrote();
}

void TraceFollower::wrote()
{
    // What a call of reduce() or a combiner writes has no step of its own.
    if (m_reducer >= 0 ? m_group < 0 : !isCombining())
        onStep(m_step = take(m_reducer >= 0 ? StepKind::WriteOutsideCall : StepKind::MapWrite), false);
}

void TraceFollower::comparatorAsked(Bytes a, Bytes b)
{
    const auto recordWith = [this](Bytes key) {
        const auto found = m_recordWithKey.find(key);
        return found == m_recordWithKey.end() ? -1 : found->second;
    };
    m_asked = {recordWith(a), recordWith(b)};
    TaskFollower::comparatorAsked(a, b);
}

void TraceFollower::takeVerdict(StepKind kind, const Verdict &verdict)
{
    const int step = take(kind);
    if (m_trace.steps[step].comparison()->verdict.result != verdict.result)
        throw Diverged{};
    endComparison(step);
}

void TraceFollower::slotsCompared(int, int, SortMove, const Verdict &verdict)
{
    takeVerdict(StepKind::SortCompare, verdict);
}

void TraceFollower::headsCompared(int, int, const Verdict &verdict)
{
    takeVerdict(StepKind::MergeCompare, verdict);
}

void TraceFollower::neighboursCompared(const Verdict &verdict)
{
    if (m_reducer >= 0)
        takeVerdict(StepKind::GroupCompare, verdict);
    else
        endComparison(-1);
}

void TraceFollower::recordWritten(RecordView)
{
    if (!isCombining())
        return;
    // The trace has a call of its own for each record of the combiner's setup and cleanup.
    ++(m_group < 0 ? m_groups : m_progress.emitted);
}

void TraceFollower::segmentEnded(qint64 bytes)
{
    TaskFollower::segmentEnded(bytes);
    m_progress.valuesTaken = m_progress.emitted = 0;
}

void TraceFollower::callStarted()
{
    if (m_groups >= std::ssize(m_trace.calls))
        throw Diverged{};
    m_group = m_groups++;
    m_progress.valuesTaken = m_progress.emitted = 0;
    if (m_reducer >= 0)
        m_step = take(StepKind::CallStart);
}

void TraceFollower::valueTaken(RecordView, bool skipped)
{
    ++m_progress.valuesTaken;
    if (m_reducer >= 0 && !skipped)
        onStep(m_step = take(StepKind::ValueRead), true);
}

void TraceFollower::callEnded()
{
    m_group = -1;
}

} // namespace shufflescope::debugger
