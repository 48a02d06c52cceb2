#include "core/input/header_row.h"

#include "core/input/cell_value.h"
#include "core/input/doubt.h"

#include <algorithm>
#include <set>

namespace shufflescope {
namespace {

constexpr size_t mostTitles = 20;

bool holdsNumbers(const Column &column)
{
    return !column.isSkipped() && column.type != ScalarType::String;
}

/// Whether a cell is a word, or a sign for one, and no damaged number. One such as Q1 passes only beside other
/// headings.
bool isWord(const std::string &cell, bool standsAlone)
{
    if (cell == "#" || cell == "%")
        return true;
    const QString text = QString::fromStdString(cell);
    const auto letters = std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
    return letters > 0 && !isDigit(cell.front()) && (!standsAlone || letters > std::ranges::count_if(cell, isDigit));
}

class HeaderSearch {
public:
    HeaderSearch(const InputSource &source, const TableHead &head, const InputSpec &spec)
        : m_source(source), m_head(head), m_columns(spec.columns),
          m_numberColumns(std::ranges::count_if(m_columns, holdsNumbers)),
          m_end(std::min(head.rows.size(), spec.titleRows ? 1 : mostTitles + 1))
    {
    }

    /// Over a table of words, one row that could be a record passes as a title. More would be too much to lose.
    void requireOnlyTitlesAbove(size_t header) const
    {
        const std::vector<int> cells = cellsNamedBy(row(header), m_columns);
        const auto records = std::count_if(m_head.rows.data(), &row(header), [&](const HeadRow &above) {
            return above.cells.size() == row(header).cells.size() &&
                   above.filledCells() >= std::min<size_t>(2, row(header).filledCells()) &&
                   fitsColumns(above, m_columns, cells, m_head.decimalMark);
        });
        const bool allowsOne = m_numberColumns == 0 && m_columns.size() > 1 && header + 1 < m_head.rows.size();
        if (header >= m_end || records > (allowsOne ? 1 : 0)) {
            const qint64 line = row(header).line;
            throw DoubtfulInput(
                m_source.error(Message("Input", "This row names the columns, but the rows above it could be records."),
                               line),
                Message("Input",
                        "If they are titles, set “title_rows” to %1. If every row is a record, set “header” to false.")
                    .arg(line - 1),
                Doubt::between({{line - 1, true}, {row(0).line - 1, false}}));
        }
    }

    /// The first row with words in place of the numbers, if only titles stand above it and some row stands below.
    [[nodiscard]] std::optional<size_t> overNumbers() const
    {
        for (size_t i = 0; i < m_end && i + 1 < m_head.rows.size(); ++i) {
            const bool yieldsToNext =
                i + 1 < m_end && (isTitle(i) ? isTitle(i + 1) || headsNumbers(i + 1)
                                             : !namesSome(i) && namesSome(i + 1) && headsNumbers(i + 1));
            if (!yieldsToNext && (!isTitle(i) || headsNumbers(i)))
                return headsNumbers(i) ? std::optional(i) : std::nullopt;
        }
        return std::nullopt;
    }

    /// For a job that has a header, but does not say where.
    [[nodiscard]] size_t firstBelowTitles() const
    {
        for (size_t i = 0; i < m_end; ++i) {
            // A spreadsheet pads a title with empty cells. A header may lack one heading, most often the first.
            const bool isPadded = row(i).filledCells() == 1 && m_head.width > 2 && m_columns.size() > 1;
            const bool isNarrow = row(i).cells.size() != m_head.width && row(i).cells.size() < m_columns.size();
            if (isPadded || isNarrow)
                continue;
            if (row(i).usedCells() <= m_head.width)
                return i;
            const qint64 line = row(i).line;
            throw DoubtfulInput(
                m_source.error(
                    Message("Input", "This row is wider than the table, so it may be a title or the header."), line),
                Message("Input", "Set “title_rows” to %1 for a title, or to %2 for the header.")
                    .arg(line)
                    .arg(line - 1),
                Doubt::between({{line - 1, true}, {line}}));
        }
        return 0;
    }

    /// A first row that fits the columns is a record, unless something in it speaks for a header.
    void requireFirstRowIsRecord() const
    {
        if (!fitsColumns(row(0), m_columns, cellsInOrder(m_columns), m_head.decimalMark))
            return;
        if (hasDistinctHeadings(row(0)) && !resemblesRecords(0) && (namesSome(0) || hasWordOverDigits())) {
            const qint64 line = row(0).line;
            throw DoubtfulInput(
                m_source.error(Message("Input", "The row “%1” may be a header or a record.").arg(row(0).shown()), line),
                Message("Input", "Set “header” to true for a header, or to false for a record."),
                Doubt::between({{line - 1, true}, {line - 1, false}}));
        }
    }

private:
    [[nodiscard]] const HeadRow &row(size_t index) const { return m_head.rows[index]; }

    [[nodiscard]] bool isTitle(size_t index) const
    {
        const HeadRow &candidate = row(index);
        return !fitsColumns(candidate, m_columns, cellsInOrder(m_columns), m_head.decimalMark) &&
               (candidate.cells.size() != m_head.width ||
                candidate.filledCells() < std::min(m_columns.size(), m_head.width));
    }

