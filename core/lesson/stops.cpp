#include "core/lesson/stops.h"

#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope {
namespace {

bool hasKey(const Trace &trace, RecordId record, const QString &key)
{
    if (key.isEmpty())
        return true;
    if (record < 0)
        return false;
    // Comparing whole texts, not field by field, lets a field hold a comma itself.
    const auto closed = [](QString fields) { return fields.replace(u", "_s, u","_s) + u','; };
    return closed(trace.records[record].keyFields.join(u',')).startsWith(closed(key));
}

bool matches(const Trace &trace, int index, const LessonStop &stop)
{
    const Step &step = trace.steps[index];
    return (!stop.kind || isOfKind(trace, index, *stop.kind)) && (!stop.phase || step.phase == *stop.phase) &&
           (stop.map < 0 || step.map == stop.map) && (stop.reducer < 0 || step.reducer == stop.reducer) &&
           hasKey(trace, subjectOf(trace, step), stop.key) && hasKey(trace, step.other(), stop.otherKey);
}

} // namespace

QStringList phaseNames()
{
    return u"map partition buffer sort spill merge shuffle group reduce"_s.split(u' ');
}

bool isOfKind(const Trace &trace, int index, StepKind kind)
{
    const Step &step = trace.steps[index];
    if (kind == StepKind::JobEnd)
        return index == trace.lastStep();
    if (kind == StepKind::CallEnd) {
        if (step.phase != Phase::Reduce || step.call() < 0)
            return false;
        const auto next = std::find_if(trace.steps.begin() + index + 1, trace.steps.end(),
                                       [](const Step &later) { return later.phase != Phase::Group; });
        return next == trace.steps.end() || next->call() != step.call();
    }
    return step.kind() == kind;
}

int findStop(const Trace &trace, const LessonStop &stop)
{
    const int direction = stop.nth < 0 ? -1 : 1;
    int found = 0;
    for (int index = direction < 0 ? trace.lastStep() : 0; index >= 0 && index <= trace.lastStep();
         index += direction) {
        if (matches(trace, index, stop) && (found += direction) == stop.nth)
            return std::max(0, index - stop.back);
    }
    return -1;
}

bool runSideBySide(const Step &a, const Step &b)
{
    const auto isSpilling = [](const Step &step) { return step.phase == Phase::Sort || step.phase == Phase::Spill; };
    if (a.map != b.map || a.reducer != b.reducer)
        return false;
    if (a.reducer >= 0)
        return std::min(a.phase, b.phase) == Phase::Group && std::max(a.phase, b.phase) == Phase::Reduce;
    return std::min(a.phase, b.phase) <= Phase::Buffer && isSpilling(a) != isSpilling(b);
}

RecordId findRecord(const Trace &trace, const QString &key)
{
    for (RecordId record = 0; record < std::ssize(trace.records); ++record) {
        if (hasKey(trace, record, key))
            return record;
    }
    return -1;
}

RecordId subjectOf(const Trace &trace, const Step &step)
{
    if (step.record() >= 0 || step.call() < 0 || trace.calls[step.call()].records.empty())
        return step.record();
    return trace.calls[step.call()].records.front();
}

} // namespace shufflescope
