#include "app/scene/overview/files.h"

#include "app/scene/drawing/cards.h"
#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double linePitch = 14.5;
constexpr double columnWidth = smallestTextPixels / 2.0;
constexpr double margins = 9;
/// Of longer lines only the start is shown.
constexpr int mostColumns = 26;

double widthOf(int columns)
{
    return std::min(columns, mostColumns) * columnWidth + margins;
}

/// The task has come to `done` lines, and `count` would fill the bar. The file is drawn as far as `shown`.
struct FileProgress {
    int count;
    int done;
    int shown;
    std::function<QString(int)> textAt;
};

void drawFile(Canvas &canvas, const FileProgress &file, const QRectF &room, const QColor &color)
{
    const Theme &theme = canvas.theme();
    canvas.box(room, theme.surface, theme.border, 4);
    int rows = static_cast<int>((room.height() - 4) / linePitch);
    const bool hasText = rows >= 2 && room.width() >= widthOf(5);
    QRectF bar = inset(room, 2, 2);
    if (hasText)
        bar = cutLeft(bar, 2.5);
    if (file.done > 0)
        canvas
            .box(cutTop(bar, bar.height() * file.done / file.count), color, {}, 0,
                 markId("file progress", qRound(room.left()), qRound(room.top())))
            .opacity = hasText ? 1 : 0.5;
    if (!hasText)
        return;

    const int columns = static_cast<int>((room.width() - margins + 0.5) / columnWidth);
    QRectF left = room.adjusted(6, 2, -2, -2);
    if (file.shown > rows) {
        --rows;
        const QString count = Message("Overview", "%1 lines").arg(file.shown).text();
        const bool fits = canvas.widthOf(count, {smallestTextPixels}) < left.width();
        canvas.text(fits ? count : u"…"_s, cutBottom(left, linePitch), {smallestTextPixels, color});
    }
    // It turns a page at a time, so that lines keep still.
    const int first = std::min(std::max(0, file.done - 1) / rows * rows, std::max(0, file.shown - rows));
    for (int line = first; line < std::min(file.shown, first + rows); ++line) {
        QString text = cutShort(file.textAt(line), columns).replace(u'\t', u' ');
        // The ellipsis takes two columns.
        for (qsizetype length = columns - 1; columnsOf(text) + (text.endsWith(u'…') ? 1 : 0) > columns; --length)
            text = cutShort(text, length - 1);
        const bool isPast = file.shown == file.count && file.done < file.count && line < file.done - 1;
        canvas.text(text, cutTop(left, linePitch),
                    {.pixels = smallestTextPixels, .color = isPast ? theme.metadata : theme.text, .code = true});
    }
}

} // namespace

double readableInputWidth(const Trace &trace)
{
    int columns = 0;
    for (size_t line = 0; line < trace.lines.size() && columns < mostColumns; ++line)
        columns = std::max(columns, columnsOf(QStringView(trace.lines[line].text).left(mostColumns)));
    return widthOf(columns);
}

double readableOutputWidth(const Trace &trace)
{
    int columns = 0;
    for (int task = 0; task < partCountOf(trace); ++task) {
        for (const TracedOutputLine &line : partOf(trace, task).lines)
            columns = std::max(columns, columnsOf(QStringView(line.text).left(mostColumns)));
    }
    return widthOf(columns);
}

void drawInput(Canvas &canvas, const Trace &trace, int map, const TaskState &state, const QRectF &room)
{
    const int count = rowCountOf(trace, map);
    drawFile(canvas, {count, state.mapping.linesRead, count, [&](int row) { return rowOf(trace, map, row).text; }},
             room, canvas.theme().accent);
}

void drawOutput(Canvas &canvas, const Trace &trace, const TracedOutput &output, const TaskState &state,
                const QRectF &room, const QColor &color)
{
    const std::vector<TracedOutputLine> &lines = output.lines.empty() ? output.aside : output.lines;
    const int done =
        static_cast<int>(std::ranges::upper_bound(lines, state.step, {}, &TracedOutputLine::step) - lines.begin());
    // All outputs have the same scale, so that their bars can be compared.
    size_t longest = lines.size();
    for (int task = 0; task < partCountOf(trace); ++task)
        longest = std::max(longest, partOf(trace, task).lines.size());
    drawFile(canvas, {static_cast<int>(longest), done, done, [&](int line) { return lines[line].text; }}, room, color);
}

} // namespace shufflescope
