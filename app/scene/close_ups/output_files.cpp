#include "app/scene/close_ups/output_files.h"

#include "app/scene/wording.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// An index into `files`.
int fileInUse(const CloseUp &closeUp, const std::vector<OutputFileView> &files)
{
    // What the maps of a job with reducers write aside belongs to no task.
    const int task = closeUp.trace.plan.reducers == 0 ? closeUp.step.map : closeUp.step.reducer;
    int inUse = -1;
    int latestStep = -1;
    for (int index = 0; index < std::ssize(files); ++index) {
        if (files[index].task != task)
            continue;
        const int written = writtenSoFar(closeUp, files[index]);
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

int writtenSoFar(const CloseUp &closeUp, const OutputFileView &file)
{
    const auto tickOf = [&](const TracedOutputLine *line) { return closeUp.trace.steps[line->step].tick; };
    return static_cast<int>(std::ranges::upper_bound(file.lines, closeUp.frame.tick, {}, tickOf) - file.lines.begin());
}

QColor colorOf(const CloseUp &closeUp, const OutputFileView &file)
{
    return closeUp.trace.plan.reducers > 0 && file.task >= 0 ? closeUp.theme.partition(file.task)
                                                             : closeUp.theme.accent;
}

void drawFileInUse(CloseUp &closeUp, QRectF room, QPointF source)
{
    const std::vector<OutputFileView> files = outputFilesOf(closeUp.trace);
    const int index = fileInUse(closeUp, files);
    const OutputFileView &file = files[index];
    const int written = writtenSoFar(closeUp, file);
    closeUp.caption(Message::verbatim(outputName(file.name)), cutTop(room, captionHeight));
    closeUp.canvas.box(room, closeUp.theme.inset, colorOf(closeUp, file), 8, markId("part", index));
    if (written == 0 && file.unseen > 0)
        closeUp.caption(Message("CloseUp", "not text"), room, Qt::AlignHCenter);
    const Strip list(
        closeUp.canvas,
        {.area = inset(room, 4, 4), .direction = Qt::Vertical, .count = written, .size = 19, .focus = {written - 1}});
    if (written == 0)
        return;
    QStringList texts = alignedLines(std::span(file.lines).subspan(list.cells().front().index, list.cells().size()));
    int columns = 1;
    for (const QString &text : texts)
        columns = std::max(columns, columnsOf(text));
    const int pixels = std::clamp(static_cast<int>(2 * (room.width() - 21) / columns), smallestTextPixels, 16);

    for (const Strip::Cell &cell : list.cells()) {
        const bool isNew = file.lines[cell.index]->step == closeUp.frame.step;
        const Traveller traveller = -2 - (cell.index * maxReducers + index % maxReducers);
        closeUp.canvas.scene().places[traveller] = cell.rect.center();
        closeUp.canvas.scene().docks[traveller] = isNew ? source : cell.rect.center();
        closeUp.canvas.with({Mark::Cards, 1, traveller}, [&] {
            if (isNew)
                closeUp.canvas.box(cell.rect, closeUp.theme.accentWash, {}, 4, markId("new line", traveller));
            closeUp.canvas.text(texts.takeFirst(), inset(cell.rect, 6, 0),
                                {pixels, {}, Qt::AlignLeft, isNew, true, markId("output", traveller)});
        });
    }
}

} // namespace shufflescope
