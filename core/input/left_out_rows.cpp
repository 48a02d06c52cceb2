#include "core/input/left_out_rows.h"

#include "core/input/cell_reader.h"
#include "core/input/doubt.h"
#include "core/input/total_rows.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Rows of one kind that were left out.
struct Tally {
    qint64 count = 0;
    qint64 firstLine = 0;

    void add(qint64 line) { firstLine = count++ == 0 ? line : std::min(firstLine, line); }
    void note(TableLayout &layout, const Message &one, const Message &several) const
    {
        if (count > 0)
            layout.notes.push_back((count == 1 ? one : several).arg(layout.source.name()).arg(firstLine).arg(count));
    }
};

/// Calls `visit` with each row's reader, up to a row that cannot be read: the run reports that in its turn.
void forEachRow(const TableLayout &layout, LinePlace from, const Cancellation &cancellation, const auto &visit)
{
    LineReader lines(layout.source, from, layout.source.size);
    if (from.line == 0)
        lines.skip();
    const auto next = [](CellReader &rows) {
        try {
            return rows.next();
        } catch (const Error &) {
            return false;
        }
    };
    for (CellReader rows(lines, layout.separator); next(rows);) {
        cancellation.throwIfRequested();
        visit(rows, from.line + rows.firstLine() - 1);
    }
}

bool isSameHeading(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && qstrnicmp(a.data(), std::ssize(a), b.data(), std::ssize(b)) == 0;
}

/// Whether the row is the header again. Throws if it is, but cannot be skipped safely.
bool repeatsHeader(const TableLayout &layout, std::span<const std::string_view> cells, qint64 line, bool mayBeRecord)
{
    const auto headings = std::span(layout.header->cells).first(layout.header->usedCells());
    while (!cells.empty() && cells.back().empty())
        cells = cells.first(cells.size() - 1);
    const auto isHeading = [&](std::string_view cell) {
        return std::ranges::any_of(headings, [&](std::string_view heading) { return isSameHeading(cell, heading); });
    };
    if (cells.size() != headings.size() || !std::ranges::all_of(cells, isHeading) ||
        !std::is_permutation(cells.begin(), cells.end(), headings.begin(), isSameHeading))
        return false;
    if (!std::ranges::equal(cells, headings, isSameHeading)) {
        throw layout.source.error(Message("Input", "This row repeats the header with its columns in another order. "
                                                   "Keep the two tables in two files."),
                                  line);
    }
    if (mayBeRecord) {
        const Message cause =
            Message("Input", "This row may be the header again, or a record. If it is the header, remove it.");
        throw DoubtfulInput(layout.source.error(cause, line),
                            Message("Input", "If it is a record, set “header” to false and “title_rows” to %1.")
                                .arg(layout.header->line),
                            Doubt::between({{layout.header->line, false}}));
    }
    return true;
}

/// Much faster than cutting every line into cells. For a job without columns, it is all that needs doing.
void forEachLineWith(const TableLayout &layout, std::string_view text, const Cancellation &cancellation,
                     const auto &visit)
{
    LineReader lines(layout.source, layout.data, layout.source.size);
    try {
        for (std::string_view line; lines.next(line);) {
            cancellation.throwIfRequested();
            if (line.find(text) != std::string_view::npos && !visit(line, lines.lineNumber(lines.linesRead())))
                return;
        }
    } catch (const Error &error) {
        if (error.kind != Error::Kind::BadInput)
            throw;
    }
}

/// A source that is too large to be searched for nothing is searched only if it gives cause.
bool isWorthSearching(const TableLayout &layout, const InputSpec &spec, const Cancellation &cancellation)
{
    constexpr qint64 alwaysSearchedBytes = 8 << 20;
    constexpr qint64 tailBytes = 16 << 10;
    if (layout.source.size <= alwaysSearchedBytes || spec.totals == TotalRows::Skip)
        return true;
    bool hasCause = false;
    // A multiple of four keeps the units of UTF-16 and UTF-32 whole.
    forEachRow(layout, {(layout.source.size - tailBytes) / 4 * 4, 0}, cancellation,
               [&](const CellReader &row, qint64) { hasCause = hasCause || looksLikeTotal(row.cells()); });
    hasCause = hasCause && spec.totals != TotalRows::Keep;
    if (!hasCause && layout.header) {
        const std::string &longest = *std::ranges::max_element(layout.header->cells, {}, &std::string::size);
        forEachLineWith(layout, longest, cancellation, [&](std::string_view, qint64) { return !(hasCause = true); });
    }
    return hasCause;
}

void searchRows(TableLayout &layout, const InputSpec &spec, const Cancellation &cancellation, Tally &headers,
                Tally &totals)
{
    const auto takeTotal = [&](const TotalRow &total) {
        if (spec.totals == TotalRows::Refuse) {
            const Message cause =
                Message("Input", "The row “%1” seems to sum up other rows, and would count as one more record.");
            throw DoubtfulInput(
                layout.source.error(cause.arg(shownCell(total.text)), total.line),
                Message("Input",
                        "Set “totals” to \"skip\" to leave such rows out, or to \"keep\" if they are records."),
                {Doubt::Kind::TotalRow});
        }
        layout.leftOutRows.insert(total.text);
        totals.add(total.line);
    };
    const bool isOneWord =
        layout.header && layout.header->usedCells() == 1 && spec.columns.front().type == ScalarType::String;
    TotalFinder finder(layout.decimalMark, spec.totals == TotalRows::Skip);
    const bool hasTitle = layout.header && layout.header->filledCells() > 1 && layout.titleLines > 0;
    // The line of the row before, if that fills only one cell.
    qint64 loneCellLine = 0;
    forEachRow(layout, layout.data, cancellation, [&](const CellReader &row, qint64 line) {
        if (layout.header && repeatsHeader(layout, row.cells(), line, isOneWord)) {
            if (loneCellLine > 0) {
                throw layout.source.error(Message("Input", "This row seems to be the title of another table. Remove "
                                                           "it, or keep each table in a file of its own."),
                                          loneCellLine);
            }
            layout.leftOutRows.emplace(row.text());
            headers.add(line);
        } else if (spec.totals != TotalRows::Keep && finder.isTotal(row.cells(), row.text(), line)) {
            takeTotal({std::string(row.text()), line});
        }
        const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
        loneCellLine = hasTitle && std::ranges::count_if(row.cells(), isFilled) == 1 ? line : 0;
    });
    if (const std::optional<TotalRow> total = finder.totalAtEitherEnd())
        takeTotal(*total);
}

} // namespace

void findLeftOutRows(TableLayout &layout, const InputSpec &spec, const Cancellation &cancellation)
{
    Tally headers;
    Tally totals;
    if (spec.columns.empty() && layout.header) {
        const std::string &header = layout.header->cells.front();
        forEachLineWith(layout, header, cancellation, [&](std::string_view line, qint64 number) {
            if (withoutSpaces(line) == withoutSpaces(header)) {
                layout.leftOutRows.emplace(line);
                headers.add(number);
            }
            return true;
        });
    } else if (!spec.columns.empty() && isWorthSearching(layout, spec, cancellation)) {
        searchRows(layout, spec, cancellation, headers, totals);
    }
    headers.note(layout, Message("Input", "%1: skipped the header again in line %2."),
                 Message("Input", "%1: skipped the header again %3 times, first in line %2."));
    totals.note(layout, Message("Input", "%1: left out the row of totals in line %2."),
                Message("Input", "%1: left out %3 rows of totals, the first in line %2."));
}

} // namespace shufflescope
