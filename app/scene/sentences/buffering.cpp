#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/engine/map/ring_layout.h"
#include "core/trace/task_state.h"

#include <QLocale>

namespace shufflescope {
namespace {

/// In a sum that a class is to check, nothing is rounded.
QString exactBytes(qint64 bytes)
{
    return QLocale().toString(bytes) + u" B"_s;
}

bool isLargerThanRing(const Trace &trace, const TracedRecord &record)
{
    return record.bytes() + metadataBytes > trace.plan.shuffle.bufferBytes;
}

Sentences tellStore(const Trace &trace, int stepIndex, RecordId id)
{
    const TracedRecord &record = trace.records[id];
    if (isLargerThanRing(trace, record)) {
        return {Message("Narration", "The record %1 and its index entry take %2, and the whole ring has only %3.")
                    .arg(keyOf(trace, id))
                    .arg(exactBytes(record.bytes() + metadataBytes))
                    .arg(exactBytes(trace.plan.shuffle.bufferBytes)),
                Message("Narration", "So it gets a spill of its own.")};
    }
    if (const TaskState state = stateAfter(trace, stepIndex); state.draining.spill >= 0) {
        if (state.filling.stored == 1) {
            return {Message("Narration", "A second thread takes over the spill, and map() does not wait for it."),
                    Message("Narration", "It writes %1 into the free part of the ring, from a new equator.")
                        .arg(keyOf(trace, id))};
        }
        return {Message("Narration", "While the spill is being written, %1 joins the ring.").arg(recordOf(trace, id)),
                Message("Narration", "map() has to wait only if the free part runs out.")};
    }
    return {
        Message("Narration", "The record %1 joins the ring: %2 of data on one side, a 16 B index entry on the other.")
            .arg(recordOf(trace, id))
            .arg(byteSize(record.bytes())),
        Message("Narration", "Now %1 are in use. A spill starts at the soft limit, %2.")
            .arg(byteSize(record.ring.bytesInUse))
            .arg(byteSize(trace.plan.shuffle.softLimit()))};
}

Sentences tellBufferFull(const Trace &trace, const TracedSpill &spill)
{
    const ShuffleSpec &shuffle = trace.plan.shuffle;
    const qint64 inUse = trace.records[spill.arrivals.back()].ring.bytesInUse;
    const qint64 index = metadataBytes * std::ssize(spill.arrivals);
    if (isLargerThanRing(trace, trace.records[spill.arrivals.back()]))
        return {Message("Narration", "The record that is larger than the ring is now spilled alone.")};
    qint64 data = 0;
    for (const RecordId record : spill.arrivals)
        data += trace.records[record].bytes();
    const Message sum =
        (data + index == inUse
             ? Message("Narration", "The ring holds %1 of data and %2 of index: %3 in all.")
             : Message("Narration", "The ring holds %1 of data, %2 of index and %4 of padding: %3 in all."))
            .arg(exactBytes(data))
            .arg(exactBytes(index))
            .arg(exactBytes(inUse))
            .arg(exactBytes(inUse - data - index));
    switch (spill.cause) {
    case SpillCause::SoftLimit:
        return {sum, Message("Narration", "The next index entry makes %1. The soft limit is %2, so a spill starts.")
                         .arg(exactBytes(inUse + metadataBytes))
                         .arg(exactBytes(shuffle.softLimit()))};
    case SpillCause::RecordDoesNotFit:
        return {sum, Message("Narration", "The next record needs %1 more, and the ring has only %2, so a spill starts.")
                         .arg(exactBytes(trace.records[spill.waiting].bytes() + metadataBytes))
                         .arg(exactBytes(shuffle.bufferBytes))};
    case SpillCause::EndOfMap:
        break;
    }
    return {Message("Narration", "MapTask %1 has read its last line.").arg(spill.map),
            Message("Narration", "What is in the ring is now sorted and spilled, though the ring is not full.")};
}

} // namespace

Sentences tellBuffer(const Trace &trace, int stepIndex)
{
    const Step &step = trace.steps[stepIndex];
    if (const auto *full = step.as<event::BufferFull>())
        return tellBufferFull(trace, trace.spills[full->spill]);
    return tellStore(trace, stepIndex, step.record());
}

Sentences tellSpill(const Trace &trace, const Step &step)
{
    if (step.call() >= 0)
        return tellCombining(trace, trace.calls[step.call()]);
    if (const auto *write = step.as<event::SpillWrite>()) {
        const TracedRecord &record = trace.records[write->record];
        return {Message("Narration", "The spill follows the sorted index. The next entry points to byte %1.")
                    .arg(record.ring.keyStart),
                Message("Narration", "There lies %1, which is written to the segment for P%2.")
                    .arg(recordOf(trace, write->record))
                    .arg(record.partition())};
    }
    const TracedSpill &spill = trace.spills[step.as<event::SpillEnd>()->spill];
    qint64 bytes = 0;
    for (const int segment : spill.segments)
        bytes += trace.segments[segment].bytes;
    return {Message("Narration", "Spill %1 is one file of %2, with a sorted segment for each partition.")
                .arg(spill.number)
                .arg(byteSize(bytes)),
            spill.waiting >= 0 ? Message("Narration", "Its part of the ring is free again.")
                               : Message("Narration", "It is this MapTask’s last spill.")};
}

} // namespace shufflescope
