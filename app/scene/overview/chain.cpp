#include "app/scene/overview/chain.h"

#include "app/scene/drawing/strip.h"

namespace shufflescope {

void drawChain(Canvas &canvas, const Trace &trace, const QRectF &room)
{
    const Theme &theme = canvas.theme();
    const int count = static_cast<int>(trace.chain.size());
    Strip::Plan plan = Strip::columns(room, count, 260, 440);
    plan.focus = {trace.placeInChain};
    plan.lookAhead = 1;
    const Strip row(canvas, plan);
    for (const Strip::Cell &cell : row.cells()) {
        const ChainedJob &job = trace.chain[cell.index];
        const bool isShown = cell.index == trace.placeInChain;
        QRectF folder = cell.rect;
        const QRectF box = cutLeft(folder, 0.52 * folder.width(), 22);
        canvas.box(box, isShown ? theme.accentWash : theme.inset, isShown ? theme.accent : theme.border, 13);
        const Message name = job.name.isEmpty() ? Message("Overview", "Job %1") : Message("Overview", "Job %1: %2");
        canvas.text(name.arg(cell.index + 1).arg(job.name).text(), inset(box, 8, 0),
                    {14, isShown ? theme.accent : theme.text, Qt::AlignHCenter, isShown});
        canvas.scene().hotspots.push_back({.rect = box, .job = cell.index});
        if (job.outputPath.isEmpty())
            continue;
        canvas.arrow(Canvas::curve(rightOf(box, 3), leftOf(folder, 6)), {theme.mutedText, 1.5});
        const QRectF path = canvas.text(job.outputPath.section(u'/', -1) + u'/', folder.adjusted(0, 0, -14, 0),
                                        {.pixels = 13, .code = true});
        if (cell.index + 1 < count && trace.chain[cell.index + 1].readsPrevious)
            canvas.arrow(Canvas::curve(rightOf(path, 4), rightOf(folder, plan.gap - 6)), {theme.mutedText, 1.5});
    }
}

} // namespace shufflescope
