#include "core/input/preview/header_guess.h"

#include "core/input/cell_reader.h"
#include "core/input/header_row.h"
#include "core/input/preview/column_guess.h"
#include "core/input/preview/ragged_rows.h"

namespace shufflescope {
namespace {

constexpr size_t mostTitles = 20;

class HeaderGuesser {
public:
    explicit HeaderGuesser(const TableHead &head) : m_head(head)
    {
        // The lower half is below any titles, even in a table of two rows.
        const auto lower = std::span(head.rows).subspan(head.rows.size() / 2);
        m_width = narrowestWidth(lower);
        for (size_t c = 0; c < m_width; ++c) {
            TypeTally cells;
            for (const HeadRow &row : lower)
                cells.add(row.cells[c], head.decimalMark);
            if (cells.isMostlyNumbers())
                m_numberCells.push_back(c);
        }
    }

    [[nodiscard]] bool hasNumbers() const { return !m_numberCells.empty(); }

    /// A spreadsheet pads a title with empty cells to the table's width.
    [[nodiscard]] bool isTitle(size_t index) const
    {
        const HeadRow &row = m_head.rows[index];
        const bool hasEveryNumber = hasNumbers() && std::ranges::all_of(m_numberCells, [&](size_t c) {
                                        return c < row.cells.size() && isNumber(row.cells[c]);
                                    });
        const bool isSparse = row.filledCells() <= m_width / 2 && !row.cells.front().empty();
        return !hasEveryNumber && (row.cells.size() < m_width || (isSparse && m_width > 1) ||
                                   (m_head.separator == runsOfSpaces && row.cells.size() > m_head.width));
    }

    /// Distinct cells that are unlike those below: none is a number, unless it is one of a series such as 2023, 2024.
    [[nodiscard]] bool isHeader(size_t index) const
    {
        const HeadRow &row = m_head.rows[index];
        if (index + 1 == m_head.rows.size() || row.cells.size() < m_width || !hasDistinctHeadings(row))
            return false;
        for (size_t c = 0; c < m_width; ++c) {
            const bool holdsNumbers = std::ranges::binary_search(m_numberCells, c);
            if (holdsNumbers ? c > 0 && row.cells[c].empty() : recursBelow(m_head, index, c))
                return false;
        }
        if (!hasNumbers())
            return m_width > 1 && m_head.separator != runsOfSpaces && !isRagged(std::span(m_head.rows).subspan(index));
        return !hasSomeNumber(index) || (isSeries(index) && !isSeries(index + 1));
    }

    [[nodiscard]] bool hasSomeNumber(size_t index) const
    {
        return std::ranges::any_of(m_numberCells, [&](size_t c) {
            return c < m_head.rows[index].cells.size() && isNumber(m_head.rows[index].cells[c]);
        });
    }

private:
    static bool isNumber(const std::string &cell) { return isFormattedNumber(cell, ScalarType::Double); }

    /// Whether the row's numbers are years over numbers that are none, or count up from 1.
    [[nodiscard]] bool isSeries(size_t index) const
    {
        std::vector<int> numbers;
        for (const std::string &cell : m_head.rows[index].cells) {
            if (const std::optional<Scalar> whole = parseCell(cell, ScalarType::Int, DecimalMark::Point))
                numbers.push_back(std::get<std::int32_t>(*whole));
            else if (isNumber(cell))
                return false;
        }
        const auto isYear = [](int number) { return number >= 1900 && number <= 2100; };
        const bool countsUp =
            numbers.size() > 2 && numbers.size() < m_width && numbers.front() == 1 &&
            std::ranges::adjacent_find(numbers, [](int a, int b) { return b - 1 != a; }) == numbers.end();
        return countsUp || (!numbers.empty() && std::ranges::all_of(numbers, isYear));
    }

    const TableHead &m_head;
    size_t m_width = 0;
    std::vector<size_t> m_numberCells;
};

} // namespace

HeaderGuess guessHeader(const TableHead &head, const InputSpec &spec)
{
    if (head.rows.empty())
        return {};
    const HeaderGuesser guesser(head);
    const size_t last = spec.titleRows || spec.header == false ? 0 : std::min(mostTitles, head.rows.size() - 1);
    size_t titles = 0;
    while (titles < last && guesser.isTitle(titles))
        ++titles;
    // The last of the titles may be a header with few headings, or with spaces inside them.
    if (titles > 0 && guesser.hasNumbers() && !guesser.isHeader(titles) && guesser.isHeader(titles - 1))
        --titles;
    if (spec.header)
        return {titles, *spec.header};
    if (!guesser.isHeader(titles))
        return {};
    return {titles, true, !guesser.hasNumbers() || guesser.hasSomeNumber(titles)};
}

} // namespace shufflescope
