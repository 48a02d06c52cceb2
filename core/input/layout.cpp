#include "core/input/layout.h"

#include "core/input/cell_reader.h"
#include "core/input/doubt.h"
#include "core/input/header_row.h"
#include "core/input/left_out_rows.h"
#include "core/job/names.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// A header that names only some columns cannot place them, so it must at least agree with their order.
void requireSameOrder(const TableLayout &layout, const std::vector<int> &named, const std::vector<Column> &columns)
{
    for (int i = 0; i < std::ssize(columns); ++i) {
        if (named[i] < 0 || named[i] == i)
            continue;
        int unnamed = 0;
        while (named[unnamed] >= 0 || columns[unnamed].isSkipped())
            ++unnamed;
        throw layout.source.error(
            Message("Input",
                    "The header has no “%1”, so the columns cannot be matched by name. Nor can they be taken "
                    "in order: “%2” is cell %3 here, but column %4 of the job. Rename the heading or the column.")
                .arg(columns[unnamed].name)
                .arg(columns[i].name)
                .arg(named[i] + 1)
                .arg(i + 1),
            layout.header->line);
    }
}

/// A job that was made for one file may be given another, with more or fewer titles.
void requireNoHeaderElsewhere(const TableLayout &layout, InputSpec spec)
{
    spec.titleRows.reset();
    const TableHead whole = readTableHead(layout.source, spec);
    const std::optional<size_t> named = findRowNamingColumns(whole, spec.columns);
    if (named && whole.width > 1) {
        const qint64 line = whole.rows[*named].line;
        const Message cause = Message("Input", "This row names the columns, but the job treats line %1 as the header.");
        throw DoubtfulInput(layout.source.error(cause.arg(layout.header->line), line),
                            Message("Input", "Set “title_rows” to %1.").arg(line - 1),
                            Doubt::between({{line - 1, true}}));
    }
}

void placeColumns(TableLayout &layout, const InputSpec &spec)
{
    layout.cellOfColumn = cellsInOrder(spec.columns);
    if (!layout.header)
        return;
    if (const std::vector<int> named = cellsNamedBy(*layout.header, spec.columns);
        namesEveryColumn(named, spec.columns)) {
        layout.cellOfColumn = named;
    } else {
        if (spec.titleRows)
            requireNoHeaderElsewhere(layout, spec);
        requireSameOrder(layout, named, spec.columns);
    }
}

[[noreturn]] void refuseFurtherCells(const TableLayout &layout, const HeadRow &row, size_t columns)
{
    const Message cause =
        Message("Input", "The row “%1” has %2 cells, but the job has columns for only %3. If a cell holds the "
                         "separator, as 1,234 holds a comma, put it in quotes or state the separator.")
            .arg(row.shown(layout.separator))
            .arg(layout.usedCells)
            .arg(columns);
    throw DoubtfulInput(layout.source.error(cause, row.line),
                        Message("Input", "To ignore the extra cells, add \"_\" to “columns” for each of them."),
                        {Doubt::Kind::FurtherCells, layout.usedCells});
}

/// Cells beyond the columns are ignored only if they cannot be pieces of another cell: under a heading of their own, or
/// after a tab, which nobody types into a number or a name.
void measureRows(TableLayout &layout, const TableHead &head, std::span<const HeadRow> rows, size_t columns)
{
    const size_t needed = *std::ranges::max_element(layout.cellOfColumn) + 1;
    const size_t headings = layout.header ? layout.header->cells.size() : 0;
    layout.cellsPerRow = std::max(needed, headings == head.width ? head.width : commonWidth(rows));
    layout.usedCells = needed;
    const HeadRow *widest = nullptr;
    for (const HeadRow &row : rows) {
        if (row.cells.size() == layout.cellsPerRow && row.usedCells() > layout.usedCells) {
            layout.usedCells = row.usedCells();
            widest = &row;
        }
    }
    if (widest && !layout.header && layout.separator != "\t")
        refuseFurtherCells(layout, *widest, columns);
    if (widest && layout.header && layout.usedCells > layout.header->usedCells() &&
        layout.header->usedCells() <= needed) {
        throw layout.source.error(
            Message("Input",
                    "The header has %1 cells and the rows have %2, so the cells may not lie under their headings. "
                    "Give each cell a heading, or quote the cells that hold the separator.")
                .arg(layout.header->usedCells())
                .arg(layout.usedCells),
            layout.header->line);
    }
    if (layout.usedCells > columns) {
        layout.notes.push_back(
            Message("Input", "%1: the rows have %2 cells, and those beyond the job's columns are ignored.")
                .arg(layout.source.name())
                .arg(layout.usedCells));
    }
}

