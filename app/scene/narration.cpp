#include "app/scene/narration.h"

#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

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

} // namespace

Sentences sentencesOf(const Trace &trace, int stepIndex)
{
    const Step &step = trace.steps[stepIndex];
    if (step.kind() == StepKind::Failure)
        return tellFailure(*trace.failure);
    switch (step.phase) {
    case Phase::Map:
        return tellMapping(trace, stepIndex);
    case Phase::Partition:
        return tellPlace(trace, step.record());
    case Phase::Buffer:
        return tellBuffer(trace, stepIndex);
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

Narration narrate(const Trace &trace, const Moment &moment)
{
    const int step = moment.spokenStep(trace);
    const bool hasOwn = !moment.caption.event.isEmpty();
    const Sentences sentences = hasOwn ? moment.caption : sentencesOf(trace, step);
    return {titleOf(trace, moment.to), sentences.event.text(), sentences.outcome.text(),
            !hasOwn && trace.steps[step].kind() == StepKind::Failure};
}

Narration narrate(const Trace &trace, int step)
{
    return narrate(trace, Moment::at(Frame::closeUp(trace, step)));
}

} // namespace shufflescope
