#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"
#include "core/trace/task_state.h"

namespace shufflescope {
namespace {

Message whyCut(const Trace &trace)
{
    const auto cut =
        std::ranges::find_if(trace.maps, [](const TracedMap &map) { return map.split.end != Split::End::OfFile; });
    if (cut == trace.maps.end()) {
        return trace.maps.size() == 1
                   ? Message("Narration", "A file is cut only if it is larger than a block.")
                   : Message("Narration", "No file is larger than a block, so each file is one split.");
    }
    if (cut->split.end == Split::End::AtRows)
        return Message("Narration", "This job cuts after every %1 rows. By default, Hadoop cuts after each block.")
            .arg(cut->split.limit);
    if (cut->split.end == Split::End::AtSize)
        return Message("Narration", "A split ends after %1. A line that crosses a cut is read with the earlier split.")
            .arg(byteSize(cut->split.limit));
    return Message("Narration", "The job’s input format chooses where to cut.");
}

Sentences tellJobStart(const Trace &trace)
{
    if (trace.maps.empty())
        return {Message("Narration", "The input has no split, so there is no MapTask.")};
    return {
        trace.maps.size() == 1
            ? Message("Narration", "The input is one split, so there is one MapTask.")
            : Message("Narration", "The input is cut into %1 splits, and each gets a MapTask.").arg(trace.maps.size()),
        whyCut(trace)};
}

Sentences tellMapStart(const Trace &trace, int map)
{
    const std::vector<CodePart> &mappers = trace.outline.mappers;
    const Message event =
        map < std::ssize(mappers) && !mappers[map].name.isEmpty()
            ? Message("Narration", "MapTask %1 starts on split %1, with a new %2.").arg(map).arg(mappers[map].name)
            : Message("Narration", "MapTask %1 starts on split %1.").arg(map);
    if (trace.maps.size() == 1)
        return {event};
    return {event,
            map == 0 ? Message("Narration", "All MapTasks start together. We follow this one first.")
                     : Message("Narration", "All MapTasks start together, so we go back in time to follow this one.")};
}

/// Where the mapper is. It `goesOn` if an earlier step has told of this line.
Message readingOf(const Trace &trace, int index, bool goesOn)
{
    if (index < 0)
        return Message("Narration", "The mapper is in setup() or cleanup(), and has no line.");
    const TracedLine &line = trace.lines[index];
    return (goesOn ? Message("Narration", "map() is still on line %1, “%2”.")
                   : Message("Narration", "map() reads line %1, “%2”."))
        .arg(line.number)
        .arg(shortened(line.text));
}

Sentences tellMapWrite(const Trace &trace, int stepIndex, int lineIndex)
{
    const Message event = readingOf(trace, lineIndex, stateAfter(trace, stepIndex - 1).mapping.line == lineIndex);
    const std::vector<const TracedOutputLine *> written = linesWrittenAt(trace, stepIndex);
    if (written.empty())
        return {event, Message("Narration", "It writes a record that is not stored as text.")};
    const TracedOutputLine &line = *written.front();
    const QString file = line.file.isEmpty() ? trace.maps[trace.steps[stepIndex].map].written.partName : line.file;
    return {event, (file.isEmpty() ? Message("Narration", "It writes “%1”.")
                                   : Message("Narration", "It writes “%1” straight to %2."))
                       .arg(shortened(line.text))
                       .arg(file)};
}

Sentences tellEmit(const Trace &trace, RecordId id)
{
    const TracedRecord &record = trace.records[id];
    const Message outcome = record.valueFields.isEmpty()
                                ? Message("Narration", "It emits the key %1, with no value.").arg(keyOf(trace, id))
                                : Message("Narration", "It emits the key %1 with the value %2.")
                                      .arg(keyOf(trace, id))
                                      .arg(shortened(tupleText(record.valueFields)));
    return {readingOf(trace, record.line, record.line >= 0 && id > trace.lines[record.line].emitted.front()), outcome};
}

Message tellHash(const Trace &trace, const TracedRecord &record)
{
    QStringList hashed;
    const std::vector<int> fields = hashedFields(trace, &record);
    for (const int field : fields)
        hashed += record.keyFields.value(field);
    const std::int32_t hash = record.placement.hash;
    return (hash < 0 ? Message("Narration", "The hash of %1 is %2. The mask makes that %3, and %3 % %4 is %5.")
                     : Message("Narration", "The hash of %1 is %2, and %3 % %4 is %5."))
        .arg(inSentence(hashed, record.keyIsNumber.value(fields.front())))
        .arg(signedNumber(hash))
        .arg(hash & INT_MAX)
        .arg(trace.plan.reducers)
        .arg(record.partition());
}

Message tellRange(const Trace &trace, RecordId record)
{
    const std::vector<QStringList> &points = trace.outline.splitPointFields;
    const int partition = trace.records[record].partition();
    const auto point = [&](int index) { return shortened(tupleText(points[index])); };
    const QString key = keyOf(trace, record);
    if (points.empty())
        return Message("Narration", "The keys gave no split point, so there is one range.");
    if (partition == 0)
        return Message("Narration", "%1 goes before the first split point, %2.").arg(key).arg(point(0));
    if (partition >= std::ssize(points))
        return Message("Narration", "%1 is in the last range, which starts at %2.").arg(key).arg(point(partition - 1));
    return Message("Narration", "%1 is in the range that starts at %2 and ends before %3.")
        .arg(key)
        .arg(point(partition - 1))
        .arg(point(partition));
}

} // namespace

Sentences tellPlace(const Trace &trace, RecordId id)
{
    const JobOutline &outline = trace.outline;
    const TracedRecord &record = trace.records[id];
    const Message outcome = Message("Narration", "%1 is marked P%2, and will go to ReduceTask %2.")
                                .arg(keyOf(trace, id))
                                .arg(record.partition());
    if (trace.plan.reducers == 1)
        return {Message("Narration", "With one ReduceTask, Hadoop does not call the partitioner."), outcome};
    if (outline.partitionsByHash)
        return {tellHash(trace, record), outcome};
    if (outline.partitioner.exists()) {
        return {
            Message("Narration", "getPartition returns %1 for %2.").arg(record.partition()).arg(recordOf(trace, id)),
            outcome};
    }
    return {tellRange(trace, id), outcome};
}

Sentences tellMapping(const Trace &trace, int stepIndex)
{
    const Step &step = trace.steps[stepIndex];
    switch (step.kind()) {
    case StepKind::JobStart:
        return tellJobStart(trace);
    case StepKind::MapStart:
        return tellMapStart(trace, step.map);
    case StepKind::Emit:
        return tellEmit(trace, step.record());
    case StepKind::EmitNothing:
        return {readingOf(trace, step.as<event::EmitNothing>()->line, false),
                Message("Narration", "It emits nothing.")};
    case StepKind::MapWrite:
        return tellMapWrite(trace, stepIndex, step.as<event::MapWrite>()->line);
    case StepKind::MapEnd:
        return {Message("Narration", "MapTask %1 has read its last line.").arg(step.map),
                completed(trace.maps[step.map].written)};
    default:
        return {Message("Narration", "The job is done, and an empty file named _SUCCESS says so."),
                Message("Narration", "Each MapTask’s records are in the order in which it wrote them.")};
    }
}

} // namespace shufflescope
