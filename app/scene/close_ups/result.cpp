// The job's files, tiled like the columns of a newspaper, in the largest type in which all of them fit.

#include "app/scene/close_ups/output_files.h"
#include "app/scene/wording.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr double columnGap = 12;
constexpr double padding = 7;

/// A row of the page: a file's name, one of its lines, or what stands for lines that are not there.
struct Row {
    enum class Kind { Name, Line, Empty, More };
    Kind kind;
    int file;
    /// The line or, for More, the number that are left out.
    int line = 0;
    /// For More, the distance by which a click scrolls the file.
    int scroll = 0;
};

using Column = std::vector<Row>;

/// The rows of one file, with at most `quota` for its lines.
Column rowsOf(const CloseUp &closeUp, int file, int lines, int quota)
{
    Column rows = {{Row::Kind::Name, file}};
    if (lines == 0)
        rows.push_back({Row::Kind::Empty, file});
    const int page = lines <= quota ? lines : quota - 1;
    const int first = std::clamp(closeUp.canvas.look().scrolls.value(markId("file", file)), 0, lines - page);
    for (int line = first; line < first + page; ++line)
        rows.push_back({Row::Kind::Line, file, line});
    // From the last page, a click goes back to the first.
    if (page < lines)
        rows.push_back({Row::Kind::More, file, lines - page,
                        first + page < lines ? std::min(page, lines - page - first) : -first});
    return rows;
}

std::vector<Column> flow(const std::vector<Column> &files, int height, bool columnForEachFile)
{
    std::vector<Column> columns;
    for (const Column &file : files) {
        // A name is never left alone at the foot of a column.
        if (columns.empty() || columnForEachFile || std::ssize(columns.back()) + 2 > height)
            columns.emplace_back();
        for (const Row &row : file)
            (std::ssize(columns.back()) < height ? columns.back() : columns.emplace_back()).push_back(row);
    }
    return columns;
}

struct Page {
    std::vector<Column> columns;
    int pixels = 0;
    double columnWidth = 0;

    [[nodiscard]] double pitch() const { return Canvas::lineHeight(pixels) + 1; }
};

Page pageOf(CloseUp &closeUp, const std::vector<OutputFileView> &files, int textColumns)
{
    double nameWidth = 0;
    for (size_t file = 0; file < std::min<size_t>(files.size(), 50); ++file)
        nameWidth =
            std::max(nameWidth, closeUp.canvas.widthOf(outputName(files[file].name), {.pixels = 12, .bold = true}));
    const auto tryWith = [&](int pixels, int quota, bool columnForEachFile) {
        Page page{{}, pixels};
        page.columnWidth =
            std::min(closeUp.area.width(), std::max(nameWidth, textColumns * pixels / 2.0) + 2 * padding + 1);
        std::vector<Column> rows;
        for (int file = 0; file < std::ssize(files); ++file)
            rows.push_back(rowsOf(closeUp, file, writtenSoFar(closeUp, files[file]), quota));
        page.columns = flow(rows, static_cast<int>(closeUp.area.height() / page.pitch()), columnForEachFile);
        return page;
    };
    const auto fits = [&](const Page &page) {
        return (page.columnWidth + columnGap) * static_cast<double>(page.columns.size()) - columnGap <=
               closeUp.area.width();
    };
    for (const bool columnForEachFile : {true, false}) {
        for (int pixels = 18; pixels >= smallestTextPixels; pixels -= 2) {
            if (Page page = tryWith(pixels, INT_MAX, columnForEachFile); fits(page))
                return page;
        }
    }
    // Long files are cut to the same length: the greatest at which all fit.
    int quota = 3;
    for (int stride = 256; stride > 0; stride /= 2)
        quota += fits(tryWith(smallestTextPixels, quota + stride, false)) ? stride : 0;
    return tryWith(smallestTextPixels, quota, false);
}

void drawRow(CloseUp &closeUp, const Row &row, const OutputFileView &file, const QString &text, const QRectF &rect,
             int pixels)
{
    const QColor color = colorOf(closeUp, file);
    const QRectF inner = inset(rect, padding, 0);
    switch (row.kind) {
    case Row::Kind::Name:
        closeUp.canvas.box(inset(rect, 0, 0.5), color, {}, 4);
        closeUp.canvas.text(outputName(file.name), inner,
                            {std::min(15, pixels),
                             qGray(color.rgb()) > 130 ? Theme::light().text : Theme::light().surface, Qt::AlignLeft,
                             true});
        return;
    case Row::Kind::Empty:
        return closeUp.caption(file.unseen > 0      ? Message("CloseUp", "not text")
                               : file.lines.empty() ? Message("CloseUp", "empty")
                                                    : Message("CloseUp", "not yet"),
                               inner);
    case Row::Kind::More:
        return closeUp.canvas.omission(u'+' + QString::number(row.line), rect, markId("file", row.file), row.scroll);
    case Row::Kind::Line:
        break;
    }
    // The lines of one reduce call share a band.
    const TracedOutputLine &line = *file.lines[row.line];
    const bool startsBand = row.line == 0 || file.lines[row.line - 1]->call != line.call;
    const bool isShaded = line.call >= 0 && closeUp.trace.calls[line.call].number % 2 == 0;
    QRectF band = rect.adjusted(0, startsBand && line.call >= 0 ? 1.5 : 0, 0, 0);
    closeUp.canvas.box(band, isShaded ? closeUp.theme.partitionWash(file.task) : closeUp.theme.inset, {}, 0);
    closeUp.canvas.box(cutLeft(band, 3), color, {}, 0);
    closeUp.canvas.text(text, inner, {.pixels = pixels, .code = true});
    closeUp.canvas.scene().hotspots.push_back({.rect = rect, .record = line.record, .list = markId("file", row.file)});
}

} // namespace

void drawResult(CloseUp &closeUp)
{
    const std::vector<OutputFileView> files = outputFilesOf(closeUp.trace);
    if (files.empty())
        return;
    std::vector<QStringList> texts;
    int textColumns = 1;
    for (const OutputFileView &file : files) {
        for (const QString &text : texts.emplace_back(alignedLines(file.lines)))
            textColumns = std::max(textColumns, columnsOf(text));
    }
    const Page page = pageOf(closeUp, files, textColumns);
    const Strip columns(closeUp.canvas, [&] {
        Strip::Plan plan = Strip::columns(closeUp.area, static_cast<int>(page.columns.size()), page.columnWidth,
                                          std::max(page.columnWidth, 240.0), columnGap);
        plan.countsOmissions = false;
        return plan;
    }());
    for (const Strip::Cell &cell : columns.cells()) {
        QRectF left = cell.rect;
        for (const Row &row : page.columns[cell.index])
            drawRow(closeUp, row, files[row.file], texts[row.file].value(row.line), cutTop(left, page.pitch()),
                    page.pixels);
    }
}

} // namespace shufflescope
