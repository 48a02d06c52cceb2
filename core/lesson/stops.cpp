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

bool isOfKind(const Trace &trace, int index, StepKind kind)
{
    const Step &step = trace.steps[index];
    if (kind == StepKind::JobEnd)
        return index == trace.lastStep();
    if (kind == StepKind::CallEnd) {
        return step.phase == Phase::Reduce && step.call >= 0 &&
               (index == trace.lastStep() || trace.steps[index + 1].call != step.call);
    }
    return step.kind == kind;
}

bool matches(const Trace &trace, int index, const LessonStop &stop)
{
    const Step &step = trace.steps[index];
    return (!stop.kind || isOfKind(trace, index, *stop.kind)) && (!stop.phase || step.phase == *stop.phase) &&
           (stop.map < 0 || step.map == stop.map) && (stop.reducer < 0 || step.reducer == stop.reducer) &&
           hasKey(trace, subjectOf(trace, step), stop.key) && hasKey(trace, step.b, stop.otherKey);
}

} // namespace

QStringList stepKindNames()
{
    return u"start map-start emit emit-nothing place store buffer-full sort-start sort-compare sort-swap sort-end "
           "spill-write spill-combine spill-end merge-start merge-compare merge-take merge-combine merge-end map-end "
           "shuffle-start fetch group-start group-compare group-end call-start value-read call-end reducer-end end"_s
               .split(u' ');
}

QStringList phaseNames()
{
    return u"map partition buffer sort spill merge shuffle group reduce"_s.split(u' ');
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
    if (step.a >= 0 || step.call < 0 || trace.calls[step.call].records.empty())
        return step.a;
    return trace.calls[step.call].records.front();
}

} // namespace shufflescope
