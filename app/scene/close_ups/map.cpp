#include "app/scene/close_ups/collecting.h"

#include "app/scene/close_ups/output_files.h"

#include <QFileInfo>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr int linePixels = 16;
constexpr double lineHeight = 21;
constexpr double margins = 27;

double numberWidth(Sheet &sheet, const TracedMap &map)
{
    const qint64 last = map.lines.empty() ? 1 : sheet.trace.lines[map.lines.back()].number;
    return sheet.canvas.widthOf(QString::number(last), {12}) + 1;
}

/// The width of the longest line, in font sizes.
double longestLine(const Trace &trace, const TracedMap &map)
{
    int columns = 1;
    for (const int line : map.lines) {
        const QStringView text = QStringView(trace.lines[line].text).left(200);
        columns = std::max(columns, columnsOf(text) + static_cast<int>(text.count(u'\t')));
    }
    return columns / 2.0;
}

} // namespace

double naturalWidthOfLines(Sheet &sheet, int map)
{
    const TracedMap &traced = sheet.trace.maps[map];
    return numberWidth(sheet, traced) + margins + linePixels * longestLine(sheet.trace, traced);
}

QRectF drawLines(Sheet &sheet, int map, const QRectF &room)
{
    const Theme &theme = sheet.theme;
    const TracedMap &traced = sheet.trace.maps[map];
    const int current = sheet.step.line;
    const bool reading = current >= 0 && sheet.step.phase == Phase::Map;
    sheet.canvas.box(room, theme.inset, reading ? theme.accent : theme.border, 8, markId("split", map));
    if (traced.lines.empty()) {
        const bool mayBeUnread = sheet.trace.failure.has_value();
        sheet.caption(mayBeUnread ? Message("CloseUp", "no lines read") : Message("CloseUp", "no lines"), room,
                      Qt::AlignHCenter);
        return room;
    }

    const int position = std::max(0, current - traced.lines.front());
    const Strip list(sheet.canvas, {.area = inset(room, 4, 4),
                                    .direction = Qt::Vertical,
                                    .count = static_cast<int>(traced.lines.size()),
                                    .size = lineHeight,
                                    .focus = {position},
                                    .lookAhead = 2,
                                    .scroll = sheet.scroll});
    const double numbers = numberWidth(sheet, traced);
    const int pixels =
        std::clamp(static_cast<int>((room.width() - numbers - margins + 0.5) / longestLine(sheet.trace, traced)),
                   smallestTextPixels, linePixels);
    for (const Strip::Cell &cell : list.cells()) {
        const int index = traced.lines[cell.index];
        const TracedLine &line = sheet.trace.lines[index];
        if (index == current) {
            const QColor wash = sheet.step.kind == StepKind::Failure ? theme.dangerWash : theme.accentWash;
            sheet.canvas.box(cell.rect, wash, {}, 4, markId("current line"));
        }
        QRectF rest = inset(cell.rect, 4, 0);
        sheet.canvas.with({Mark::Lines}, [&] {
            sheet.canvas.text(QString::number(line.number), cutLeft(rest, numbers, 10),
                              {12, theme.mutedText, Qt::AlignRight, false, false, markId("line number", index)});
            sheet.canvas.text(line.text, rest,
                              {pixels, index < current ? theme.mutedText : theme.text, Qt::AlignLeft, index == current,
                               true, markId("line", index)});
        });
        if (!line.emitted.empty())
            sheet.canvas.scene().hotspots.push_back({cell.rect, line.text.left(1000), line.emitted.front()});
    }
    const QPointF place = list.placeOf(position);
    return {room.left(), place.y() - lineHeight / 2, room.width(), lineHeight};
}

void drawSplitHeading(Sheet &sheet, int map, QRectF room, const TextStyle &style)
{
    const Trace &trace = sheet.trace;
    room.setLeft(sheet.canvas.text(Message("CloseUp", "Split %1").arg(map).text(), room, style).right() + 10);
    // One split may take its rows from several files.
    const int file = sheet.step.line >= 0 ? trace.lines[sheet.step.line].file
                                          : static_cast<int>(trace.inputFiles.indexOf(trace.maps[map].split.file));
    if (trace.inputFiles.size() > 1)
        sheet.cards.drawFileMark(file, cutRight(room, 14, 4).center());
    if (room.width() > 30) {
        sheet.canvas.text(QFileInfo(trace.inputFiles[file]).fileName(), room,
                          {13, sheet.theme.mutedText, Qt::AlignRight});
    }
}

void drawMapOnly(Sheet &sheet)
{
    const Step &step = sheet.step;
    QRectF area = sheet.area;
    QRectF lines = cutLeft(area, 0.5 * area.width() - 30, 60);
    drawSplitHeading(sheet, step.map, cutTop(lines, captionHeight), {14, sheet.theme.mutedText});
    const QRectF line = drawLines(sheet, step.map, lines);
    const std::optional<QPointF> written = drawFileInUse(sheet, area, line.center());
    if (written && step.line >= 0)
        sheet.canvas.arrow(Canvas::curve(rightOf(line, 4), *written), {sheet.theme.accent, 2, false, markId("write")});
}

void drawSplits(Sheet &sheet)
{
    const int count = static_cast<int>(sheet.trace.maps.size());
    if (count == 0)
        return;
    const double natural = std::clamp(naturalWidthOfLines(sheet, 0), 150.0, 0.45 * sheet.area.width());
    Strip::Plan plan = Strip::columns(sheet.area, count, natural, 1.6 * natural);
    plan.scroll = sheet.scroll;
    const Strip columns(sheet.canvas, plan);
    for (const Strip::Cell &cell : columns.cells()) {
        QRectF room = cell.rect;
        drawSplitHeading(sheet, cell.index, cutTop(room, captionHeight), {.pixels = 15, .bold = true});
        QRectF task = cutBottom(room, 28, 22);
        task = centredOn(task.center(), {std::min(task.width(), 130.0), task.height()});
        drawLines(sheet, cell.index, room);

        QPainterPath down({room.center().x(), room.bottom() + 2});
        down.lineTo(task.center().x(), task.top() - 5);
        sheet.canvas.arrow(down, {sheet.theme.accent});
        sheet.canvas.box(task, sheet.theme.accentWash, sheet.theme.accent, 14);
        sheet.caption(Message("CloseUp", "map %1").arg(cell.index), task, Qt::AlignHCenter, true);
    }
}

} // namespace shufflescope
