#include "app/scene/close_ups/sheet.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double cardGap = 5;

/// A map's file, with a block for each segment. Returns where the reducer's segment is.
QPointF drawMapFile(Sheet &sheet, QRectF room, int map, bool fetched)
{
    const Theme &theme = sheet.theme;
    const std::vector<int> &segments = sheet.trace.maps[map].output;
    const int wanted = sheet.step.reducer;
    sheet.canvas.box(room, theme.inset, theme.border);
    room = inset(room, 8, 5);
    sheet.caption(Message("CloseUp", "map %1").arg(map), cutLeft(room, 58, 2));
    const Strip blocks(sheet.canvas, {.area = centredOn(room.center(), {room.width(), std::min(room.height(), 56.0)}),
                                      .count = static_cast<int>(segments.size()),
                                      .size = 44,
                                      .gap = 5,
                                      .focus = {wanted}});
    for (const Strip::Cell &cell : blocks.cells()) {
        const bool isWanted = cell.index == wanted;
        sheet.canvas.with({Mark::Lines, isWanted ? 1 : 0.45}, [&] {
            sheet.canvas.box(cell.rect, theme.partitionWash(cell.index), theme.partition(cell.index), 6).dashed =
                isWanted && fetched;
            QRectF rest = cell.rect;
            sheet.cards.drawTag(cell.index, cutTop(rest, std::min(22.0, rest.height() / 2)));
            sheet.canvas.text(QString::number(sheet.trace.segments[segments[cell.index]].records.size()), rest,
                              {rest.height() > 24 ? 18 : 13, {}, Qt::AlignHCenter, isWanted});
        });
    }
    return blocks.placeOf(wanted);
}

void drawFetched(Sheet &sheet, const QRectF &room, const CardFormat &format, const TracedSegment &segment)
{
    const int count = static_cast<int>(segment.records.size());
    if (count == 0)
        return sheet.caption(Message("CloseUp", "an empty segment"), room);
    constexpr double countWidth = 34;
    const QSizeF pitch = format.size + QSizeF(cardGap, cardGap);
    const int columns = std::max(1, static_cast<int>((room.width() - countWidth + cardGap) / pitch.width()));
    const int rows =
        std::clamp(static_cast<int>((room.height() + cardGap) / pitch.height()), 1, (count - 1) / columns + 1);
    const QPointF corner(room.left(), room.center().y() - (rows * pitch.height() - cardGap) / 2);
    const int shown = std::min(count, rows * columns);
    QRectF cell;
    for (int i = 0; i < shown; ++i) {
        const int row = i / columns;
        cell = {corner + QPointF(i % columns * pitch.width(), row * pitch.height()), format.size};
        sheet.cards.draw(segment.records[i], format, cell.center());
    }
    if (shown == count)
        return;
    const QRectF rest(cell.right() + 2, cell.top(), countWidth, cell.height());
    sheet.canvas.text(u'+' + QString::number(count - shown), rest, {13, sheet.theme.mutedText, Qt::AlignHCenter});
    for (int i = shown; i < count; ++i)
        sheet.cards.dock(segment.records[i], rest.center());
}

} // namespace

void drawFetching(Sheet &sheet)
{
    const Step &step = sheet.step;
    const Theme &theme = sheet.theme;
    const int maps = static_cast<int>(sheet.trace.maps.size());
    QRectF area = sheet.area;
    const double filesWidth = std::clamp(72 + 49.0 * sheet.trace.plan.reducers, 150.0, 0.34 * area.width());
    constexpr double networkWidth = 60;

    QRectF heading = cutTop(area, captionHeight);
    sheet.caption(Message("CloseUp", "Map outputs"), cutLeft(heading, filesWidth), Qt::AlignHCenter);
    sheet.caption(Message("CloseUp", "network"), cutLeft(heading, networkWidth), Qt::AlignHCenter);
    sheet.caption(Message("CloseUp", "In the memory of reducer %1").arg(step.reducer), heading, Qt::AlignHCenter);
    const QRectF memory(heading.left(), area.top(), heading.width(), area.height());
    sheet.canvas.box(memory, theme.inset, theme.partition(step.reducer));

    const CardFormat format = sheet.cards.wide(memory.width() - 60);
    area = inset(area, 0, 6);
    const Strip rows(sheet.canvas, {.area = area,
                                    .direction = Qt::Vertical,
                                    .count = maps,
                                    .size = std::max(48.0, (area.height() + 6) / std::max(1, maps) - 6),
                                    .gap = 6,
                                    .focus = {step.count - 1},
                                    .lookAhead = 1,
                                    .scroll = sheet.scroll});
    for (const Strip::Cell &cell : rows.cells()) {
        QRectF rest = cell.rect;
        const QRectF lane = cutLeft(rest, filesWidth, networkWidth);
        const QRectF file = centredOn(lane.center(), {lane.width(), std::min(lane.height(), 72.0)});
        const bool fetched = cell.index < step.count;
        const QPointF source = drawMapFile(sheet, file, cell.index, fetched);
        const TracedSegment &segment = sheet.trace.segments[sheet.trace.maps[cell.index].output[step.reducer]];
        const QColor color = cell.index == step.count - 1 ? theme.accent
                             : fetched                    ? theme.partition(step.reducer)
                                                          : theme.border;
        sheet.canvas.arrow(Canvas::curve(rightOf(file, 4), leftOf(rest, 7)), {color, 3, !fetched});
        for (const RecordId record : segment.records)
            sheet.cards.dock(record, source);
        if (fetched)
            drawFetched(sheet, inset(rest, 8, 0), format, segment);
    }
}

} // namespace shufflescope
