#include "core/input/header_row.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <algorithm>

namespace shufflescope {
namespace {

constexpr size_t maxTitleRows = 20;

bool holdsNumbers(const Column &column)
{
    return !column.isSkipped() && column.type != ScalarType::String;
}

qsizetype digitsIn(const std::string &cell)
{
    return std::count_if(cell.begin(), cell.end(), [](char c) { return c >= '0' && c <= '9'; });
}

/// Whether a cell above numbers can be their heading, and is neither a damaged number nor a mark for a missing one.
/// A heading such as Q1 passes only if other headings back it.
bool isLabel(const std::string &cell, bool standsAlone)
{
    static const QStringList missing =
        u"n/a na n.a. nan null nil none missing unknown error absent abs sick pending inf infinity tbd \\n "
        "无 無 空 缺 缺考 缺失 未知 休学 休學 缓考 緩考 旷考 曠考 免考 免修 请假 請假 作弊"_s.split(u' ');
    const QString text = QString::fromStdString(cell).toLower();
    const auto letters = std::count_if(text.begin(), text.end(), [](QChar c) { return c.isLetter(); });
    const bool isSpreadsheetError =
        text.startsWith(u'#') && (text.endsWith(u'!') || text.endsWith(u'?') || text == u"#n/a");
    if (letters == 0 || text.front().isDigit() || missing.contains(text) || isSpreadsheetError)
        return false;
    return !standsAlone || letters > digitsIn(cell);
}

/// Whether a cell has one of the words that headings commonly have.
bool hasHeadingWord(const std::string &cell)
{
    static const QRegularExpression word(
        uR"((?<![a-z])(id|no|nr|name|key|value|val|number|num|count|total|sum|amount|quantity|qty|price|cost|score|)"
        R"(mark|grade|point|age|year|month|day|date|time|size|weight|height|rate|rank|temp|temperature|salary|sale|)"
        R"(item|product|order|word|city|country|student|class|team|user|phone|type|category|col|column|field|first|)"
        R"(second)s?(?![a-z])|[名号號数數量额額价價率度键鍵值]|成[绩績]|得分|年[龄齡份]|班[级級]|日期|[时時][间間]|工[资資]|)"
        R"([总總][分计計]|商品|城市|[单單][词詞]|[类類][别別型])"_s);
    return word.match(QString::fromStdString(cell).toLower()).hasMatch();
}

bool isAscii(const std::string &cell)
{
    return std::none_of(cell.begin(), cell.end(), [](char c) { return static_cast<unsigned char>(c) > 127; });
}

class HeaderSearch {
public:
    HeaderSearch(const TableHead &head, const std::vector<Column> &columns, DoubtfulRow doubtful)
        : m_head(head), m_columns(columns), m_doubtful(doubtful),
          m_numberColumns(std::count_if(columns.begin(), columns.end(), holdsNumbers)),
          m_end(std::min(head.rows.size(), maxTitleRows + 1))
    {
    }

    /// The row that names every column, if no data stands above it.
    [[nodiscard]] std::optional<size_t> byName() const
    {
        for (size_t i = 0; i < m_end; ++i) {
            const std::vector<int> cells = cellsNamedBy(row(i), m_columns);
            if (!namesEveryColumn(cells, m_columns))
                continue;
            const bool hasDataAbove = std::any_of(m_head.rows.data(), &row(i), [&](const HeadRow &above) {
                return above.cells.size() == row(i).cells.size() &&
                       above.filledCells() >= std::min<size_t>(2, row(i).filledCells()) &&
                       fitsColumns(above, m_columns, cells, m_head.decimalMark);
            });
            return hasDataAbove ? std::nullopt : std::optional(i);
        }
        return std::nullopt;
    }

    /// The first row that reads as a header, if no data stands above it and some stands below.
    [[nodiscard]] std::optional<size_t> byLook() const
    {
        for (size_t i = 0; i < m_end && i + 1 < m_head.rows.size(); ++i) {
            if (looksLikeHeader(i) && !(isTitle(i) && i + 1 < m_end && (looksLikeHeader(i + 1) || isTitle(i + 1))))
                return i;
            if (!isTitle(i) && (m_numberColumns == 0 || hasSomeNumber(row(i)) || resemblesData(i)))
                break;
        }
        return std::nullopt;
    }

    [[nodiscard]] size_t firstBelowTitles() const
    {
        for (size_t i = 0; i < m_end; ++i) {
            // A spreadsheet or pandas leaves the corner of a header empty.
            const bool lacksOnlyCorner = row(i).cells.front().empty() && row(i).filledCells() + 1 == m_head.width;
            if (lacksOnlyCorner)
                return i;
            if (isTitle(i))
                continue;
            const bool aboveMayBeHeader =
                i > 0 && (row(i - 1).filledCells() > 1 || row(i - 1).cells.size() == m_head.width);
            return aboveMayBeHeader && hasSomeNumber(row(i)) ? i - 1 : i;
        }
        return 0;
    }

private:
    [[nodiscard]] const HeadRow &row(size_t index) const { return m_head.rows[index]; }

