#include "app/scene/close_ups/comparison.h"
#include "app/scene/close_ups/large_ring.h"
#include "app/scene/drawing/chips.h"
#include "app/scene/drawing/ring.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

using Tone = CardState::Tone;

constexpr double chipPitch = 24;
/// Of the spill file, beside its rows of chips.
constexpr double fileMargins = captionHeight + 8 + 17;

/// The entries that the table shows: those of the spill that is draining, or else those being stored.
std::vector<RecordId> entriesOf(const CloseUp &closeUp)
{
    const TaskState &state = closeUp.state;
    const std::vector<TracedSpill> &spills = closeUp.trace.spills;
    if (state.draining.spill >= 0)
        return state.draining.isSorted ? spills[state.draining.spill].sorted : spills[state.draining.spill].arrivals;
    if (state.filling.spill < 0)
        return {};
    const auto first = spills[state.filling.spill].arrivals.begin();
    return {first, first + state.filling.stored};
}

/// Four cells, which are an index entry's four numbers or their names.
void drawCells(CloseUp &closeUp, QRectF row, const QStringList &texts, TextStyle style, RecordId record)
{
    constexpr std::array shares = {0.28, 0.26, 0.26, 0.2};
    const double width = row.width();
    for (int cell = 0; cell < 4; ++cell) {
        style.id = markId("entry cell", record, cell);
        closeUp.canvas.text(texts[cell], cutLeft(row, shares.at(cell) * width), style);
    }
}

void drawIndex(CloseUp &closeUp, QRectF room)
{
    const Theme &theme = closeUp.theme;
    const DrainingState &draining = closeUp.state.draining;
    const std::vector<RecordId> entries = entriesOf(closeUp);
    const int count = static_cast<int>(entries.size());
    closeUp.canvas.text((draining.isSorted ? Message("CloseUp", "The index, sorted by partition and then by key")
                                           : Message("CloseUp", "The index, in the order of arrival"))
                            .text(),
                        cutTop(room, captionHeight), {.pixels = 14, .bold = true});
    constexpr double arrowWidth = 18;
    const CardFormat format = closeUp.cards.wide(room.width() - 184 - arrowWidth, 14);
    const double tableWidth = std::min(330.0, room.width() - arrowWidth - format.size.width());
    QRectF headings = cutTop(room, 16, 1);
    drawCells(closeUp, cutLeft(headings, tableWidth, arrowWidth),
              {u"partition"_s, u"keystart"_s, u"valstart"_s, u"vallen"_s},
              {smallestTextPixels, theme.mutedText, Qt::AlignHCenter}, -1);
    if (const Message heading = Message("CloseUp", "the record");
        closeUp.canvas.widthOf(heading.text(), {13}) < headings.width())
        closeUp.caption(heading, headings);

    const Strip list(closeUp.canvas, {.area = room,
                                      .direction = Qt::Vertical,
                                      .count = count,
                                      .size = format.size.height(),
                                      .gap = 2,
                                      .focus = {draining.isSorted ? draining.drained - 1 : count - 1},
                                      .lookAhead = 3});
    for (const Strip::Cell &cell : list.cells()) {
        const RecordId id = entries[cell.index];
        const TracedRecord &record = closeUp.trace.records[id];
        const bool isActive =
            closeUp.isAbout(id) || (record.foldedByCall >= 0 && record.foldedByCall == closeUp.step.call());
        const bool hasDrained = cell.index < draining.drained;
        QRectF rest = cell.rect;
        const QRectF entry = cutLeft(rest, tableWidth, arrowWidth);
        closeUp.canvas.with({Mark::Lines, hasDrained && !isActive ? 0.45 : 1}, [&] {
            closeUp.canvas.box(entry, isActive ? theme.accentWash : theme.inset,
                               isActive ? closeUp.accent() : theme.border, 4, markId("entry row", id));
            drawCells(closeUp, entry,
                      {QString::number(record.partition()), QString::number(record.ring.keyStart),
                       QString::number(record.ring.valueStart), QString::number(record.value.size())},
                      {15, {}, Qt::AlignHCenter}, id);
            closeUp.canvas.arrow(Canvas::curve(rightOf(entry, 2), leftOf(rest, 6)),
                                 {isActive ? closeUp.accent() : theme.metadata, 1.5});
        });
        closeUp.cards.draw(id, format, cutLeft(rest, format.size.width()).center(),
                           {hasDrained ? Tone::Ghost
                            : isActive ? Tone::Active
                                       : Tone::Plain});
    }
}

