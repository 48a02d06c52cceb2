#include "core/debugger/debugger.h"

#include "core/debugger/replayer.h"
#include "core/debugger/trace_follower.h"

#include <algorithm>

namespace shufflescope::debugger {
namespace {

/// What is kept on each side of the stop on show.
constexpr StopIndex stopsKept = 200;
constexpr qint64 variablesKept = 50'000;

/// Stepping over the end of a call leads to the next of its family. Those without one serve another call.
std::optional<Role> familyOf(Role role)
{
    switch (role) {
    case Role::Setup:
    case Role::Map:
    case Role::Reduce:
    case Role::Cleanup:
        return Role::Map;
    case Role::Combine:
    case Role::Compare:
        return role;
    default:
        return std::nullopt;
    }
}

qint64 sizeOf(const Snapshot &snapshot)
{
    qint64 size = 0;
    for (const StackFrame &frame : snapshot.stack)
        size += 1 + (frame.variables ? countOf(*frame.variables) : 0);
    return size;
}

bool isSameField(const QString &typed, const QString &field)
{
    bool isWhole = false;
    bool isFieldWhole = false;
    const qint64 whole = typed.toLongLong(&isWhole);
    const qint64 fieldWhole = field.toLongLong(&isFieldWhole);
    if (isWhole && isFieldWhole)
        return whole == fieldWhole;
    bool isNumber = false;
    bool isFieldNumber = false;
    const bool areEqual = typed.toDouble(&isNumber) == field.toDouble(&isFieldNumber);
    return typed == field.trimmed() || (isNumber && isFieldNumber && areEqual);
}

/// For each record, whether its key is the one that was typed, or starts with those fields.
std::vector<bool> recordsWithKey(const Trace &trace, const QString &key)
{
    const QString whole = key.trimmed();
    QString bare = whole.startsWith(u'(') && whole.endsWith(u')') ? whole.sliced(1).chopped(1) : whole;
    const QStringList typed = bare.replace(u'，', u',').split(u',');
    std::vector<bool> matches;
    matches.reserve(trace.records.size());
    for (const TracedRecord &record : trace.records) {
        const QStringList &fields = record.keyFields;
        matches.push_back(fields.value(0) == whole ||
                          (typed.size() <= fields.size() &&
                           std::equal(typed.begin(), typed.end(), fields.begin(),
                                      [](const QString &a, const QString &b) { return isSameField(a.trimmed(), b); })));
    }
    return matches;
}

std::vector<RecordId> recordsOf(const Trace &trace, const Call &call)
{
    if (call.role == Role::Map && call.row >= 0)
        return trace.lines[call.row].emitted;
    if (call.role == Role::Reduce || call.role == Role::Combine)
        return recordsOfGroup(trace, call.group);
    return call.role == Role::Other ? std::vector<RecordId>() : std::vector{call.record, call.other};
}

/// -1 if there is none.
StopIndex firstCall(const std::vector<Call> &calls, Direction direction, const std::function<bool(const Call &)> &is,
                    StopIndex Call::*end = &Call::first)
{
    StopIndex best = -1;
    for (const Call &call : calls) {
        const bool isBetter = best < 0 || (direction == Direction::Forwards ? call.*end < best : call.*end > best);
        if (call.last >= 0 && isBetter && is(call))
            best = call.*end;
    }
    return best;
}

} // namespace

Debugger::Debugger(Subject subject) : m_subject(std::move(subject)), m_replayer(std::make_unique<Replayer>(m_subject))
{
}

Debugger::~Debugger() = default;

const RunIndex &Debugger::index(const Cancellation &cancellation)
{
    if (!m_index)
        m_index = std::make_unique<RunIndex>(m_replayer->index(cancellation));
    return *m_index;
}

std::optional<View> Debugger::open(const Target &target, const Cancellation &cancellation)
{
    using Place = Target::Place;
    const RunIndex &run = index(cancellation);
    const StopIndex driver =
        firstCall(run.calls, Direction::Forwards, [](const Call &call) { return call.role == Role::Driver; });
    const Trace *trace = m_subject.trace.get();
    if (target.place == Place::Driver)
        return at(driver, cancellation);
    const StopIndex failure = m_subject.hasFailedJob() ? run.jobFailure : run.driverFailure;
    if (target.place == Place::Failure)
        return at(failure, cancellation);
    if (!trace)
        return target.place == Place::Step ? at(failure >= 0 ? failure : driver, cancellation) : std::nullopt;
    if (target.step < 0 || target.step > trace->lastStep())
        return std::nullopt;
    if (target.place != Place::Step)
        return at(stopOfRecord(target), cancellation);
    return at(trace->steps[target.step].kind() == StepKind::JobStart ? driver : stopOfStep(target.step), cancellation);
}

StopIndex Debugger::stopOfStep(int step) const
{
    if (const auto found = m_index->stopOfStep.find(step); found != m_index->stopOfStep.end())
        return found->second;
    const Step &shown = m_subject.trace->steps[step];
    const auto callWith = [&](const std::function<bool(const Call &)> &is, StopIndex Call::*end = &Call::first) {
        return firstCall(m_index->calls, Direction::Forwards, is, end);
    };
    const auto inTask = [&](Role role) {
        return [&shown, role](const Call &call) {
            return call.role == role && call.map == shown.map && call.reducer == shown.reducer;
        };
    };
    const auto isOfGroup = [&](const Call &call) {
        return (call.role == Role::Reduce || call.role == Role::Combine) && call.group == shown.call();
    };
    const auto atStep = [&](Role role) {
        return callWith([&](const Call &call) { return call.role == role && call.step == step; });
    };
    switch (shown.kind()) {
    case StepKind::Failure:
        return m_index->jobFailure;
    case StepKind::Emit:
        // A record that gets no partition is reported only after the code that wrote it has failed.
        return m_subject.trace->steps[step + 1].kind() == StepKind::Failure ? m_index->jobFailure : -1;
    case StepKind::MapStart:
    case StepKind::GroupStart:
        return callWith(inTask(Role::Setup));
    case StepKind::MapEnd:
    case StepKind::ReducerEnd:
        return firstCall(m_index->calls, Direction::Backwards, inTask(Role::Cleanup));
    case StepKind::Store:
        return stopOfRecord({step, Target::Place::Write});
    case StepKind::Place:
        return atStep(Role::Partition);
    case StepKind::EmitNothing:
        return atStep(Role::Map);
    case StepKind::CallEnd:
        return callWith(isOfGroup, &Call::last);
    default:
        return shown.comparison() ? atStep(Role::Compare) : shown.call() >= 0 ? callWith(isOfGroup) : -1;
    }
}

StopIndex Debugger::stopOfRecord(const Target &target) const
{
    const RecordId record = target.record >= 0 ? target.record : m_subject.trace->steps[target.step].record();
    const Role role = target.place == Target::Place::Write ? Role::Write : Role::ReadFields;
    const Call *best = nullptr;
    for (const Call &call : m_index->calls) {
        if (record >= 0 && call.role == role && call.record == record && call.last >= 0 &&
            (!best || std::abs(call.step - target.step) < std::abs(best->step - target.step)))
            best = &call;
    }
    return best ? best->first : -1;
}

std::optional<View> Debugger::openNearest(int step, const Cancellation &cancellation)
{
    const auto distanceOf = [step](const Call &call) {
        return std::tuple(!familyOf(call.role) && call.role != Role::Partition, call.role != Role::Driver,
                          std::abs(call.step - step));
    };
    const Call *best = nullptr;
    for (const Call &call : index(cancellation).calls) {
        if (call.last >= 0 && (!best || distanceOf(call) < distanceOf(*best)))
            best = &call;
    }
    return best ? at(best->first, cancellation) : std::nullopt;
}

const Snapshot *Debugger::kept(StopIndex index) const
{
    const StopIndex place = m_kept.empty() ? -1 : index - m_kept.front().stop.index;
    return place >= 0 && place < std::ssize(m_kept) ? &m_kept[place] : nullptr;
}

void Debugger::keepAround(StopIndex index, StopIndex baseline, const Cancellation &cancellation)
{
    std::deque<Snapshot> snapshots;
    qint64 size = 0;
    m_replayer->replay(
        [&](const Stop &stop, Stepper &stepper) {
            if (stop.index < index - stopsKept) {
                if (stop.index == baseline)
                    stepper.snapshot();
                return;
            }
            cancellation.throwIfRequested();
            size += sizeOf(snapshots.emplace_back(stepper.snapshot()));
            for (; stop.index <= index && size > variablesKept && snapshots.size() > 1; snapshots.pop_front())
                size -= sizeOf(snapshots.front());
            if (stop.index >= index + stopsKept || (stop.index > index && size > 2 * variablesKept))
                throw Enough{};
        },
        cancellation);
    m_kept = std::move(snapshots);
}

std::optional<View> Debugger::at(StopIndex index, const Cancellation &cancellation)
{
    if (index < 0 || index >= this->index(cancellation).stops)
        return std::nullopt;
    if (!kept(index))
        keepAround(index, -1, cancellation);
    if (kept(index) && !kept(index)->isCompared)
        keepAround(index, kept(index)->stop.previous, cancellation);
    if (!kept(index) || kept(index)->stop.call >= std::ssize(m_index->calls))
        return std::nullopt;
    View view{*kept(index), m_index->calls[kept(index)->stop.call]};
    view.isCutShort = m_index->isCutShort && index + 1 == m_index->stops;
    // A comparison's step is known only once it has ended.
    if (view.call.role != Role::Driver && familyOf(view.call.role) != Role::Map)
        view.stop.step = view.call.step;
    if (index == m_index->jobFailure && m_subject.trace && m_subject.trace->failure)
        view.stop.step = m_subject.trace->lastStep();
    return view;
}

StopIndex Debugger::find(StopIndex from, Direction direction, const Wanted &isWanted, StopIndex limit,
                         const Cancellation &cancellation)
{
    const int stride = direction == Direction::Forwards ? 1 : -1;
    const StopIndex end = limit >= 0 ? limit : stride > 0 ? m_index->stops : -1;
    StopIndex next = from + stride;
    for (; next != end && kept(next); next += stride) {
        if (isWanted(kept(next)->stop))
            return next;
    }
    if (next == end)
        return limit;
    const StopIndex low = stride > 0 ? next : end + 1;
    const StopIndex high = stride > 0 ? end - 1 : next;
    StopIndex found = limit;
    m_replayer->replay(
        [&](const Stop &stop, Stepper &) {
            const bool isHit = stop.index >= low && isWanted(stop);
            found = isHit ? stop.index : found;
            if (stop.index >= high || (isHit && stride > 0))
                throw Enough{};
        },
        cancellation);
    return found;
}

StopIndex Debugger::neighbouringCall(const View &from, Direction direction) const
{
    const bool isForwards = direction == Direction::Forwards;
    const StopIndex here = from.stop.index;
    const std::optional<Role> family = familyOf(from.call.role);
    if (!family || here != (isForwards ? from.call.last : from.call.first))
        return -1;
    const auto isNext = [&](const Call &call) {
        return familyOf(call.role) == family && (isForwards ? call.first > here : call.last < here);
    };
    return firstCall(m_index->calls, direction, isNext, isForwards ? &Call::first : &Call::last);
}

std::optional<View> Debugger::move(const View &from, Move move, const Cancellation &cancellation)
{
    const Stop &here = from.stop;
    index(cancellation);
    if (move == Move::Into || move == Move::BackInto)
        return at(here.index + (move == Move::Into ? 1 : -1), cancellation);
    if (move == Move::CallStart)
        return at(from.call.first, cancellation);
    if (move == Move::Out && here.isOutermost && here.index < from.call.last)
        return at(from.call.last, cancellation);

    const Direction direction = move == Move::Back ? Direction::Backwards : Direction::Forwards;
    const bool leaves = move == Move::Out && !here.isOutermost;
    if (const StopIndex neighbour = leaves ? -1 : neighbouringCall(from, direction); neighbour >= 0)
        return at(neighbour, cancellation);
    if (move == Move::Back && here.previous >= 0)
        return at(here.previous, cancellation);
    const int deepest = here.depth - (leaves ? 1 : 0);
    const auto isShallow = [deepest](const Stop &stop) { return stop.depth <= deepest; };
    return at(find(here.index, direction, isShallow, -1, cancellation), cancellation);
}

std::optional<View> Debugger::search(StopIndex from, const Breakpoints &breakpoints, Direction direction,
                                     const Cancellation &cancellation)
{
    const RunIndex &run = index(cancellation);
    StopIndex found = -1;
    if (const Trace *trace = m_subject.trace.get(); trace && !breakpoints.key.trimmed().isEmpty()) {
        const std::vector<bool> hasKey = recordsWithKey(*trace, breakpoints.key);
        found = firstCall(run.calls, direction, [&](const Call &call) {
            const Role role = call.role == Role::Combine ? Role::Reduce : call.role;
            return (direction == Direction::Forwards ? call.first > from : call.first < from) &&
                   role == breakpoints.keyRole.value_or(role) &&
                   std::ranges::any_of(recordsOf(*trace, call), [&](RecordId id) { return id >= 0 && hasKey[id]; });
        });
    }
    if (!breakpoints.lines.empty() && (from >= 0 || direction == Direction::Forwards)) {
        const auto isOnLine = [&](const Stop &stop) {
            return stop.startsLine && std::ranges::any_of(breakpoints.lines, [&](const SourceLine &line) {
                       return line.line == stop.at.line && line.source == stop.at.source;
                   });
        };
        found = find(from, direction, isOnLine, found, cancellation);
    }
    return at(found, cancellation);
}

} // namespace shufflescope::debugger
