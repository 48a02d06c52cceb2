#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

Message writingOf(const Trace &trace, int stepIndex)
{
    const std::vector<const TracedOutputLine *> written = linesWrittenAt(trace, stepIndex);
    if (written.empty())
        return {};
    const QString last = shortened(written.back()->text);
    if (written.size() == 1 && !written.back()->file.isEmpty())
        return Message("Narration", "reduce() writes “%1” to %2.").arg(last).arg(written.back()->file);
    return written.size() == 1
               ? Message("Narration", "reduce() writes “%1”.").arg(last)
               : Message("Narration", "reduce() writes %1 lines, the last of them “%2”.").arg(written.size()).arg(last);
}

Message valueEvent(const Trace &trace, const Step &step)
{
    const QString key = keyOf(trace, step.record());
    const QStringList &fields = trace.records[step.record()].valueFields;
    const QString value = shortened(tupleText(fields));
    const std::vector<RecordId> &group = trace.calls[step.call()].records;
    const auto read = std::ranges::find(group, step.record());
    const bool keyChanges = read != group.begin() && trace.records[*(read - 1)].key != trace.records[*read].key;
    if (fields.isEmpty()) {
        return (keyChanges
                    ? Message("Narration", "The loop takes the next value, and the same key object now holds %1.")
                    : Message("Narration", "The loop takes a value, and the key object holds %1."))
            .arg(key);
    }
    return (keyChanges ? Message("Narration", "The loop takes the value %1, and the same key object now holds %2.")
                       : Message("Narration", "The loop takes the value %1, and the key object holds %2."))
        .arg(value)
        .arg(key);
}

Sentences tellReducerEnd(const Trace &trace, const Step &step)
{
    const TracedReducer &reducer = trace.reducers[step.reducer];
    if (reducer.unread > 0) {
        return {Message("Narration", "ReduceTask %1 stops early. Records that it never reads: %2.")
                    .arg(step.reducer)
                    .arg(reducer.unread),
                completed(reducer)};
    }
    if (!reducer.calls.empty())
        return {Message("Narration", "ReduceTask %1 has no more groups.").arg(step.reducer), completed(reducer)};
    const bool isEmptyFile = !reducer.partName.isEmpty() && reducer.lines.empty() && reducer.unseen == 0;
    return {Message("Narration", "No record reached ReduceTask %1, so reduce() is never called.").arg(step.reducer),
            isEmptyFile ? Message("Narration", "It still writes %1, as an empty file.").arg(reducer.partName)
                        : completed(reducer)};
}

Sentences tellWriteOutsideCall(const Trace &trace, int stepIndex)
{
    const std::vector<const TracedOutputLine *> written = linesWrittenAt(trace, stepIndex);
    return {Message("Narration", "The reducer is in setup() or cleanup(), and has no group."),
            written.empty() ? Message("Narration", "It writes a record that is not stored as text.")
                            : Message("Narration", "It writes “%1”.").arg(shortened(written.front()->text))};
}

Message resultOf(const Trace &trace)
{
    const auto files =
        std::ranges::count_if(outputFilesOf(trace), [](const OutputFileView &file) { return !file.name.isEmpty(); });
    if (files > 1)
        return Message("Narration", "The result is %1 files. Hadoop does not merge them.").arg(files);
    return files == 1 && trace.plan.reducers == 1
               ? Message("Narration", "One ReduceTask saw every key, so its file is the whole result.")
               : Message();
}

} // namespace

Sentences tellGrouping(const Trace &trace, const Step &step)
{
    const bool bySort = !trace.outline.group.exists();
    if (step.kind() == StepKind::GroupStart) {
        return {
            bySort
                ? Message("Narration", "The job has no grouping comparator, so the sort comparator makes the groups.")
                : Message("Narration",
                          "The grouping comparator compares each key with the next, one record ahead of reduce()."),
            Message("Narration",
                    "Nothing is sorted again: 0 joins two neighbours, and anything else starts a new group.")};
    }
    if (step.kind() == StepKind::GroupEnd) {
        const size_t groups = trace.reducers[step.reducer].calls.size();
        if (trace.reducers[step.reducer].unread > 0)
            return {Message("Narration", "The ReduceTask has stopped reading, so no further neighbours are compared.")};
        return {
            groups == 1
                ? Message("Narration", "The stream was one group, so reduce() was called once.")
                : Message("Narration", "The stream had %1 groups, and reduce() was called once for each.").arg(groups),
            Message("Narration",
                    "Hadoop found each cut while reduce() was reading, so no group had to fit in memory.")};
    }
    const Message event = bySort ? Message("Narration", "The sort comparator takes the neighbours %1 and %2.")
                                 : Message("Narration", "The grouping comparator takes the neighbours %1 and %2.");
    return {event.arg(keyOf(trace, step.record())).arg(keyOf(trace, step.other())),
            explained(trace, step,
                      step.comparison()->verdict.result == 0
                          ? Message("Narration", "It returns %1, so the group goes on.")
                          : Message("Narration", "It returns %1, so a new group starts."))};
}

Sentences tellReduce(const Trace &trace, int stepIndex)
{
    const Step &step = trace.steps[stepIndex];
    switch (step.kind()) {
    case StepKind::CallStart:
        return {Message("Narration", "reduce() is called for group %1. The key object holds its first key, %2.")
                    .arg(trace.calls[step.call()].number + 1)
                    .arg(keyOf(trace, step.record())),
                writingOf(trace, stepIndex)};
    case StepKind::ValueRead:
        return {valueEvent(trace, step), writingOf(trace, stepIndex)};
    case StepKind::CallEnd: {
        const qint64 unread = std::ssize(trace.calls[step.call()].records) - trace.calls[step.call()].read;
        return {unread == 1 ? Message("Narration", "reduce() returns with one value unread.")
                            : Message("Narration", "reduce() returns with %1 values unread.").arg(unread),
                Message("Narration", "Hadoop has skipped what was left of the group.")};
    }
    case StepKind::WriteOutsideCall:
        return tellWriteOutsideCall(trace, stepIndex);
    case StepKind::ReducerEnd:
        return tellReducerEnd(trace, step);
    default:
        return {Message("Narration", "The job is done, and an empty file named _SUCCESS says so."), resultOf(trace)};
    }
}

} // namespace shufflescope
