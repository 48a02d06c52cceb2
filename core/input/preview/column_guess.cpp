#include "core/input/preview/column_guess.h"

#include "core/base/literals.h"
#include "core/input/header_row.h"

namespace shufflescope {
namespace {

constexpr std::string_view digits = "0123456789";

/// Such as 0000001, +8613470253144 or the 18 digits of an identity card.
bool isId(std::string_view cell)
{
    constexpr size_t longestNumber = 15;
    const bool isDigits = cell.find_first_not_of(digits, cell.starts_with('+') ? 1 : 0) == std::string_view::npos;
    return isDigits && cell.size() > 1 &&
           (cell.front() == '0' || (cell.front() == '+' && cell.size() > 8) || cell.size() > longestNumber);
}

/// Such as 1.347E+10, which a spreadsheet makes of a phone number.
bool isShortenedWhole(std::string_view cell)
{
    return cell.size() > 4 && cell.substr(cell.size() - 4, 3) == "E+1";
}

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

void TypeTally::add(std::string_view cell, DecimalMark mark)
{
    if (cell.empty())
        return;
    ScalarType type = ScalarType::Int;
    if (isId(cell)) {
        m_hasIds = true;
    } else if (parseCell(cell, ScalarType::Int, mark)) {
        type = ScalarType::Int;
    } else if (parseCell(cell, ScalarType::Long, mark) || isShortenedWhole(cell)) {
        type = ScalarType::Long;
    } else if (parseCell(cell, ScalarType::Double, mark) || mayGroupThousands(cell, ',') ||
               mayGroupThousands(cell, '.')) {
        type = ScalarType::Double;
    } else {
        ++m_texts;
        return;
    }
    ++m_numbers;
    m_widest = std::max(m_widest, type);
}

ScalarType TypeTally::type() const
{
    return m_hasIds || m_numbers <= m_texts ? ScalarType::String : m_widest;
}

std::optional<size_t> guessHeaderRow(const TableHead &head, std::optional<bool> header)
{
    // The lower half is below any titles, even in a table of two rows.
    const auto lower = std::span(head.rows).subspan(head.rows.size() / 2);
    std::vector<Column> columns;
    for (const TypeTally &cells : tally(lower, static_cast<qsizetype>(narrowestWidth(lower)), 0, head.decimalMark))
        columns.push_back({u"$"_s, cells.isMostlyNumbers() ? ScalarType::Double : ScalarType::String});
    return columns.empty() ? std::nullopt : findHeaderRow(head, columns, header, DoubtfulRow::IsHeader);
}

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

} // namespace shufflescope