/// One file, with its partitions one after another, as far as it is written.
/// It takes its room off the bottom of `area`, in up to `mostRows` rows if that makes its records readable.
void drawSpillFile(CloseUp &closeUp, QRectF &area, int mostRows, const TracedSpill &spill, bool isComplete)
{
    const Trace &trace = closeUp.trace;
    const DrainingState &draining = closeUp.state.draining;
    int records = 0;
    for (const int segment : spill.segments)
        records += static_cast<int>(trace.segments[segment].records.size());
    Chips chips(closeUp.canvas, trace);
    const double gap = std::min(7.0, 0.15 * area.width() / trace.plan.reducers);
    const double width = area.width() - 8 - gap * (trace.plan.reducers - 1);
    const int readableInRow = std::max(1, static_cast<int>(width / (chips.readableWidth() + 2)));
    const int readableRows = std::max(1, (records + readableInRow - 1) / readableInRow);
    const int rows = readableRows <= mostRows ? readableRows : 1;
    const int perRow = std::max(1, (records + rows - 1) / rows);
    const double pitch = std::min(2 * chips.readableWidth(), width / perRow);
    // Records too many to tell apart are drawn several to a sliver.
    const int stride = static_cast<int>(std::ceil(2.5 / pitch));

    QRectF room = cutBottom(area, fileMargins + rows * chipPitch, 5);
    closeUp.canvas.text(Message("CloseUp", "spill%1.out, one file on the local disk").arg(spill.number).text(),
                        cutTop(room, captionHeight), {.pixels = 14, .bold = true});
    const QRectF file = cutTop(room, rows * chipPitch + 8, 1);
    closeUp.canvas.box(file, closeUp.theme.backdrop, closeUp.theme.border, 5);
    QRectF left(file.left() + 4, file.top() + 5, file.width() - 8, chipPitch - 2);
    int position = 0;
    qint64 offset = 0;
    QStringList empty;
    for (const int index : spill.segments) {
        const TracedSegment &segment = trace.segments[index];
        const QColor color = closeUp.theme.partition(segment.partition);
        const TextStyle style{smallestTextPixels, color, Qt::AlignLeft, true};
        const QString start = Message("CloseUp", "P%1 at %2").arg(segment.partition).arg(offset).text();
        const double labelLeft = rows == 1 ? left.left() : room.left();
        if ((isComplete || segment.partition <= draining.partition) && !segment.records.empty() &&
            labelLeft >= room.left() && labelLeft + closeUp.canvas.widthOf(start, style) < room.right()) {
            room.setLeft(labelLeft);
            room.setLeft(closeUp.canvas.text(start, room, style).right() + 6);
        }
        for (const RecordId record : segment.records) {
            if (position > 0 && position % perRow == 0)
                left.moveTo(file.left() + 4, left.top() + chipPitch);
            const QRectF cell = cutLeft(left, pitch);
            const int call = trace.records[record].madeByCall;
            const bool isWritten =
                isComplete || (call >= 0 ? call <= closeUp.state.combined : position < draining.drained);
            const bool isNew = call >= 0 ? call == closeUp.step.call() : closeUp.isAbout(record);
            const QRectF chip(cell.topLeft(), QSizeF(pitch * stride - std::min(2.0, pitch / 4), cell.height()));
            if (isWritten && (isNew || position % stride == 0))
                chips.draw(record, chip, isNew);
            else if (!isWritten && call < 0 && pitch > 8)
                closeUp.canvas.box(chip, {}, color, 3).dashed = true;
            ++position;
        }
        cutLeft(left, gap);
        offset += segment.bytes;
        if (segment.records.empty() && (isComplete || segment.partition < draining.partition))
            empty += partitionLabel(segment.partition);
    }
    const QString note = Message("CloseUp", "empty: %1").arg(empty.join(u", ")).text();
    if (!empty.isEmpty() && closeUp.canvas.widthOf(note, {smallestTextPixels}) < room.width())
        closeUp.canvas.text(note, room, {smallestTextPixels, closeUp.theme.mutedText, Qt::AlignRight});
}

/// The cards that the combiner has just taken in fly to the one that it made of them.
void drawCombining(CloseUp &closeUp, const TracedCall &call, const QRectF &room)
{
    drawVerdict(closeUp, Message("CloseUp", "combiner: %1 → %2").arg(call.records.size()).arg(call.emitted.size()),
                rightOf(room), room);
    const QPointF result =
        closeUp.canvas.scene().places.value(call.emitted.empty() ? -1 : call.emitted[0], rightOf(room));
    for (const RecordId record : call.records)
        closeUp.cards.dock(record, result);
}

} // namespace

void drawBuffer(CloseUp &closeUp)
{
    const TaskState &state = closeUp.state;
    QRectF area = closeUp.area;
    const QRectF hole = drawLargeRing(closeUp, closeUp.isUpright() ? cutTop(area, uprightRingHeight, 2)
                                                                   : cutLeft(area, ringRoomIn(area).width(), 10));
    if (const RecordId record = state.mapping.inHand; record >= 0) {
        const CardFormat format = closeUp.cards.wide(area.width(), 14);
        const QRectF place = centredOn({hole.center().x(), hole.top() + 3 + format.size.height() / 2},
                                       {hole.width(), format.size.height()});
        if (format.size.width() <= hole.width())
            closeUp.cards.draw(record, format, place.center(), {Tone::Active, !state.mapping.isPlaced});
        else
            Chips(closeUp.canvas, closeUp.trace).draw(record, place, true);
    }

    if (const auto *end = closeUp.step.as<event::SpillEnd>()) {
        const bool isRingEmpty = state.filling.stored == 0;
        const int mostRows = static_cast<int>((area.height() - fileMargins - (isRingEmpty ? 5 : 120)) / chipPitch);
        drawSpillFile(closeUp, area, mostRows, closeUp.trace.spills[end->spill], true);
        if (isRingEmpty)
            return;
    } else if (state.draining.isSorted) {
        const int mostRows = std::clamp(static_cast<int>((area.height() - 250) / chipPitch), 1, 3);
        drawSpillFile(closeUp, area, mostRows, closeUp.trace.spills[state.draining.spill], false);
        if (closeUp.trace.plan.combines) {
            const QRectF verdict = cutBottom(area, 26, 2);
            if (const auto *combine = closeUp.step.as<event::SpillCombine>())
                drawCombining(closeUp, closeUp.trace.calls[combine->call], verdict);
            else
                drawVerdict(closeUp, {}, rightOf(verdict), verdict);
        }
    }
    drawIndex(closeUp, area);
}

} // namespace shufflescope
