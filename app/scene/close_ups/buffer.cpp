#include "app/scene/close_ups/comparison.h"
#include "app/scene/close_ups/large_ring.h"
#include "app/scene/drawing/chips.h"
#include "app/scene/drawing/ring.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

constexpr double spillFileHeight = captionHeight + 32 + 17;

/// The entries that the table shows: those of the spill that is draining, or else those being stored.
std::vector<RecordId> entriesOf(const Sheet &sheet)
{
    const TaskState &state = sheet.state;
    const std::vector<TracedSpill> &spills = sheet.trace.spills;
    if (state.draining.spill >= 0)
        return state.draining.isSorted ? spills[state.draining.spill].sorted : spills[state.draining.spill].arrivals;
    if (state.filling.spill < 0)
        return {};
    const auto first = spills[state.filling.spill].arrivals.begin();
    return {first, first + state.filling.stored};
}

/// Four cells, which are an index entry's four numbers or their names.
void drawCells(Sheet &sheet, QRectF row, const QStringList &texts, TextStyle style, RecordId record)
{
    const double width = row.width() / 4;
    for (int cell = 0; cell < 4; ++cell) {
        style.id = markId("entry cell", record, cell);
        sheet.canvas.text(texts[cell], cutLeft(row, width), style);
    }
}

void drawIndex(Sheet &sheet, QRectF room)
{
    const Theme &theme = sheet.theme;
    const DrainingState &draining = sheet.state.draining;
    const std::vector<RecordId> entries = entriesOf(sheet);
    const int count = static_cast<int>(entries.size());
    sheet.canvas.text((draining.isSorted ? Message("CloseUp", "The index, sorted by partition and then by key")
                                         : Message("CloseUp", "The index, in the order of arrival"))
                          .text(),
                      cutTop(room, captionHeight), {.pixels = 14, .bold = true});
    constexpr double arrowWidth = 18;
    const CardFormat format = sheet.cards.wide(room.width() - 212 - arrowWidth, 14);
    const double tableWidth = std::min(330.0, room.width() - arrowWidth - format.size.width());
    QRectF headings = cutTop(room, 16, 1);
    drawCells(sheet, cutLeft(headings, tableWidth, arrowWidth),
              {u"partition"_s, u"keystart"_s, u"valstart"_s, u"vallen"_s},
              {smallestTextPixels, theme.mutedText, Qt::AlignHCenter}, -1);
    if (const Message heading("CloseUp", "the record"); sheet.canvas.widthOf(heading.text(), {13}) < headings.width())
        sheet.caption(heading, headings);

    const Strip list(sheet.canvas, {.area = room,
                                    .direction = Qt::Vertical,
                                    .count = count,
                                    .size = format.size.height(),
                                    .gap = 2,
                                    .focus = {draining.isSorted ? draining.drained - 1 : count - 1},
                                    .lookAhead = 3});
    for (const Strip::Cell &cell : list.cells()) {
        const RecordId id = entries[cell.index];
        const TracedRecord &record = sheet.trace.records[id];
        const bool isActive =
            sheet.isAbout(id) || (record.foldedByCall >= 0 && record.foldedByCall == sheet.step.call());
        const bool hasDrained = cell.index < draining.drained;
        QRectF rest = cell.rect;
        const QRectF entry = cutLeft(rest, tableWidth, arrowWidth);
        sheet.canvas.with({Mark::Lines, hasDrained && !isActive ? 0.45 : 1}, [&] {
            sheet.canvas.box(entry, isActive ? theme.accentWash : theme.inset, isActive ? sheet.accent() : theme.border,
                             4, markId("entry row", id));
            drawCells(sheet, entry,
                      {QString::number(record.partition()), QString::number(record.ring.keyStart),
                       QString::number(record.ring.valueStart), QString::number(record.value.size())},
                      {15, {}, Qt::AlignHCenter}, id);
            sheet.canvas.arrow(Canvas::curve(rightOf(entry, 2), leftOf(rest, 6)),
                               {isActive ? sheet.accent() : theme.metadata, 1.5});
        });
        sheet.cards.draw(id, format, cutLeft(rest, format.size.width()).center(),
                         {hasDrained ? Tone::Ghost
                          : isActive ? Tone::Active
                                     : Tone::Plain});
    }
}

