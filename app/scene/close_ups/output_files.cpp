#include "app/scene/close_ups/output_files.h"

#include "app/scene/wording.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// The lines with their tabs as spaces, so that their cells line up in a fixed-width font.
QStringList alignCells(const QStringList &lines)
{
    std::vector<int> widths;
    for (const QString &line : lines) {
        const QStringList cells = line.split(u'\t');
        widths.resize(std::max<size_t>(widths.size(), cells.size()));
        for (qsizetype i = 0; i + 1 < cells.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(cells[i]));
    }
    QStringList aligned;
    for (const QString &line : lines) {
        QStringList cells = line.split(u'\t');
        for (qsizetype i = 0; i + 1 < cells.size(); ++i)
            cells[i] += QString(widths[i] - columnsOf(cells[i]) + 2, u' ');
        aligned += cells.join(QString());
    }
    return aligned;
}

bool isWriting(const Step &step)
{
    return step.call >= 0 || step.kind == StepKind::WriteOutsideCall ||
           (step.map >= 0 && step.kind != StepKind::MapEnd);
}

int writtenSoFar(const Sheet &sheet, const OutputFileView &file)
{
    return static_cast<int>(std::ranges::upper_bound(file.lines, sheet.stepIndex, {}, &TracedOutputLine::step) -
                            file.lines.begin());
}

/// An index into `files`.
int fileInUse(const Sheet &sheet, const std::vector<OutputFileView> &files)
{
    const int task = std::max(sheet.step.map, sheet.step.reducer);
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

std::optional<QPointF> drawFile(Sheet &sheet, QRectF room, const OutputFileView &file, int index, QPointF source)
{
    const std::vector<const TracedOutputLine *> &lines = file.lines;
    const int written = writtenSoFar(sheet, file);
    const bool hasPartition = sheet.trace.plan.reducers > 0 && file.task >= 0;
    sheet.canvas.text(outputName(file.name), cutTop(room, captionHeight),
                      {.color = sheet.theme.mutedText, .id = markId("part name", index)});
    sheet.canvas.box(room, sheet.theme.inset, hasPartition ? sheet.theme.partition(file.task) : sheet.theme.accent, 8,
                     markId("part", index));
    if (written == 0 && file.unseen > 0)
        sheet.caption(Message("CloseUp", "not text"), room, Qt::AlignHCenter);
    else if (written == 0 && !isWriting(sheet.step))
        sheet.caption(Message("CloseUp", "empty"), room, Qt::AlignHCenter);
    const Strip list(sheet.canvas, {.area = inset(room, 5, 6),
                                    .direction = Qt::Vertical,
                                    .count = written,
                                    .size = 22,
                                    .focus = {isWriting(sheet.step) ? written - 1 : 0},
                                    .scroll = sheet.scroll});
    QStringList texts;
    for (const Strip::Cell &cell : list.cells())
        texts += lines[cell.index]->text.left(400);
    texts = alignCells(texts);
    int columns = 1;
    for (const QString &text : texts)
        columns = std::max(columns, columnsOf(text));
    const int pixels = std::clamp(static_cast<int>(2 * (room.width() - 24) / columns), smallestTextPixels, 17);

    std::optional<QPointF> newest;
    for (const Strip::Cell &cell : list.cells()) {
        const bool isNew = lines[cell.index]->step == sheet.stepIndex;
        const Traveller traveller = -2 - (cell.index * maxReducers + index % maxReducers);
        sheet.canvas.scene().places[traveller] = cell.rect.center();
        sheet.canvas.scene().docks[traveller] = isNew ? source : cell.rect.center();
        sheet.canvas.with({Mark::Cards, 1, traveller}, [&] {
            if (isNew)
                sheet.canvas.box(cell.rect, sheet.theme.accentWash, {}, 4, markId("new line", traveller));
            sheet.canvas.text(texts.takeFirst(), inset(cell.rect, 6, 0),
                              {pixels, {}, Qt::AlignLeft, isNew, true, markId("output", traveller)});
        });
        if (isNew)
            newest = leftOf(cell.rect, 10);
    }
    return newest;
}

} // namespace

std::optional<QPointF> drawFileInUse(Sheet &sheet, const QRectF &room, QPointF source)
{
    const std::vector<OutputFileView> files = outputFilesOf(sheet.trace);
    const int index = fileInUse(sheet, files);
    return drawFile(sheet, room, files[index], index, source);
}

void drawPartFiles(Sheet &sheet)
{
    const std::vector<OutputFileView> files = outputFilesOf(sheet.trace);
    if (files.empty())
        return;
    const int reducer = sheet.step.reducer;
    int columns = 0;
    int begun = 0;
    for (const OutputFileView &file : files) {
        begun += reducer < 0 || file.task <= reducer ? 1 : 0;
        for (const TracedOutputLine *line : file.lines)
            columns = std::max(columns, columnsOf(line->text) + static_cast<int>(line->cells.size()));
    }
    Strip::Plan plan =
        Strip::columns(sheet.area, static_cast<int>(files.size()), std::clamp(50 + 7.0 * columns, 150.0, 270.0), 460);
    plan.count = begun;
    plan.focus = {reducer < 0 ? -1 : fileInUse(sheet, files)};
    plan.scroll = sheet.scroll;
    const Strip row(sheet.canvas, plan);
    for (const Strip::Cell &cell : row.cells())
        drawFile(sheet, cell.rect, files[cell.index], cell.index, cell.rect.center());
}

} // namespace shufflescope
