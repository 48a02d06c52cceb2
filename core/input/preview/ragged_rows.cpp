#include "core/input/preview/ragged_rows.h"

#include "core/input/preview/column_guess.h"

namespace shufflescope {
namespace {

std::vector<TypeTally> tally(std::span<const HeadRow> rows, qsizetype columns, qsizetype fromEnd, DecimalMark mark)
{
    std::vector<TypeTally> tallies(columns);
    for (const HeadRow &row : rows) {
        for (qsizetype c = 0; c < columns && columns <= std::ssize(row.cells); ++c)
            tallies[c].add(row.cells[alignedCell(c, columns, fromEnd, std::ssize(row.cells))], mark);
    }
    return tallies;
}

} // namespace

qsizetype alignedCell(qsizetype column, qsizetype columns, qsizetype fromEnd, qsizetype cells)
{
    return column < columns - fromEnd ? column : cells - (columns - column);
}

int guessColumnsFromEnd(std::span<const HeadRow> rows, DecimalMark mark)
{
    constexpr qsizetype mostFromEnd = 50;
    const auto columns = static_cast<qsizetype>(narrowestWidth(rows));
    int best = 1;
    std::optional<qint64> fewestOdd;
    for (int fromEnd = 1; fromEnd <= std::min(columns, mostFromEnd); ++fromEnd) {
        qint64 odd = 0;
        for (const TypeTally &cells : tally(rows, columns, fromEnd, mark))
            odd += cells.oddCells();
        if (!fewestOdd || odd < *fewestOdd) {
            best = fromEnd;
            fewestOdd = odd;
        }
    }
    return best;
}

size_t narrowestWidth(std::span<const HeadRow> rows)
{
    const auto narrowest = std::min_element(
        rows.begin(), rows.end(), [](const HeadRow &a, const HeadRow &b) { return a.cells.size() < b.cells.size(); });
    return rows.empty() ? 0 : narrowest->cells.size();
}

bool isRagged(std::span<const HeadRow> rows)
{
    const size_t narrowest = narrowestWidth(rows);
    return std::ranges::any_of(rows, [&](const HeadRow &row) { return row.usedCells() > narrowest; });
}

} // namespace shufflescope
