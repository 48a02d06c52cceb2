#include "app/scene/picture.h"

#include "app/scene/close_ups/close_up.h"
#include "app/scene/narration.h"
#include "app/scene/overview/chain.h"
#include "app/scene/overview/cluster.h"
#include "app/scene/wording.h"

namespace shufflescope {
namespace {

constexpr double lowestJobMap = 68;
constexpr double highestJobMap = 132;
/// The job map grows only once a close-up has this.
constexpr double comfortableHeight = 390;

std::vector<int> fieldsAtWork(const Trace &trace, const Step &step)
{
    if (step.phase == Phase::Partition && trace.outline.partitionsByHash)
        return hashedFields(trace, step.record() >= 0 ? &trace.records[step.record()] : nullptr);
    return comparatorIn(trace, step.phase).fieldsRead;
}

void drawBody(CloseUp &closeUp)
{
    switch (closeUp.frame.picture) {
    case Picture::Overview:
        if (closeUp.trace.chain.size() > 1)
            drawChain(closeUp.canvas, closeUp.trace, cutTop(closeUp.area, 26, 4));
        return drawCluster(closeUp.canvas, closeUp.trace, closeUp.frame, closeUp.area, ClusterView::Whole);
    case Picture::Splits:
        return drawSplits(closeUp);
    case Picture::Map:
        return drawMap(closeUp);
    case Picture::Partition:
        return drawPartition(closeUp);
    case Picture::Ring:
        return drawBuffer(closeUp);
    case Picture::Sort:
        return drawSort(closeUp);
    case Picture::Merge:
        return closeUp.state.merging.merge >= 0 && !closeUp.state.hasEnded ? drawMerge(closeUp)
                                                                           : drawMapOutput(closeUp);
    case Picture::Copy:
        return drawCluster(closeUp.canvas, closeUp.trace, closeUp.frame, closeUp.area, ClusterView::Copying);
    case Picture::Group:
    case Picture::Reduce:
        return drawReducing(closeUp);
    case Picture::Result:
        return drawResult(closeUp);
    }
}

} // namespace

Scene pictureScene(const Trace &trace, const Frame &frame, const Look &look, QSizeF size)
{
    const Step &step = trace.steps[frame.step];
    const Theme &theme = look.theme;
    Canvas canvas(size, look);
    QRectF panel = canvas.bounds();
    const double jobMapHeight = std::clamp(size.height() - comfortableHeight - 6, lowestJobMap, highestJobMap);
    if (look.showsJobMap && frame.picture != Picture::Overview &&
        size.height() - jobMapHeight - 6 >= smallestPicture.height()) {
        const QRectF strip = cutTop(panel, jobMapHeight, 6);
        canvas.box(inset(strip, 0.5, 0.5), theme.surface, theme.border);
        drawCluster(canvas, trace, frame, inset(strip, 10, 3.5), ClusterView::JobMap);
    }
    canvas.box(inset(panel, 0.5, 0.5), theme.surface, theme.border, 8, markId("panel"));

    QRectF area = inset(panel, isUpright(size) ? 8 : 14, 8);
    QRectF heading = cutTop(area, 28, 4);
    const QColor titleColor = step.kind() == StepKind::Failure ? theme.danger : theme.text;
    heading.setLeft(canvas.text(titleOf(trace, frame), heading, {20, titleColor, Qt::AlignLeft, true}).right() + 16);
    const QString hint = hintOf(trace, frame);
    if (canvas.widthOf(hint, {smallestTextPixels}) < heading.width())
        canvas.text(hint, heading, {15, theme.mutedText, Qt::AlignRight});

    Cards cards(canvas, trace, step, fieldsAtWork(trace, step));
    CloseUp closeUp{trace, frame, step, stateAfter(trace, frame.step), theme, canvas, cards, area};
    if (closeUp.isAboutToSwap())
        --closeUp.state.draining.swaps;
    drawBody(closeUp);
    return canvas.finish();
}

} // namespace shufflescope