    [[nodiscard]] bool namesSome(size_t index) const
    {
        // A letter or two may match a column's name by chance.
        return std::ranges::any_of(cellsNamedBy(row(index), m_columns),
                                   [&](int cell) { return cell >= 0 && row(index).cells[cell].size() > 2; });
    }

    [[nodiscard]] bool headsNumbers(size_t index) const
    {
        const std::vector<std::string> &cells = row(index).cells;
        // A header that lacks a column is still a header, so that the error can name that column.
        if (cells.size() < m_columns.size())
            return cells.size() > 1 && cells.size() == m_head.width && namesSome(index);
        const bool standsAlone = m_numberColumns == 1 && !namesSome(index);
        for (size_t c = 0; c < m_columns.size(); ++c) {
            const bool isEmptyCorner = c == 0 && cells[c].empty() && m_numberColumns > 1;
            if (holdsNumbers(m_columns[c]) && !isEmptyCorner && !isWord(cells[c], standsAlone))
                return false;
        }
        return m_numberColumns > 0 && hasDistinctHeadings(row(index)) && !resemblesRecords(index) &&
               !(standsAlone && hasNameBeforeRemark(index));
    }

    [[nodiscard]] bool resemblesRecords(size_t index) const
    {
        for (size_t c = 0; c < row(index).cells.size(); ++c) {
            if (!(c < m_columns.size() && m_columns[c].type != ScalarType::String) && recursBelow(m_head, index, c))
                return true;
        }
        return false;
    }

    /// Headings are written alike. “Oslo,plenty” is a name and a remark.
    [[nodiscard]] bool hasNameBeforeRemark(size_t index) const
    {
        const auto number = std::ranges::find_if(m_columns, holdsNumbers) - m_columns.begin();
        const QString first = QString::fromStdString(row(index).cells.front());
        return first.size() > 1 && first[0].isUpper() && first[1].isLower() &&
               QString::fromStdString(row(index).cells[number]).at(0).isLower();
    }

    /// Whether a cell of the first row is a word, though all below it are numbers that the job reads as text or skips.
    [[nodiscard]] bool hasWordOverDigits() const
    {
        const auto below = std::span(m_head.rows).subspan(1);
        for (size_t c = 0; c < row(0).cells.size() && below.size() > 1; ++c) {
            const auto hasNumber = [&](const HeadRow &other) {
                return c < other.cells.size() && parseCell(other.cells[c], ScalarType::Double, m_head.decimalMark);
            };
            if (isWord(row(0).cells[c], true) && std::ranges::all_of(below, hasNumber))
                return true;
        }
        return false;
    }

    const InputSource &m_source;
    const TableHead &m_head;
    const std::vector<Column> &m_columns;
    qsizetype m_numberColumns;
    /// The header is one of the rows before this one.
    size_t m_end;
};

} // namespace

std::optional<size_t> findHeaderRow(const InputSource &source, const TableHead &head, const InputSpec &spec)
{
    if (spec.header == false || head.rows.empty())
        return std::nullopt;
    if (spec.header && spec.titleRows)
        return 0;
    const HeaderSearch search(source, head, spec);
    if (const std::optional<size_t> named = findRowNamingColumns(head, spec.columns)) {
        search.requireOnlyTitlesAbove(*named);
        return named;
    }
    if (const std::optional<size_t> words = search.overNumbers())
        return words;
    if (spec.header)
        return search.firstBelowTitles();
    search.requireFirstRowIsRecord();
    return std::nullopt;
}

std::optional<size_t> findRowNamingColumns(const TableHead &head, const std::vector<Column> &columns)
{
    // A list of words may well hold the name of its only column, so far down that says nothing.
    const bool isOneWord = head.width == 1 && std::ranges::none_of(columns, holdsNumbers);
    const size_t end = isOneWord ? std::min<size_t>(3, head.rows.size()) : head.rows.size();
    for (size_t i = 0; i < end; ++i) {
        if (namesEveryColumn(cellsNamedBy(head.rows[i], columns), columns))
            return i;
    }
    return std::nullopt;
}

bool hasDistinctHeadings(const HeadRow &row)
{
    std::set<std::string_view> seen;
    return std::ranges::all_of(row.cells, [&](const std::string &cell) {
        return cell.empty() || (seen.insert(cell).second && !marksMissingValue(cell));
    });
}

bool recursBelow(const TableHead &head, size_t row, size_t cell)
{
    const HeadRow &top = head.rows[row];
    const auto isAlike = [](char a, char b) { return a == b || (isDigit(a) && isDigit(b)); };
    return !top.cells[cell].empty() &&
           std::ranges::any_of(std::span(head.rows).subspan(row + 1), [&](const HeadRow &other) {
               return cell < other.cells.size() && std::ranges::equal(top.cells[cell], other.cells[cell], isAlike) &&
                      other.cells != top.cells;
           });
}

} // namespace shufflescope