    /// A spreadsheet pads a title with empty cells to the table's width.
    [[nodiscard]] bool isTitle(size_t index) const
    {
        return row(index).cells.size() != m_head.width || (m_columns.size() > 1 && row(index).filledCells() == 1);
    }

    [[nodiscard]] bool hasSomeNumber(const HeadRow &candidate) const
    {
        for (size_t c = 0; c < std::min(m_columns.size(), candidate.cells.size()); ++c) {
            if (holdsNumbers(m_columns[c]) && parseCell(candidate.cells[c], ScalarType::Double, m_head.decimalMark))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool looksLikeHeader(size_t index) const
    {
        const std::vector<std::string> &cells = row(index).cells;
        if (hasSomeNumber(row(index)))
            return false;
        const std::vector<int> named = cellsNamedBy(row(index), m_columns);
        // A letter or two may match a column's name by chance.
        const bool namesSome =
            std::any_of(named.begin(), named.end(), [&](int cell) { return cell >= 0 && cells[cell].size() > 2; });
        if (cells.size() < m_columns.size())
            return namesSome && std::count(named.begin(), named.end(), -1) + 1 < std::ssize(named);
        if (m_numberColumns == 0)
            return cells.size() > 1 && !isTitle(index) && !resemblesData(index) && (namesSome || headsDigits(index));
        for (size_t c = 0; c < m_columns.size(); ++c) {
            // A spreadsheet or pandas leaves the heading of row numbers empty.
            const bool isCorner = c == 0 && cells[c].empty() && m_numberColumns > 1;
            if (holdsNumbers(m_columns[c]) && !isCorner && named[c] < 0 &&
                !isLabel(cells[c], m_numberColumns == 1 && !namesSome))
                return false;
        }
        // One word in place of a number may as well be damage, so something else must speak for a header.
        return !resemblesData(index) && (m_numberColumns > 1 || namesSome || index > 0 ||
                                         m_doubtful == DoubtfulRow::IsHeader || standsApart(index));
    }

    /// Whether a cell has a heading's word or, outside the columns of numbers, is unlike all the cells below it.
    [[nodiscard]] bool standsApart(size_t index) const
    {
        const std::vector<std::string> &cells = row(index).cells;
        const auto below = std::span(m_head.rows).subspan(index + 1);
        for (size_t c = 0; c < cells.size(); ++c) {
            const auto isUnlike = [&](const HeadRow &other) {
                return c < other.cells.size() && ((digitsIn(cells[c]) == 0 && digitsIn(other.cells[c]) > 0) ||
                                                  (!isAscii(cells[c]) && isAscii(other.cells[c])));
            };
            const bool isNumberColumn = c < m_columns.size() && holdsNumbers(m_columns[c]);
            if (hasHeadingWord(cells[c]) || (!isNumberColumn && std::all_of(below.begin(), below.end(), isUnlike)))
                return true;
        }
        return false;
    }

    /// Whether a cell is met again below it, or has the form of the cell below it, as Pdt_01 has that of Pdt_05.
    [[nodiscard]] bool resemblesData(size_t index) const
    {
        const auto form = [](std::string cell) {
            std::replace_if(
                cell.begin(), cell.end(), [](char c) { return c >= '0' && c <= '9'; }, '0');
            return cell;
        };
        const std::vector<std::string> &cells = row(index).cells;
        for (size_t below = index + 1; below < m_head.rows.size(); ++below) {
            const std::vector<std::string> &others = row(below).cells;
            for (size_t c = 0; c < std::min(cells.size(), others.size()) && others != cells; ++c) {
                if (!cells[c].empty() && form(cells[c]) == form(others[c]))
                    return true;
            }
        }
        return false;
    }

    /// Whether the row is all words, and one of them stands above cells that all start with a digit.
    [[nodiscard]] bool headsDigits(size_t index) const
    {
        constexpr size_t enoughRows = 3;
        const std::vector<std::string> &cells = row(index).cells;
        const auto below = std::span(m_head.rows).subspan(index + 1);
        if (below.size() < enoughRows || !std::all_of(cells.begin(), cells.end(), [](const std::string &cell) {
                return cell.empty() || isLabel(cell, true);
            }))
            return false;
        for (size_t c = 0; c < cells.size(); ++c) {
            const auto startsWithDigit = [c](const HeadRow &r) {
                return c < r.cells.size() && digitsIn(r.cells[c].substr(0, 1)) > 0;
            };
            if (!cells[c].empty() && std::all_of(below.begin(), below.end(), startsWithDigit))
                return true;
        }
        return false;
    }

    const TableHead &m_head;
    const std::vector<Column> &m_columns;
    DoubtfulRow m_doubtful;
    qsizetype m_numberColumns;
    size_t m_end;
};

} // namespace

std::optional<size_t> findHeaderRow(const TableHead &head, const std::vector<Column> &columns,
                                    std::optional<bool> header, DoubtfulRow doubtful)
{
    if (header == false || head.rows.empty())
        return std::nullopt;
    const HeaderSearch search(head, columns, doubtful);
    std::optional<size_t> found = search.byName();
    if (!found)
        found = search.byLook();
    return found || !header ? found : search.firstBelowTitles();
}

} // namespace shufflescope
