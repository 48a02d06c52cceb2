#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"
#include "core/record/field_text.h"

namespace shufflescope {
namespace {

Sentences tellJobStart(const Trace &trace)
{
    const Message splits =
        trace.maps.size() == 1
            ? Message("Narration", "The input is one split, so there is one map task.")
            : Message("Narration", "The input is cut into %1 splits, and each gets a map task.").arg(trace.maps.size());
    const int reducers = trace.job.partition.reducers;
    return {splits,
            reducers == 1
                ? Message("Narration", "Every record will be sorted and sent to the one reducer.")
                : Message("Narration", "Every record will be sorted and sent to one of %1 reducers.").arg(reducers)};
}

Sentences tellEmit(const Trace &trace, const Step &step)
{
    const TracedLine &line = trace.lines[step.line];
    const Message event = step.a > line.emitted.front() ? Message("Narration", "map() is still on line %1, “%2”.")
                                                        : Message("Narration", "map() reads line %1, “%2”.");
    const TracedRecord &record = trace.records[step.a];
    const Message outcome = record.valueFields.isEmpty()
                                ? Message("Narration", "It emits the key %1, with no value.").arg(keyOf(trace, step.a))
                                : Message("Narration", "It emits the key %1 with the value %2.")
                                      .arg(keyOf(trace, step.a))
                                      .arg(shortened(tupleText(record.valueFields)));
    return {event.arg(line.number).arg(shortened(line.text)), outcome};
}

Sentences tellPlace(const Trace &trace, const Step &step)
{
    const PartitionSpec &spec = trace.job.partition;
    const TracedRecord &record = trace.records[step.a];
    const int partition = record.partition();
    const Message outcome =
        Message("Narration", "%1 is tagged P%2, for reducer %2.").arg(keyOf(trace, step.a)).arg(partition);
    if (spec.reducers == 1)
        return {Message("Narration", "With one reducer, Hadoop does not call the partitioner."), outcome};
    if (!spec.java.isEmpty()) {
        return {Message("Narration", "getPartition returns %1 for %2.").arg(partition).arg(recordOf(trace, step.a)),
                outcome};
    }
    if (!spec.by.isEmpty()) {
        QStringList hashed;
        for (const QString &field : spec.by)
            hashed += record.keyFields[trace.job.key.indexOf(field)];
        const std::int32_t hash = record.placement.hash;
        const Message event = hash < 0
                                  ? Message("Narration", "%1 hashes to %2. The mask makes that %3, and %3 % %4 is %5.")
                                  : Message("Narration", "%1 hashes to %2, and %3 % %4 is %5.");
        return {event.arg(inSentence(hashed, trace.job.key.fields[trace.job.key.indexOf(spec.by.front())].type))
                    .arg(signedNumber(hash))
                    .arg(hash & INT_MAX)
                    .arg(spec.reducers)
                    .arg(partition),
                outcome};
    }
    if (trace.splitPoints.empty())
        return {Message("Narration", "The keys gave no split point, so there is one range."), outcome};
    const Message event = partition == 0
                              ? Message("Narration", "%1 sorts before the first split point, %2.")
                              : Message("Narration", "The last split point that does not sort after %1 is %2.");
    const QStringList point = fieldTexts(trace.job.key, trace.splitPoints[std::max(0, partition - 1)]);
    return {event.arg(keyOf(trace, step.a)).arg(shortened(tupleText(point))), outcome};
}

Sentences tellBufferFull(const Trace &trace, const Step &step)
{
    const ShuffleSpec &shuffle = trace.job.shuffle;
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

Sentences tellCollecting(const Trace &trace, const Step &step)
{
    switch (step.kind) {
    case StepKind::JobStart:
        return tellJobStart(trace);
    case StepKind::MapStart:
        return {Message("Narration", "Map %1 starts on split %1, with an empty buffer of its own.").arg(step.map),
                Message("Narration", "On a cluster the maps run at the same time; here they take turns.")};
    case StepKind::Emit:
        return tellEmit(trace, step);
    case StepKind::EmitNothing:
        return {Message("Narration", "map() reads line %1, “%2”.")
                    .arg(trace.lines[step.line].number)
                    .arg(shortened(trace.lines[step.line].text)),
                Message("Narration", "It emits nothing.")};
    case StepKind::Place:
        return tellPlace(trace, step);
    case StepKind::Store:
        return {Message("Narration", "%1 joins the buffer: %2 of data on one side, 16 B of metadata on the other.")
                    .arg(keyOf(trace, step.a))
                    .arg(byteSize(trace.records[step.a].bytes())),
                Message("Narration", "%1 are in use. A spill starts at %2.")
                    .arg(byteSize(step.bufferBytes))
                    .arg(byteSize(trace.job.shuffle.softLimit()))};
    default:
        return tellBufferFull(trace, step);
    }
}

} // namespace shufflescope
