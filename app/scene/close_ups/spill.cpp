#include "app/scene/close_ups/comparison.h"
#include "app/scene/close_ups/segment_file.h"

#include <QSet>

#include <algorithm>

namespace shufflescope {
namespace {

/// Brackets the records that the combiner has just folded, and returns the place of its label.
QPointF drawCombiner(Sheet &sheet, const Strip &row, const QRectF &room)
{
    const TracedCall &call = sheet.trace.calls[sheet.step.call];
    const Message label = Message("CloseUp", "combiner: %1 → %2").arg(call.records.size()).arg(call.emitted.size());
    if (call.records.empty()) {
        drawVerdict(sheet, label, room.center(), room);
        return room.center();
    }
    const int end = sheet.step.count;
    const int first = end - static_cast<int>(call.records.size());
    const double half = row.cells().front().rect.width() / 2;
    const double left = row.placeOf(first).x() - (row.rectOf(first) ? half : 0);
    const double right = row.placeOf(end - 1).x() + (row.rectOf(end - 1) ? half : 0);

    QPainterPath bracket({left, room.top() + 2});
    bracket.lineTo(left, room.center().y());
    bracket.lineTo(right, room.center().y());
    bracket.lineTo(right, room.top() + 2);
    sheet.canvas.line(bracket, {sheet.theme.accent, 2.5, false, markId("folded")});
    const QPointF centre((left + right) / 2, room.center().y());
    drawVerdict(sheet, label, centre, room);
    return centre;
}

} // namespace

void drawSpill(Sheet &sheet)
{
    const Step &step = sheet.step;
    const Trace &trace = sheet.trace;
    const TracedSpill &spill = trace.spills[step.spill];
    const bool combines = trace.plan.combines;

    QRectF area = sheet.area;
    const CardFormat format = sheet.cards.tall((combines ? 0.28 : 0.33) * area.height());
    QRectF rowRoom = cutTop(area, format.size.height(), 2);
    const QRectF combinerRoom = cutTop(area, combines ? 36 : 0);
    sheet.cards.drawLegend(format, cutLeft(rowRoom, sheet.cards.legendWidth(), 10));
    const Strip row(sheet.canvas, {.area = rowRoom,
                                   .count = static_cast<int>(spill.sorted.size()),
                                   .size = format.size.width(),
                                   .gap = 9,
                                   .focus = {step.count - 1},
                                   .lookAhead = 5,
                                   .scroll = sheet.scroll});
    for (int slot = 0; slot < std::ssize(spill.sorted); ++slot) {
        sheet.cards.dock(spill.sorted[slot], row.placeOf(slot));
        if (row.rectOf(slot)) {
            sheet.cards.draw(spill.sorted[slot], format, row.placeOf(slot),
                             {slot < step.count ? CardState::Tone::Ghost : CardState::Tone::Plain});
        }
    }

    sheet.caption(Message("CloseUp", "On disk: spill%1.out").arg(spill.number), cutTop(area, captionHeight));
    const QSet<RecordId> left(spill.sorted.begin(), spill.sorted.begin() + step.count);
    const int open = step.segment >= 0 ? trace.segments[step.segment].partition : trace.plan.reducers;
    drawSegmentFile(sheet, area, spill.segments, open - 1, [&](RecordId record) {
        return combines ? trace.records[record].madeByCall <= step.call : left.contains(record);
    });

    if (step.kind == StepKind::SpillCombine)
        dockFolded(sheet, drawCombiner(sheet, row, combinerRoom));
    else if (combines)
        drawVerdict(sheet, {}, combinerRoom.center(), combinerRoom);
}

} // namespace shufflescope
