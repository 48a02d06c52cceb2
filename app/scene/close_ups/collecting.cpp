#include "app/scene/close_ups/collecting.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

void drawBufferRow(Sheet &sheet, QRectF room, const CardFormat &format)
{
    const Step &step = sheet.step;
    sheet.caption(Message("CloseUp", "In the buffer, in order of arrival"), cutTop(room, captionHeight), Qt::AlignLeft,
                  step.phase == Phase::Buffer);
    sheet.canvas.box(room, sheet.theme.inset, step.phase == Phase::Buffer ? sheet.theme.accent : sheet.theme.border);
    room = inset(room, 8, 5);
    sheet.cards.drawLegend(format, cutLeft(room, sheet.cards.legendWidth(), 10));
    if (step.spill < 0)
        return;

    const std::vector<RecordId> &arrivals = sheet.trace.spills[step.spill].arrivals;
    const Strip row(sheet.canvas, {.area = room,
                                   .count = step.count,
                                   .size = format.size.width(),
                                   .gap = 8,
                                   .focus = {step.count - 1},
                                   .scroll = sheet.scroll});
    for (int i = 0; i < step.count; ++i) {
        if (row.rectOf(i))
            sheet.cards.draw(arrivals[i], format, row.placeOf(i),
                             {sheet.isAbout(arrivals[i]) ? Tone::Active : Tone::Plain});
        else
            sheet.cards.dock(arrivals[i], row.placeOf(i));
    }
}

} // namespace

void drawCollecting(Sheet &sheet)
{
    const Step &step = sheet.step;
    const Theme &theme = sheet.theme;
    QRectF top = sheet.area;
    const CardFormat format = sheet.cards.tall(0.32 * top.height(), 0.15 * top.width());
    drawBufferRow(sheet, cutBottom(top, format.size.height() + 10 + captionHeight, 2), format);

    const QRectF ring = cutRight(top, std::min(0.23 * top.width(), top.height() + 10), 8);
    drawRing(sheet, ring, step.count);

    constexpr double arrowWidth = 26;
    const double cardColumn = std::max(format.size.width(), 62.0);
    const double spare = top.width() - cardColumn - 2 * arrowWidth;
    const double partitionerNeeds = sheet.trace.plan.reducers == 1          ? 116
                                    : !sheet.trace.outline.partitionsByHash ? 150
                                                                            : 176;
    const double linesWidth =
        std::min(std::max(naturalWidthOfLines(sheet, step.map), 0.42 * spare), spare - partitionerNeeds);
    QRectF lines = cutLeft(top, linesWidth, arrowWidth);
    QRectF birthplace = cutLeft(top, cardColumn, arrowWidth);
    QRectF partitioner = top;

    const bool mapping = step.phase == Phase::Map;
    const bool placing = step.phase == Phase::Partition;
    drawSplitHeading(sheet, step.map, cutTop(lines, captionHeight),
                     {14, mapping ? theme.accent : theme.mutedText, Qt::AlignLeft, mapping});
    sheet.caption(Message("CloseUp", "Record"), cutTop(birthplace, captionHeight), Qt::AlignHCenter, mapping);
    sheet.caption(Message("CloseUp", "Partitioner"), cutTop(partitioner, captionHeight), Qt::AlignLeft, placing);
    const QRectF line = drawLines(sheet, step.map, lines);
    drawPartitioner(sheet, partitioner);

    const QRectF card = centredOn(birthplace.center(), format.size);
    sheet.canvas.box(card, {}, theme.border, 7).dashed = true;
    if (step.line >= 0 && step.kind != StepKind::MapWrite) {
        sheet.canvas.arrow(Canvas::curve(rightOf(line, 4), leftOf(card, 7)),
                           {mapping ? theme.accent : theme.border, 2, false, markId("to record")});
    }
    sheet.canvas.arrow(Canvas::curve(rightOf(card, 5), leftOf(partitioner, 6)),
                       {placing ? theme.accent : theme.border});
    if (step.a >= 0 && step.kind != StepKind::Store) {
        sheet.cards.draw(step.a, format, card.center(), {Tone::Active, step.kind == StepKind::Emit});
        sheet.cards.dock(step.a, line.center());
    }
    if (step.kind == StepKind::Store)
        sheet.cards.dock(step.a, card.center());
}

} // namespace shufflescope
