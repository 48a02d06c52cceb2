#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"

namespace shufflescope {
namespace {

Sentences tellJobStart(const Trace &trace)
{
    const Message splits =
        trace.maps.size() == 1
            ? Message("Narration", "The input is one split, so there is one map task.")
            : Message("Narration", "The input is cut into %1 splits, and each gets a map task.").arg(trace.maps.size());
    const int reducers = trace.plan.reducers;
    if (reducers == 0)
        return {splits, Message("Narration", "The job has no reducers, so nothing is sorted: each map writes a file.")};
    return {splits,
            reducers == 1
                ? Message("Narration", "Every record will be sorted and sent to the one reducer.")
                : Message("Narration", "Every record will be sorted and sent to one of %1 reducers.").arg(reducers)};
}

/// Where the mapper is. It `goesOn` if an earlier step has told of this line.
Message readingOf(const Trace &trace, const Step &step, bool goesOn)
{
    if (step.line < 0)
        return Message("Narration", "The mapper is in setup() or cleanup(), and has no line.");
    const TracedLine &line = trace.lines[step.line];
    return (goesOn ? Message("Narration", "map() is still on line %1, “%2”.")
                   : Message("Narration", "map() reads line %1, “%2”."))
        .arg(line.number)
        .arg(shortened(line.text));
}

Message startOf(const Trace &trace, const Step &step)
{
    const std::vector<CodePart> &mappers = trace.outline.mappers;
    if (step.map < std::ssize(mappers) && !mappers[step.map].name.isEmpty())
        return Message("Narration", "Map %1 starts on split %1, with a new %2.")
            .arg(step.map)
            .arg(mappers[step.map].name);
    return Message("Narration", "Map %1 starts on split %1, with an empty buffer of its own.").arg(step.map);
}

Sentences tellMapWrite(const Trace &trace, int stepIndex)
{
    const Step &step = trace.steps[stepIndex];
    const Message event = readingOf(trace, step, trace.steps[stepIndex - 1].line == step.line);
    const std::vector<const TracedOutputLine *> written = linesWrittenAt(trace, stepIndex);
    if (written.empty())
        return {event, Message("Narration", "It writes a record that is not stored as text.")};
    const TracedOutputLine &line = *written.front();
    const QString file = line.file.isEmpty() ? trace.maps[step.map].written.partName : line.file;
    return {event, (file.isEmpty() ? Message("Narration", "It writes “%1”.")
                                   : Message("Narration", "It writes “%1” straight to %2."))
                       .arg(shortened(line.text))
                       .arg(file)};
}

Sentences tellEmit(const Trace &trace, const Step &step)
{
    const TracedRecord &record = trace.records[step.a];
    const Message outcome = record.valueFields.isEmpty()
                                ? Message("Narration", "It emits the key %1, with no value.").arg(keyOf(trace, step.a))
                                : Message("Narration", "It emits the key %1 with the value %2.")
                                      .arg(keyOf(trace, step.a))
                                      .arg(shortened(tupleText(record.valueFields)));
    return {readingOf(trace, step, step.line >= 0 && step.a > trace.lines[step.line].emitted.front()), outcome};
}

Sentences tellPlace(const Trace &trace, const Step &step)
{
    const JobOutline &outline = trace.outline;
    const TracedRecord &record = trace.records[step.a];
    const int partition = record.partition();
    const Message outcome =
        Message("Narration", "%1 is tagged P%2, for reducer %2.").arg(keyOf(trace, step.a)).arg(partition);
    if (trace.plan.reducers == 1)
        return {Message("Narration", "With one reducer, Hadoop does not call the partitioner."), outcome};
    if (!outline.partitionsByHash && outline.partitioner.exists()) {
        return {Message("Narration", "getPartition returns %1 for %2.").arg(partition).arg(recordOf(trace, step.a)),
                outcome};
    }
    if (outline.partitionsByHash) {
        QStringList hashed;
        const std::vector<int> fields = hashedFields(trace, &record);
        for (const int field : fields)
            hashed += record.keyFields.value(field);
        const std::int32_t hash = record.placement.hash;
        const Message event = hash < 0
                                  ? Message("Narration", "%1 hashes to %2. The mask makes that %3, and %3 % %4 is %5.")
                                  : Message("Narration", "%1 hashes to %2, and %3 % %4 is %5.");
        return {event.arg(inSentence(hashed, record.keyIsNumber.value(fields.front())))
                    .arg(signedNumber(hash))
                    .arg(hash & INT_MAX)
                    .arg(trace.plan.reducers)
                    .arg(partition),
                outcome};
    }
    if (outline.splitPointFields.empty())
        return {Message("Narration", "The keys gave no split point, so there is one range."), outcome};
    const Message event = partition == 0
                              ? Message("Narration", "%1 sorts before the first split point, %2.")
                              : Message("Narration", "The last split point that does not sort after %1 is %2.");
    const QStringList &point = outline.splitPointFields[std::max(0, partition - 1)];
    return {event.arg(keyOf(trace, step.a)).arg(shortened(tupleText(point))), outcome};
}

Sentences tellBufferFull(const Trace &trace, const Step &step)
{
    const ShuffleSpec &shuffle = trace.plan.shuffle;
    switch (trace.spills[step.spill].cause) {
    case SpillCause::SoftLimit:
        return {Message("Narration", "%1 are in use, and metadata for %2 would reach the soft limit of %3.")
                    .arg(byteSize(step.bufferBytes))
                    .arg(keyOf(trace, step.a))
                    .arg(byteSize(shuffle.softLimit())),
                Message("Narration", "The buffer is sorted and spilled first. This is routine, not a lack of memory.")};
    case SpillCause::RecordDoesNotFit:
        return {Message("Narration", "%1 are in use, and %2 does not fit into the buffer of %3.")
                    .arg(byteSize(step.bufferBytes))
                    .arg(keyOf(trace, step.a))
                    .arg(byteSize(shuffle.bufferBytes)),
                Message("Narration", "The buffer is sorted and spilled first.")};
    case SpillCause::EndOfMap:
        break;
    }
    return {Message("Narration", "Map %1 has read its last line.").arg(step.map),
            Message("Narration", "What is left in the buffer is sorted and spilled too.")};
}

} // namespace

Sentences tellMapOnly(const Trace &trace, int stepIndex)
{
    const Step &step = trace.steps[stepIndex];
    switch (step.kind) {
    case StepKind::MapWrite:
        return tellMapWrite(trace, stepIndex);
    case StepKind::MapEnd:
        return {Message("Narration", "Map %1 has read its last line.").arg(step.map),
                completed(trace.maps[step.map].written)};
    case StepKind::JobEnd:
        return {Message("Narration", "The job is done, and an empty file named _SUCCESS says so."),
                Message("Narration", "Each map's records are in the order in which it wrote them.")};
    default:
        return tellCollecting(trace, step);
    }
}

Sentences tellCollecting(const Trace &trace, const Step &step)
{
    switch (step.kind) {
    case StepKind::JobStart:
        return tellJobStart(trace);
    case StepKind::MapStart:
        return {startOf(trace, step),
                Message("Narration", "On a cluster the maps run at the same time; here they take turns.")};
    case StepKind::Emit:
        return tellEmit(trace, step);
    case StepKind::EmitNothing:
        return {readingOf(trace, step, false), Message("Narration", "It emits nothing.")};
    case StepKind::Place:
        return tellPlace(trace, step);
    case StepKind::Store:
        return {Message("Narration", "%1 joins the buffer: %2 of data on one side, 16 B of metadata on the other.")
                    .arg(keyOf(trace, step.a))
                    .arg(byteSize(trace.records[step.a].bytes())),
                Message("Narration", "%1 are in use. A spill starts at %2.")
                    .arg(byteSize(step.bufferBytes))
                    .arg(byteSize(trace.plan.shuffle.softLimit()))};
    default:
        return tellBufferFull(trace, step);
    }
}

} // namespace shufflescope
