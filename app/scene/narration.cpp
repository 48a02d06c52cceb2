#include "app/scene/narration.h"

#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

Message mergeTitle(const Trace &trace, const Step &step)
{
    if (step.merge < 0)
        return Message("Narration", "Map %1 · its output").arg(step.map);
    const TracedMerge &merge = trace.merges[step.merge];
    const SegmentName output = trace.segments[merge.output].name;
    if (output.kind == SegmentName::Kind::Pass) {
        return Message("Narration", "Map %1 · merging P%2, pass %3")
            .arg(step.map)
            .arg(merge.partition)
            .arg(output.number + 1);
    }
    return Message("Narration", "Map %1 · merging P%2").arg(step.map).arg(merge.partition);
}

Message title(const Trace &trace, const Step &step)
{
    switch (step.phase) {
    case Phase::Map:
        if (step.kind == StepKind::JobEnd)
            return Message("Narration", "The result");
        return step.map < 0 ? Message("Narration", "The input, cut into splits")
                            : Message("Narration", "Map %1 · map()").arg(step.map);
    case Phase::Partition:
        return Message("Narration", "Map %1 · partition").arg(step.map);
    case Phase::Buffer:
        return Message("Narration", "Map %1 · ring buffer").arg(step.map);
    case Phase::Sort:
        return Message("Narration", "Map %1 · sorting spill %2").arg(step.map).arg(trace.spills[step.spill].number);
    case Phase::Spill:
        return Message("Narration", "Map %1 · writing spill %2").arg(step.map).arg(trace.spills[step.spill].number);
    case Phase::Merge:
        return mergeTitle(trace, step);
    case Phase::Shuffle:
        return (step.merge < 0 ? Message("Narration", "Reducer %1 · shuffle")
                               : Message("Narration", "Reducer %1 · merging"))
            .arg(step.reducer);
    case Phase::Group:
        return Message("Narration", "Reducer %1 · grouping").arg(step.reducer);
    case Phase::Reduce:
        break;
    }
    if (step.call >= 0)
        return Message("Narration", "Reducer %1 · reduce call %2")
            .arg(step.reducer)
            .arg(trace.calls[step.call].number + 1);
    if (step.kind == StepKind::WriteOutsideCall || step.kind == StepKind::Failure)
        return Message("Narration", "Reducer %1 · outside reduce()").arg(step.reducer);
    return step.reducer < 0 ? Message("Narration", "The result")
                            : Message("Narration", "Reducer %1 · done").arg(step.reducer);
}

Sentences tellFailure(Error failure)
{
    const QStringList records = std::exchange(failure.records, {});
    Message event = records.empty()       ? Message("Narration", "The job fails here.")
                    : records.size() == 1 ? Message("Narration", "The job fails at %1.")
                                          : Message("Narration", "The job fails comparing %1 with %2.");
    for (const QString &record : records)
        event = event.arg(shortened(record));
    // The picture shows the row, and a slide should not show the user's folders.
    failure.input = {};
    failure.location.file = QFileInfo(failure.location.file).fileName();
    return {event, Message::verbatim(failure.text().simplified())};
}

Sentences tell(const Trace &trace, int stepIndex)
{
    const Step &step = trace.steps[stepIndex];
    if (step.kind == StepKind::Failure)
        return tellFailure(*trace.failure);
    if (trace.plan.reducers == 0 || step.kind == StepKind::MapWrite)
        return tellMapOnly(trace, stepIndex);
    switch (step.phase) {
    case Phase::Map:
    case Phase::Partition:
    case Phase::Buffer:
        return tellCollecting(trace, step);
    case Phase::Sort:
        return tellSort(trace, step);
    case Phase::Spill:
        return tellSpill(trace, step);
    case Phase::Merge:
    case Phase::Shuffle:
        return tellMerge(trace, step);
    case Phase::Group:
        return tellGrouping(trace, step);
    case Phase::Reduce:
        break;
    }
    return tellReduce(trace, stepIndex);
}

} // namespace

QString titleOf(const Trace &trace, int step)
{
    return title(trace, trace.steps[step]).text();
}

Narration narrate(const Trace &trace, int step)
{
    const Sentences sentences = tell(trace, step);
    return {titleOf(trace, step), sentences.event.text(), sentences.outcome.text()};
}

QString nameOf(Phase phase)
{
    const std::array names = {Message("Phase", "Map"),     Message("Phase", "Partition"), Message("Phase", "Buffer"),
                              Message("Phase", "Sort"),    Message("Phase", "Spill"),     Message("Phase", "Merge"),
                              Message("Phase", "Shuffle"), Message("Phase", "Group"),     Message("Phase", "Reduce")};
    return names.at(static_cast<size_t>(phase)).text();
}

} // namespace shufflescope
