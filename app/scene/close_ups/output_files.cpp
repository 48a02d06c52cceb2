#include "app/scene/close_ups/output_files.h"

#include "app/scene/wording.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// An index into `files`.
int fileInUse(const Sheet &sheet, const std::vector<OutputFileView> &files)
{
    // What the maps of a job with reducers write aside belongs to no task.
    const int task = sheet.trace.plan.reducers == 0 ? sheet.step.map : sheet.step.reducer;
    int inUse = -1;
    int latestStep = -1;
    for (int index = 0; index < std::ssize(files); ++index) {
        if (files[index].task != task)
            continue;
        const int written = writtenSoFar(sheet, files[index]);
        const int step = written > 0 ? files[index].lines[written - 1]->step : -1;
        if (inUse < 0 || step > latestStep) {
            inUse = index;
            latestStep = step;
        }
    }
    return inUse;
}

} // namespace

QStringList alignedLines(std::span<const TracedOutputLine *const> lines)
{
    std::vector<int> widths;
    for (const TracedOutputLine *line : lines) {
        const QStringList cells = line->text.left(400).split(u'\t');
        widths.resize(std::max<size_t>(widths.size(), cells.size()));
        for (qsizetype i = 0; i + 1 < cells.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(cells[i]));
    }
    QStringList aligned;
    for (const TracedOutputLine *line : lines) {
        QStringList cells = line->text.left(400).split(u'\t');
        for (qsizetype i = 0; i + 1 < cells.size(); ++i)
            cells[i] += QString(widths[i] - columnsOf(cells[i]) + 2, u' ');
        aligned += cells.join(QString());
    }
    return aligned;
}

int writtenSoFar(const Sheet &sheet, const OutputFileView &file)
{
    const auto tickOf = [&](const TracedOutputLine *line) { return sheet.trace.steps[line->step].tick; };
    return static_cast<int>(std::ranges::upper_bound(file.lines, sheet.frame.tick, {}, tickOf) - file.lines.begin());
}

QColor colorOf(const Sheet &sheet, const OutputFileView &file)
{
    return sheet.trace.plan.reducers > 0 && file.task >= 0 ? sheet.theme.partition(file.task) : sheet.theme.accent;
}

void drawFileInUse(Sheet &sheet, QRectF room, QPointF source)
{
    const std::vector<OutputFileView> files = outputFilesOf(sheet.trace);
    const int index = fileInUse(sheet, files);
    const OutputFileView &file = files[index];
    const int written = writtenSoFar(sheet, file);
    sheet.caption(Message::verbatim(outputName(file.name)), cutTop(room, captionHeight));
    sheet.canvas.box(room, sheet.theme.inset, colorOf(sheet, file), 8, markId("part", index));
    if (written == 0 && file.unseen > 0)
        sheet.caption(Message("CloseUp", "not text"), room, Qt::AlignHCenter);
    const Strip list(
        sheet.canvas,
        {.area = inset(room, 4, 4), .direction = Qt::Vertical, .count = written, .size = 19, .focus = {written - 1}});
    if (written == 0)
        return;
    QStringList texts = alignedLines(std::span(file.lines).subspan(list.cells().front().index, list.cells().size()));
    int columns = 1;
    for (const QString &text : texts)
        columns = std::max(columns, columnsOf(text));
    const int pixels = std::clamp(static_cast<int>(2 * (room.width() - 21) / columns), smallestTextPixels, 16);

    for (const Strip::Cell &cell : list.cells()) {
        const bool isNew = file.lines[cell.index]->step == sheet.frame.step;
        const Traveller traveller = -2 - (cell.index * maxReducers + index % maxReducers);
        sheet.canvas.scene().places[traveller] = cell.rect.center();
        sheet.canvas.scene().docks[traveller] = isNew ? source : cell.rect.center();
        sheet.canvas.with({Mark::Cards, 1, traveller}, [&] {
            if (isNew)
                sheet.canvas.box(cell.rect, sheet.theme.accentWash, {}, 4, markId("new line", traveller));
            sheet.canvas.text(texts.takeFirst(), inset(cell.rect, 6, 0),
                              {pixels, {}, Qt::AlignLeft, isNew, true, markId("output", traveller)});
        });
    }
}

} // namespace shufflescope
