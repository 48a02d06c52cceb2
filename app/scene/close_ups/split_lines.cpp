#include "app/scene/close_ups/split_lines.h"

#include "core/base/text.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr int linePixels = 15;
constexpr double margins = 27;

QString labelOf(const TracedLine &line)
{
    constexpr qsizetype longest = 8;
    return cutShort(line.key, longest);
}

/// In font sizes: the width of the longest label, and of the longest row.
std::pair<double, double> widestOf(const Trace &trace, int map)
{
    int labels = 0;
    int columns = 1;
    for (int row = 0; row < rowCountOf(trace, map); ++row) {
        const TracedLine &line = rowOf(trace, map, row);
        const QStringView text = QStringView(line.text).left(200);
        columns = std::max(columns, columnsOf(text) + static_cast<int>(text.count(u'\t')));
        labels = std::max(labels, columnsOf(labelOf(line)));
    }
    return {labels / 2.0, columns / 2.0};
}

void drawHeading(CloseUp &closeUp, int map, QRectF room, int line)
{
    const Trace &trace = closeUp.trace;
    // One split may take its rows from several files.
    const int file =
        line >= 0 ? trace.lines[line].file : static_cast<int>(trace.inputFiles.indexOf(trace.maps[map].split.file));
    if (trace.inputFiles.size() > 1)
        closeUp.cards.drawFileMark(file, cutRight(room, 14, 4).center());
    closeUp.caption(Message("CloseUp", "split %1").arg(map), room, Qt::AlignLeft, map == closeUp.step.map);
}

} // namespace

double naturalWidthOfLines(CloseUp &closeUp, int map)
{
    const auto [labels, rows] = widestOf(closeUp.trace, map);
    return labels * smallestTextPixels + margins + linePixels * rows;
}

QRectF drawSplitLines(CloseUp &closeUp, int map, QRectF room)
{
    const Trace &trace = closeUp.trace;
    const Theme &theme = closeUp.theme;
    const int line = map == closeUp.step.map ? closeUp.state.mapping.line : -1;
    const int current = line >= 0 ? closeUp.state.mapping.linesRead - 1 : -1;
    drawHeading(closeUp, map, cutTop(room, captionHeight), line);
    closeUp.canvas.box(room, theme.inset, theme.border, 8, markId("split", map));
    const int count = rowCountOf(trace, map);
    if (count == 0) {
        closeUp.caption(trace.failure ? Message("CloseUp", "no lines read") : Message("CloseUp", "no lines"), room,
                        Qt::AlignHCenter);
        return room;
    }

    const auto [labels, rows] = widestOf(trace, map);
    const double labelWidth = labels * smallestTextPixels + 1;
    const int pixels = std::clamp(static_cast<int>((room.width() - labelWidth - margins + 1.5) / rows),
                                  smallestTextPixels, linePixels);
    const double pitch = Canvas::lineHeight(pixels);
    // Rows that one column cannot hold go on in the next, as far as there is room.
    QRectF left = inset(room, 4, 4);
    const int perColumn = std::max(1, static_cast<int>(left.height() / pitch));
    const int columns = std::clamp(static_cast<int>(room.width() / naturalWidthOfLines(closeUp, map)), 1,
                                   (count + perColumn - 1) / perColumn);
    const double columnWidth = left.width() / columns;
    std::vector<Strip::Cell> cells;
    for (int column = 1; column < columns; ++column) {
        QRectF rest = cutLeft(left, columnWidth);
        for (int row = 0; row < perColumn; ++row)
            cells.push_back({static_cast<int>(cells.size()), cutTop(rest, pitch)});
    }
    const int first = static_cast<int>(cells.size());
    const Strip list(closeUp.canvas, {.area = left,
                                      .direction = Qt::Vertical,
                                      .count = count - first,
                                      .size = pitch,
                                      .focus = {current - first},
                                      .lookAhead = 2});
    for (const Strip::Cell &cell : list.cells())
        cells.push_back({first + cell.index, cell.rect});
    for (const Strip::Cell &cell : cells) {
        const TracedLine &row = rowOf(trace, map, cell.index);
        const bool isCurrent = cell.index == current;
        if (isCurrent)
            closeUp.canvas.box(cell.rect, closeUp.fails() ? theme.dangerWash : theme.accentWash, {}, 4,
                               markId("current line"));
        QRectF rest = inset(cell.rect, 4, 0);
        closeUp.canvas.with({Mark::Lines}, [&] {
            closeUp.canvas.text(
                labelOf(row), cutLeft(rest, labelWidth, 9),
                {smallestTextPixels, theme.accent, Qt::AlignRight, false, true, markId("offset", map, cell.index)});
            closeUp.canvas.text(row.text, rest,
                                {pixels, cell.index < current ? theme.mutedText : theme.text, Qt::AlignLeft, isCurrent,
                                 true, markId("line", map, cell.index)});
        });
        if (!row.emitted.empty())
            closeUp.canvas.scene().hotspots.push_back({cell.rect, row.text.left(1000), row.emitted.front()});
    }
    return centredOn({room.center().x(), list.placeOf(std::max(0, current)).y()}, {room.width(), pitch});
}

} // namespace shufflescope
