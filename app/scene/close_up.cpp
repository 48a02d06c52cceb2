#include "app/scene/close_up.h"

#include "app/scene/close_ups/sheet.h"
#include "app/scene/narration.h"
#include "app/scene/wording.h"

namespace shufflescope {
namespace {

std::vector<int> fieldsAtWork(const Trace &trace, const Step &step)
{
    if (step.phase == Phase::Partition && trace.outline.partitionsByHash)
        return hashedFields(trace, step.a >= 0 ? &trace.records[step.a] : nullptr);
    return comparatorAt(trace, step).fieldsRead;
}

Message hintOf(const Trace &trace, const Step &step)
{
    if (trace.plan.reducers == 0)
        return Message("Scene", "no reducers, so nothing is sorted");
    switch (step.phase) {
    case Phase::Map:
        return Message("Scene", "a line becomes a key and a value");
    case Phase::Partition:
        return Message("Scene", "tagged now, parted by the sort");
    case Phase::Buffer:
        return Message("Scene", "one buffer for all partitions");
    case Phase::Sort:
        return Message("Scene", "by partition, then by key");
    case Phase::Spill:
        return Message("Scene", "one segment for each partition");
    case Phase::Merge:
    case Phase::Shuffle:
        if (step.merge >= 0)
            return Message("Scene", "the least head goes next");
        return step.phase == Phase::Merge ? Message("Scene", "one sorted segment for each reducer")
                                          : Message("Scene", "its own partition, from every map");
    case Phase::Group:
        return Message("Scene", "only neighbours are compared");
    case Phase::Reduce:
        break;
    }
    if (step.call >= 0)
        return Message("Scene", "one call for each group");
    const auto writesOnePart = [](const TracedOutput &output) {
        return output.aside.empty() && !output.partName.isEmpty();
    };
    return std::ranges::all_of(trace.reducers, writesOnePart) ? Message("Scene", "one file for each reducer")
                                                              : Message();
}

void drawPhase(Sheet &sheet)
{
    const Step &step = sheet.step;
    switch (step.phase) {
    case Phase::Map:
    case Phase::Partition:
    case Phase::Buffer:
        if (step.map < 0)
            return step.kind == StepKind::JobEnd ? drawPartFiles(sheet) : drawSplits(sheet);
        return sheet.trace.plan.reducers == 0 ? drawMapOnly(sheet) : drawCollecting(sheet);
    case Phase::Sort:
        return drawSort(sheet);
    case Phase::Spill:
        return drawSpill(sheet);
    case Phase::Merge:
        return step.merge >= 0 ? drawMerge(sheet) : drawMapOutput(sheet);
    case Phase::Shuffle:
        return step.merge >= 0 ? drawMerge(sheet) : drawFetching(sheet);
    case Phase::Group:
        return drawGrouping(sheet);
    case Phase::Reduce:
        return step.call >= 0 ? drawReduceCall(sheet) : drawPartFiles(sheet);
    }
}

} // namespace

Scene closeUpScene(const Trace &trace, int step, const Look &look, QSizeF size)
{
    const Step &now = trace.steps[step];
    const Theme &theme = look.theme;
    Canvas canvas(size, theme);
    canvas.box(inset(canvas.bounds(), 0.5, 0.5), theme.surface, theme.border);

    QRectF area = inset(canvas.bounds(), 16, 10);
    QRectF heading = cutTop(area, 30, 6);
    const QColor titleColor = now.kind == StepKind::Failure ? theme.danger : theme.text;
    const QRectF title = canvas.text(titleOf(trace, step), heading,
                                     {.pixels = 20, .color = titleColor, .bold = true, .id = markId("title")});
    heading.setLeft(title.right() + 16);
    if (now.kind != StepKind::JobStart)
        canvas.text(hintOf(trace, now).text(), heading,
                    {15, theme.mutedText, Qt::AlignRight, false, false, markId("hint")});

    Cards cards(canvas, trace, now, fieldsAtWork(trace, now), look.followed);
    Sheet sheet{trace, now, step, theme, canvas, cards, area, look.scroll};
    drawPhase(sheet);
    return canvas.finish();
}

} // namespace shufflescope
