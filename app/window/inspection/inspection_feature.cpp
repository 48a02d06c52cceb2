#include "app/window/inspection/inspection_feature.h"

#include "app/window/inspection/bytes_dialog.h"
#include "app/window/inspection/why_dialog.h"
#include "app/window/results/output_table.h"
#include "app/window/session/runner.h"
#include "app/window/stage/player.h"
#include "app/window/workbench.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

#include <QAction>

#include <algorithm>

namespace shufflescope {
namespace {

/// Each is made when it is first opened.
template <typename Dialog> Dialog &dialogOf(Workbench &workbench)
{
    auto *dialog = workbench.window()->findChild<Dialog *>({}, Qt::FindDirectChildrenOnly);
    return dialog ? *dialog : *new Dialog(workbench);
}

RecordId recordAt(const Trace &trace, int step)
{
    const Step &at = trace.steps[step];
    const bool hasCombined = at.call() >= 0 && !trace.calls[at.call()].emitted.empty();
    return hasCombined ? trace.calls[at.call()].emitted.front() : at.record();
}

Message whyNoTrace(const Runner &runner)
{
    if (!runner.isLarge())
        return Message("Inspection", "The job has not run yet.");
    return Message("Inspection",
                   "This job is too large to animate, so its single records were not kept. Click "
                   "“Animate the first rows”, or give the job a smaller input that has the rows in question.");
}

void showBytes(Workbench &workbench, int step, RecordId followed)
{
    auto &dialog = dialogOf<BytesDialog>(workbench);
    const std::shared_ptr<const Trace> &trace = workbench.runner().trace();
    workbench.player().pause();
    if (!trace)
        return dialog.openWith(whyNoTrace(workbench.runner()));
    if (trace->plan.reducers == 0) {
        return dialog.openWith(
            Message("Inspection", "This job has no reducers, so no record is turned into bytes for a shuffle."));
    }
    if (trace->records.empty())
        return dialog.openWith(Message("Inspection", "No map of this job has stored a record, so there are no bytes."));
    const RecordId record = followed >= 0 ? followed : step <= trace->lastStep() ? recordAt(*trace, step) : -1;
    dialog.openOn(trace, std::max(record, 0));
}

} // namespace

void showBytesAt(Workbench &workbench, int step)
{
    showBytes(workbench, step, -1);
}

void explainChosenLine(Workbench &workbench)
{
    const bool isNew = !workbench.window()->findChild<WhyDialog *>({}, Qt::FindDirectChildrenOnly);
    auto &dialog = dialogOf<WhyDialog>(workbench);
    if (isNew) {
        QObject::connect(&dialog, &WhyDialog::bytesWanted, &dialog,
                         [&workbench](const std::shared_ptr<const Trace> &trace, RecordId record) {
                             dialogOf<BytesDialog>(workbench).openOn(trace, record);
                         });
    }
    workbench.player().pause();
    const std::shared_ptr<const Trace> &trace = workbench.runner().trace();
    if (!trace)
        return dialog.openWith(whyNoTrace(workbench.runner()));
    const auto *table = workbench.window()->findChild<OutputTable *>();
    if (const ShownPart::Line *line = table ? table->chosenLine() : nullptr)
        return dialog.openOn(line->traced);
    const std::vector<const TracedOutputLine *> written = linesWrittenAt(*trace, workbench.player().step());
    if (written.empty())
        return dialog.openWith(Message("Inspection", "Click a line under Output, and ask again."));
    dialog.openOn(written.back());
}

void installInspection(Workbench &workbench)
{
    using enum Workbench::ActionPlace;
    QAction *bytes = workbench.addAction(ViewMenu, u"recordBytes"_s, Message("Inspection", "The bytes of this record"));
    workbench.commonActions().recordBytes = bytes;
    bytes->setShortcut(Qt::Key_X);
    QObject::connect(bytes, &QAction::triggered, bytes,
                     [&workbench] { showBytes(workbench, workbench.player().step(), workbench.player().followed()); });

    QAction *why = workbench.addAction(ViewMenu, u"whyIsThisHere"_s, Message("Inspection", "Why is this line here?"));
    why->setShortcut(Qt::Key_Y);
    QObject::connect(why, &QAction::triggered, why, [&workbench] { explainChosenLine(workbench); });

    const Runner *runner = &workbench.runner();
    QObject::connect(runner, &Runner::withholdingChanged, why, [=] {
        for (QAction *action : {bytes, why})
            action->setDisabled(runner->areResultsWithheld());
    });
}

} // namespace shufflescope