/// One file, with its partitions one after another, as far as it is written.
void drawSpillFile(Sheet &sheet, QRectF room, const TracedSpill &spill, bool isComplete)
{
    const Trace &trace = sheet.trace;
    const DrainingState &draining = sheet.state.draining;
    sheet.canvas.text(Message("CloseUp", "spill%1.out, one file on the local disk").arg(spill.number).text(),
                      cutTop(room, captionHeight), {.pixels = 14, .bold = true});
    const QRectF file = cutTop(room, 32, 1);
    sheet.canvas.box(file, sheet.theme.backdrop, sheet.theme.border, 5);

    int records = 0;
    for (const int segment : spill.segments)
        records += static_cast<int>(trace.segments[segment].records.size());
    Chips chips(sheet.canvas, trace);
    QRectF left = inset(file, 4, 5);
    const double gap = std::min(7.0, 0.15 * left.width() / trace.plan.reducers);
    const double pitch =
        std::min(2 * chips.readableWidth(), (left.width() - gap * (trace.plan.reducers - 1)) / std::max(1, records));
    // Records too many to tell apart are drawn several to a sliver.
    const int stride = static_cast<int>(std::ceil(2.5 / pitch));
    int position = 0;
    qint64 offset = 0;
    for (const int index : spill.segments) {
        const TracedSegment &segment = trace.segments[index];
        const QColor color = sheet.theme.partition(segment.partition);
        const TextStyle style{smallestTextPixels, color, Qt::AlignLeft, true};
        const QString start = Message("CloseUp", "P%1 at %2").arg(segment.partition).arg(offset).text();
        if ((isComplete || segment.partition <= draining.partition) && !segment.records.empty() &&
            left.left() >= room.left() && left.left() + sheet.canvas.widthOf(start, style) < room.right()) {
            room.setLeft(left.left());
            room.setLeft(sheet.canvas.text(start, room, style).right() + 6);
        }
        for (const RecordId record : segment.records) {
            const QRectF cell = cutLeft(left, pitch);
            const int call = trace.records[record].madeByCall;
            const bool isWritten =
                isComplete || (call >= 0 ? call <= sheet.state.combined : position < draining.drained);
            const bool isNew = call >= 0 ? call == sheet.step.call() : sheet.isAbout(record);
            const QRectF chip(cell.topLeft(), QSizeF(pitch * stride - std::min(2.0, pitch / 4), cell.height()));
            if (isWritten && (isNew || position % stride == 0))
                chips.draw(record, chip, isNew);
            else if (!isWritten && call < 0 && pitch > 8)
                sheet.canvas.box(chip, {}, color, 3).dashed = true;
            ++position;
        }
        cutLeft(left, gap);
        offset += segment.bytes;
    }
}

/// The cards that the combiner has just taken in fly to the one that it made of them.
void drawCombining(Sheet &sheet, const TracedCall &call, const QRectF &room)
{
    drawVerdict(sheet, Message("CloseUp", "combiner: %1 → %2").arg(call.records.size()).arg(call.emitted.size()),
                rightOf(room), room);
    const QPointF result =
        sheet.canvas.scene().places.value(call.emitted.empty() ? -1 : call.emitted[0], rightOf(room));
    for (const RecordId record : call.records)
        sheet.cards.dock(record, result);
}

} // namespace

void drawBuffer(Sheet &sheet)
{
    const TaskState &state = sheet.state;
    QRectF area = sheet.area;
    const QRectF hole = drawLargeRing(sheet, cutLeft(area, ringRoomIn(area).width(), 10));
    if (const RecordId record = state.mapping.inHand; record >= 0) {
        const CardFormat format = sheet.cards.wide(0.86 * hole.width(), 14);
        sheet.cards.draw(record, format, {hole.center().x(), hole.top() + 3 + format.size.height() / 2},
                         {Tone::Active, !state.mapping.isPlaced});
    }

    const auto *end = sheet.step.as<event::SpillEnd>();
    if (end || state.draining.isSorted) {
        const QRectF file = cutBottom(area, spillFileHeight, 5);
        drawSpillFile(sheet, file, sheet.trace.spills[end ? end->spill : state.draining.spill], end != nullptr);
        if (const auto *combine = sheet.step.as<event::SpillCombine>())
            drawCombining(sheet, sheet.trace.calls[combine->call], {area.left(), area.bottom() - 26, area.width(), 26});
        if (sheet.trace.plan.combines)
            cutBottom(area, 28);
    }
    drawIndex(sheet, area);
}

} // namespace shufflescope
