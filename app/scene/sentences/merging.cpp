#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"

namespace shufflescope {
namespace {

Sentences tellMergeStart(const Trace &trace, const Step &step)
{
    const TracedMerge &merge = trace.merges[step.as<event::MergeStart>()->merge];
    if (merge.inputs.size() == 1) {
        return {Message("Narration", "Only the segment from %1 holds records of P%2.")
                    .arg(inputName(step, trace.segments[merge.inputs[0]]))
                    .arg(merge.partition),
                Message("Narration", "So this merge has nothing to compare, and copies them.")};
    }
    const Message onlyHeads = Message("Narration", "Each is sorted already, so only their heads are compared.");
    if (merge.output < 0) {
        return {Message("Narration", "ReduceTask %1 merges the %2 segments that it has copied.")
                    .arg(step.reducer)
                    .arg(merge.inputs.size()),
                onlyHeads};
    }
    const Message event =
        Message("Narration", "%1 segments of P%2 are merged into one.").arg(merge.inputs.size()).arg(merge.partition);
    if (trace.segments[merge.output].name.kind != SegmentName::Kind::Pass)
        return {event, onlyHeads};
    return {event, Message("Narration", "A pass takes at most %1, the shortest first, so another pass will follow.")
                       .arg(trace.plan.shuffle.mergeFactor)};
}

Sentences tellMergeEnd(const Trace &trace, const Step &step)
{
    const TracedMerge &merge = trace.merges[step.as<event::MergeEnd>()->merge];
    if (merge.output < 0) {
        return {Message("Narration", "ReduceTask %1 now has all of P%1 as one sorted stream.").arg(step.reducer),
                Message("Narration", "Next, the stream is cut into groups.")};
    }
    const TracedSegment &output = trace.segments[merge.output];
    if (output.name.kind == SegmentName::Kind::Pass) {
        return {Message("Narration", "This pass wrote a new segment of %1, which waits with the others.")
                    .arg(byteSize(output.bytes)),
                Message("Narration", "Its records will be written again, and so count again in Spilled Records.")};
    }
    return {Message("Narration", "P%1 of MapTask %2 is now one segment of %3.")
                .arg(merge.partition)
                .arg(step.map)
                .arg(byteSize(output.bytes))};
}

Sentences tellMapEnd(const Trace &trace, const Step &step)
{
    const size_t spills = trace.maps[step.map].spills.size();
    const Message event =
        spills == 0   ? Message("Narration", "MapTask %1 emitted nothing, so its segments are all empty.")
        : spills == 1 ? Message("Narration", "MapTask %1 made one spill, which is its output with no merge.")
                      : Message("Narration", "MapTask %1 has merged its %2 spills into one file.");
    return {event.arg(step.map).arg(spills),
            Message("Narration", "The file stays on its own disk until the ReduceTasks copy their segments.")};
}

Sentences tellFetch(const Trace &trace, const Step &step)
{
    const TracedSegment &segment = trace.segments[step.as<event::Fetch>()->segment];
    const Message event = Message("Narration", "ReduceTask %1 copies the segment for P%1 from MapTask %2: %3.")
                              .arg(step.reducer)
                              .arg(segment.map)
                              .arg(byteSize(segment.bytes));
    if (segment.records.empty())
        return {event, Message("Narration", "It holds no records, so it is dropped.")};
    if (segment.records.size() == 1)
        return {event, Message("Narration", "It holds one record, %1.").arg(keyOf(trace, segment.records.front()))};
    return {event, Message("Narration", "It holds %1 records, from %2 to %3.")
                       .arg(segment.records.size())
                       .arg(keyOf(trace, segment.records.front()))
                       .arg(keyOf(trace, segment.records.back()))};
}

} // namespace

Sentences tellMerge(const Trace &trace, const Step &step)
{
    switch (step.kind()) {
    case StepKind::MergeStart:
        return tellMergeStart(trace, step);
    case StepKind::MergeCompare:
        return {Message("Narration", "The sort comparator takes the heads %1 and %2.")
                    .arg(keyOf(trace, step.record()))
                    .arg(keyOf(trace, step.other())),
                explained(trace, step,
                          step.comparison()->verdict.result != 0
                              ? Message("Narration", "It returns %1, so the key %2 goes first.")
                              : Message("Narration", "It returns %1: a tie."))};
    case StepKind::MergeTake: {
        const auto &take = *step.as<event::MergeTake>();
        const TracedSegment &source = trace.segments[trace.merges[take.merge].inputs[take.input]];
        return {Message("Narration", "Of all the heads, %1 from %2 goes first.")
                    .arg(keyOf(trace, take.record))
                    .arg(inputName(step, source)),
                source.records.back() == take.record
                    ? Message("Narration", "It comes next, and its segment is used up.")
                    : Message("Narration", "It comes next, and the record behind it becomes a head.")};
    }
    case StepKind::MergeCombine:
        return tellCombining(trace, trace.calls[step.call()]);
    case StepKind::MergeEnd:
        return tellMergeEnd(trace, step);
    case StepKind::MapEnd:
        return tellMapEnd(trace, step);
    case StepKind::ShuffleStart:
        return {Message("Narration", "ReduceTask %1 asks every MapTask for its segment of P%1.").arg(step.reducer),
                trace.plan.reducers > 1 ? Message("Narration", "The other ReduceTasks do the same, at the same time.")
                                        : Message()};
    default:
        return tellFetch(trace, step);
    }
}

} // namespace shufflescope
