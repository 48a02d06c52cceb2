#include "app/scene/close_ups/split_lines.h"
#include "app/scene/wording.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

/// The splits that are cut from one file, and that are on show.
struct FileBar {
    std::vector<Strip::Cell> splits;
    qint64 begin = 0;
    qint64 end = 0;
    QRectF columns = {};
};

std::vector<FileBar> barsOf(const Trace &trace, const Strip &columns)
{
    std::vector<FileBar> bars;
    for (const Strip::Cell &cell : columns.cells()) {
        const Split &split = trace.maps[cell.index].split;
        // The longest split goes to the first task, so a file's splits need not come in order.
        const auto isOtherPart = [&](const Strip::Cell &other) {
            const Split &part = trace.maps[other.index].split;
            return part.file == split.file && part.start != split.start;
        };
        if (bars.empty() || !std::ranges::all_of(bars.back().splits, isOtherPart))
            bars.push_back({{}, split.start});
        FileBar &bar = bars.back();
        const auto startOf = [&](const Strip::Cell &other) { return trace.maps[other.index].split.start; };
        bar.splits.insert(std::ranges::upper_bound(bar.splits, split.start, {}, startOf), cell);
        bar.begin = std::min(bar.begin, split.start);
        bar.end = std::max(bar.end, split.start + split.bytes);
        bar.columns |= cell.rect;
    }
    return bars;
}

Message nameOfFile(const Trace &trace, const QString &file)
{
    qint64 bytes = 0;
    for (const TracedMap &map : trace.maps)
        bytes += map.split.file == file ? map.split.bytes : 0;
    return (file.isEmpty() ? Message("CloseUp", "the input, %2") : Message("CloseUp", "%1, %2"))
        .arg(QFileInfo(file).fileName())
        .arg(byteSize(bytes));
}

/// From the top: the file's name, its blocks, its splits, and the offsets at which they start.
void drawFile(CloseUp &closeUp, const FileBar &file, QRectF room)
{
    const Theme &theme = closeUp.theme;
    const Split &first = closeUp.trace.maps[file.splits.front().index].split;
    const auto xOf = [&, room](qint64 offset) {
        return room.left() + room.width() * static_cast<double>(std::clamp(offset, file.begin, file.end) - file.begin) /
                                 static_cast<double>(std::max<qint64>(1, file.end - file.begin));
    };
    const auto span = [&](qint64 from, qint64 to, const QRectF &row) {
        return QRectF(QPointF(xOf(from), row.top()),
                      QPointF(file.end == file.begin ? row.right() : xOf(to), row.bottom()));
    };
    const auto labelIfItFits = [&](const Message &text, const QRectF &rect, const TextStyle &style) {
        if (closeUp.canvas.widthOf(text.text(), style) + 4 < rect.width())
            closeUp.canvas.text(text.text(), rect, style);
    };
    closeUp.canvas.text(nameOfFile(closeUp.trace, first.file).text(), cutTop(room, 20, 1),
                        {.pixels = 15, .bold = true});

    const QRectF blocks = cutTop(room, 18, 2);
    const qint64 blockBytes = std::max<qint64>(1, first.blockBytes);
    constexpr int mostBlocks = 64;
    for (qint64 block = file.begin / blockBytes, drawn = 0;
         drawn == 0 || (block * blockBytes < file.end && drawn < mostBlocks); ++block, ++drawn) {
        const QRectF rect = inset(span(block * blockBytes, (block + 1) * blockBytes, blocks), 0.5, 0);
        closeUp.canvas.box(rect, theme.backdrop, theme.border, 3);
        labelIfItFits(Message("CloseUp", "block %1, up to %2").arg(block).arg(byteSize(blockBytes)), rect,
                      {smallestTextPixels, theme.mutedText, Qt::AlignHCenter});
    }

    const QRectF pieces = cutTop(room, 24, 1);
    QRectF offsets = cutTop(room, 15);
    const TextStyle offsetStyle{smallestTextPixels, theme.accent, Qt::AlignRight, false, true};
    offsets.setRight(closeUp.canvas.text(QString::number(file.end), offsets, offsetStyle).left() - 4);
    for (const Strip::Cell &cell : file.splits) {
        const Split &split = closeUp.trace.maps[cell.index].split;
        const QRectF piece = inset(span(split.start, split.start + split.bytes, pieces), 0.5, 0);
        closeUp.canvas.box(piece, theme.accentWash, theme.accent, 3);
        labelIfItFits(Message("CloseUp", "split %1: %2").arg(cell.index).arg(byteSize(split.bytes)), piece,
                      {14, theme.text, Qt::AlignHCenter});
        const QString start = QString::number(split.start);
        const double width = closeUp.canvas.widthOf(start, offsetStyle) + 0.1;
        if (piece.left() >= offsets.left() && piece.left() + width < offsets.right()) {
            offsets.setLeft(piece.left());
            closeUp.canvas.text(start, cutLeft(offsets, width, 4), offsetStyle);
        }
    }
}

} // namespace

void drawSplits(CloseUp &closeUp)
{
    const int count = static_cast<int>(closeUp.trace.maps.size());
    if (count == 0)
        return closeUp.caption(Message("CloseUp", "no lines"), closeUp.area, Qt::AlignHCenter);
    QRectF area = closeUp.area;
    const QRectF files = cutTop(area, 81, 4);
    const double natural =
        std::clamp(naturalWidthOfLines(closeUp, 0), 140.0, (closeUp.isUpright() ? 0.8 : 0.45) * area.width());
    Strip::Plan plan = Strip::columns(area, count, natural, area.width());
    plan.focus = {closeUp.step.map};
    const Strip columns(closeUp.canvas, plan);
    for (const FileBar &file : barsOf(closeUp.trace, columns))
        drawFile(closeUp, file, {file.columns.left(), files.top(), file.columns.width(), files.height()});
    for (const Strip::Cell &cell : columns.cells()) {
        QRectF room = cell.rect;
        const QRectF task = centredOn(cutBottom(room, 24, 14).center(), {std::min(room.width(), 130.0), 24});
        drawSplitLines(closeUp, cell.index, room);

        const bool isOn = closeUp.step.map < 0 || closeUp.step.map == cell.index;
        QPainterPath down({room.center().x(), room.bottom() + 1});
        down.lineTo(task.center().x(), task.top() - 4);
        closeUp.canvas.arrow(down, {isOn ? closeUp.theme.accent : closeUp.theme.border});
        closeUp.canvas.box(task, isOn ? closeUp.theme.accentWash : closeUp.theme.inset,
                           isOn ? closeUp.theme.accent : closeUp.theme.border, 12);
        closeUp.caption(taskName(true, cell.index), task, Qt::AlignHCenter, isOn);
    }
}

} // namespace shufflescope