void noteWhatIsAboveData(TableLayout &layout)
{
    const Message file = layout.source.name();
    if (layout.header) {
        const Message note = layout.titleLines == 0
                                 ? Message("Input", "%1: skipped the header in line %2 (%3).")
                                 : Message("Input", "%1: skipped the header in line %2 (%3) and the title above it.");
        layout.notes.push_back(note.arg(file).arg(layout.header->line).arg(layout.header->shown()));
    } else if (layout.titleLines > 0) {
        layout.notes.push_back(
            Message("Input", "%1: skipped the title, up to line %2.").arg(file).arg(layout.titleLines));
    }
}

/// Without columns nothing is known of the lines, so only the job's settings skip any.
TableLayout layoutOfLines(const InputSource &source, const InputSpec &spec)
{
    TableLayout layout{source, placeBelowTitles(source, spec)};
    layout.titleLines = layout.data.line - 1;
    LineReader lines(layout.source, layout.data, source.size);
    for (std::string_view line; spec.header == true && !layout.header && lines.next(line);) {
        layout.data = lines.place();
        if (!withoutSpaces(line).empty())
            layout.header = {{std::string(line)}, layout.data.line - 1, layout.data};
    }
    noteWhatIsAboveData(layout);
    return layout;
}

/// The job's columns, under the headings that they have in one file.
std::vector<Column> columnsAsHeadedIn(const TableLayout &layout, std::vector<Column> columns)
{
    QStringList headings;
    for (const std::string &cell : layout.header->cells)
        headings += shownCell(cell);
    const QStringList names = columnNamesFor(headings);
    for (size_t c = 0; c < columns.size(); ++c) {
        if (!columns[c].isSkipped())
            columns[c].name = names.value(layout.cellOfColumn[c], columns[c].name);
    }
    return columns;
}

/// The first file with a header says what each column is called. A later header must have the same headings, in any
/// order, since otherwise nothing shows which of its cells means the same.
TableLayout findLayoutLike(const TableLayout &model, const InputSource &source, const InputSpec &spec)
{
    InputSpec renamed = spec;
    renamed.columns = columnsAsHeadedIn(model, spec.columns);
    const bool isNamed = findRowNamingColumns(readTableHead(source, renamed), renamed.columns).has_value();
    TableLayout layout = findLayout(source, isNamed ? renamed : spec);
    if (layout.header && !isNamed && layout.header->cells != model.header->cells) {
        throw source.error(
            Message("Input", "The headings here (%1) differ from those of %2 (%3), so the columns cannot be matched. "
                             "Give the files the same headings.")
                .arg(layout.header->shown())
                .arg(model.source.name())
                .arg(model.header->shown()),
            layout.header->line);
    }
    return layout;
}

/// A file without a header could follow the order of the job's columns, or that of the other files.
void requireOneOrder(const TableLayout &model, std::span<const TableLayout> layouts, const InputSpec &spec)
{
    bool isInOrder = true;
    for (int c = 0; c < std::ssize(spec.columns); ++c)
        isInOrder = isInOrder && (spec.columns[c].isSkipped() || model.cellOfColumn[c] == c);
    for (const TableLayout &layout : layouts) {
        if (!isInOrder && !layout.header && layout.firstRowLine > 0) {
            throw layout.source.error(
                Message("Input", "This file has no header, and %1 has its columns in another order than the job. "
                                 "Give this file a header too.")
                    .arg(model.source.name()),
                layout.firstRowLine);
        }
    }
}

} // namespace

TableLayout findLayout(const InputSource &source, const InputSpec &spec)
{
    if (spec.columns.empty())
        return layoutOfLines(source, spec);
    const TableHead head = readTableHead(source, spec);
    if (head.failure)
        throw Error(*head.failure);
    TableLayout layout{source, head.start};
    layout.titleLines = head.start.line - 1;
    layout.separator = head.separator;
    layout.decimalMark = head.decimalMark;

    std::span rows(head.rows);
    if (const std::optional<size_t> header = findHeaderRow(source, head, spec)) {
        layout.header = rows[*header];
        layout.data = layout.header->next;
        if (*header > 0)
            layout.titleLines = rows[*header - 1].next.line - 1;
        rows = rows.subspan(*header + 1);
    }
    layout.firstRowLine = rows.empty() ? 0 : rows.front().line;
    noteWhatIsAboveData(layout);
    placeColumns(layout, spec);
    measureRows(layout, head, rows, spec.columns.size());
    return layout;
}

std::vector<TableLayout> findLayouts(const InputSpec &spec, const Cancellation &cancellation)
{
    std::vector<TableLayout> layouts;
    std::optional<size_t> model;
    for (const InputSource &source : listSources(spec, cancellation)) {
        cancellation.throwIfRequested();
        layouts.push_back(model ? findLayoutLike(layouts[*model], source, spec) : findLayout(source, spec));
        if (!model && layouts.back().header && !spec.columns.empty())
            model = layouts.size() - 1;
        findLeftOutRows(layouts.back(), spec, cancellation);
    }
    if (model)
        requireOneOrder(layouts[*model], layouts, spec);
    return layouts;
}

} // namespace shufflescope
