#include "core/input/row_readers.h"

#include "core/input/cell_reader.h"
#include "core/input/doubt.h"
#include "core/input/plain_numbers.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Gives every line as it is.
class WholeLines : public RowReader {
public:
    WholeLines(const TableLayout &layout, LinePlace begin, qint64 end)
        : m_layout(layout), m_lines(layout.source, begin, end), m_start(begin.offset)
    {
    }

    const Row *next() override
    {
        while (startRow()) {
            if (!m_layout.leavesOut(m_row.line))
                return &m_row;
        }
        return nullptr;
    }

    [[nodiscard]] qint64 lineNumber() const override { return m_lines.lineNumber(m_lines.linesRead()); }
    [[nodiscard]] qint64 bytesRead() const override { return m_lines.offset() - m_start; }
    /// To Hadoop, a byte order mark is part of the first line.
    [[nodiscard]] qint64 offset() const override { return m_rowStart == m_layout.source.start ? 0 : m_rowStart; }

protected:
    bool startRow()
    {
        m_rowStart = m_lines.offset();
        return m_lines.next(m_row.line);
    }

    const TableLayout &m_layout;
    LineReader m_lines;
    qint64 m_start;
    qint64 m_rowStart = 0;
    Row m_row;
};

/// Takes a text that needs no unquoting or trimming, and returns its end, or null if there is none.
const char *takeText(const char *at, const char *end, char separator, Scalar &value)
{
    const char *stop = at;
    while (stop != end && *stop != separator && *stop != '\t')
        ++stop;
    if (stop == at || *at == '"')
        return nullptr;
    const std::string_view text(at, stop);
    const auto isVisibleAscii = [](char c) { return static_cast<signed char>(c) > ' '; };
    if (!(isVisibleAscii(*at) && isVisibleAscii(stop[-1])) && withoutSpaces(text).size() != text.size())
        return nullptr;
    value.emplace<std::string_view>(text);
    return stop;
}

class TableRows final : public WholeLines {
public:
    TableRows(const TableLayout &layout, const std::vector<Column> &columns, LinePlace begin, qint64 end)
        : WholeLines(layout, begin, end), m_columns(columns), m_cells(m_lines, layout.separator),
          m_values(columns.size() + 1)
    {
        m_row.cells = std::span(m_values).first(columns.size());
        for (size_t i = 0; i < columns.size(); ++i)
            m_values[i] =
                *parseCell(columns[i].type == ScalarType::String ? "" : "0", columns[i].type, DecimalMark::Point);
        planPlainRows();
    }

    const Row *next() override
    {
        while (startRow()) {
            m_firstLine = m_lines.linesRead();
            if (!m_layout.leavesOut(m_row.line) && takePlainRow())
                return &m_row;
            if (m_cells.cut(m_row.line) && !m_layout.leavesOut(m_cells.text())) {
                takeCells();
                return &m_row;
            }
        }
        return nullptr;
    }

    [[nodiscard]] qint64 lineNumber() const override { return m_lines.lineNumber(m_firstLine); }

private:
    struct Target {
        ScalarType type;
        Scalar *value;
    };

    void planPlainRows()
    {
        const std::string &separator = m_layout.separator;
        if (separator.size() != 1 || std::string_view("\t,;| ").find(separator) == std::string_view::npos)
            return;
        const DecimalMark mark = m_layout.decimalMark;
        const bool pointStartsFraction =
            mark == DecimalMark::Point || mark == DecimalMark::UsuallyPoint || mark == DecimalMark::StatedPoint;
        m_plan.assign(m_layout.cellsPerRow, {ScalarType::String, &m_values.back()});
        for (size_t i = 0; i < m_columns.size(); ++i) {
            const ScalarType type = m_columns[i].type;
            if (!pointStartsFraction && (type == ScalarType::Float || type == ScalarType::Double))
                return m_plan.clear();
            if (!m_columns[i].isSkipped())
                m_plan[m_layout.cellOfColumn[i]] = {type, &m_values[i]};
        }
    }

    /// Reads a clean row in one pass. Any other, such as one with quotes or an error, is left to takeCells.
    bool takePlainRow()
    {
        const char separator = m_layout.separator.front();
        const char *at = m_row.line.data();
        const char *const end = at + m_row.line.size();
        for (const Target &target : m_plan) {
            switch (target.type) {
            case ScalarType::Int:
                at = takeWhole(at, end, target.value->emplace<std::int32_t>());
                break;
            case ScalarType::Long:
                at = takeWhole(at, end, target.value->emplace<std::int64_t>());
                break;
            case ScalarType::Float:
                at = takeFraction(at, end, target.value->emplace<float>());
                break;
            case ScalarType::Double:
                at = takeFraction(at, end, target.value->emplace<double>());
                break;
            case ScalarType::String:
                at = takeText(at, end, separator, *target.value);
                break;
            }
            if (at == end)
                return &target == &m_plan.back();
            if (at == nullptr || *at++ != separator)
                return false;
        }
        return false;
    }

    void takeCells()
    {
        m_row.line = m_cells.text();
        const std::vector<std::string_view> &cells = m_cells.cells();
        const auto isEmpty = [](std::string_view cell) { return cell.empty(); };
        if (cells.size() != m_layout.cellsPerRow &&
            (cells.size() < m_layout.usedCells ||
             !std::all_of(cells.data() + m_layout.usedCells, cells.data() + cells.size(), isEmpty)))
            failOnWidth();
        for (size_t i = 0; i < m_columns.size(); ++i) {
            if (m_columns[i].isSkipped())
                continue;
            const std::optional<Scalar> value = parseCell(cellOf(i), m_columns[i].type, m_layout.decimalMark);
            if (!value)
                failOnCell(i);
            m_values[i] = *value;
        }
    }

    [[nodiscard]] std::string_view cellOf(size_t column) const
    {
        const std::string_view cell = m_cells.cells()[m_layout.cellOfColumn[column]];
        return m_columns[column].type == ScalarType::String ? cell : withoutSpaces(cell);
    }

    [[noreturn]] void failOnWidth() const
    {
        const size_t count = m_cells.cells().size();
        Message cause =
            count == 1
                ? Message(
                      "Input",
                      "The row “%1” has 1 cell, not %3. Add what is missing, remove the row, or check the separator.")
                : Message(
                      "Input",
                      "The row “%1” has %2 cells, not %3. Fix the row; a cell that holds the separator needs quotes.");
        cause = cause.arg(shownCell(m_row.line)).arg(count).arg(m_layout.cellsPerRow);
        if (count == 1 || lineNumber() == m_layout.firstRowLine)
            failInRow(cause);
        throw DoubtfulInput(
            m_layout.source.error(cause, lineNumber()),
            Message("Input", "If rows differ on purpose, leave out “columns” and split each line in map code."),
            {Doubt::Kind::RaggedRows});
    }

    [[noreturn]] void failOnCell(size_t column) const
    {
        const ScalarType type = m_columns[column].type;
        const std::string_view cell = cellOf(column);
        const Message cause = Message("Input", "Cell %1 is “%2”, but the column “%3” has the type %4. %5")
                                  .arg(m_layout.cellOfColumn[column] + 1)
                                  .arg(shownCell(cell))
                                  .arg(m_columns[column].name)
                                  .arg(nameOf(type))
                                  .arg(explainCell(cell, type, m_layout.decimalMark));
        if (!isFormattedNumber(cell, type))
            failInRow(cause);
        throw DoubtfulInput(
            m_layout.source.error(cause, lineNumber()),
            Message("Input", "Set “decimal_mark” to \".\" or \",\", whichever starts a fraction in this table."),
            {Doubt::Kind::NumberFormat, column, shownCell(cell)});
    }

    /// A first row that does not fit may be no record at all.
    [[noreturn]] void failInRow(const Message &cause) const
    {
        const qint64 line = lineNumber();
        const Error error = m_layout.source.error(cause, line);
        if (line != m_layout.firstRowLine)
            throw Error(error);
        if (m_layout.header) {
            throw DoubtfulInput(error,
                                Message("Input", "If this row is the header, set “title_rows” to %1.").arg(line - 1),
                                Doubt::between({{line - 1, true}}));
        }
        throw DoubtfulInput(
            error,
            Message("Input", "If this row is a header, set “header” to true. If it is a title, set “title_rows” to %1.")
                .arg(line),
            Doubt::between({{line - 1, true}, {line}}));
    }

    const std::vector<Column> &m_columns;
    CellReader m_cells;
    /// One for each column, and a last one for the cells that no column takes.
    std::vector<Scalar> m_values;
    /// Where each cell of a plain row goes; empty if no row is plain.
    std::vector<Target> m_plan;
    qint64 m_firstLine = 0;
};

} // namespace

std::unique_ptr<RowReader> newRowReader(const TableLayout &layout, const std::vector<Column> &columns, LinePlace begin,
                                        qint64 end)
{
    if (columns.empty())
        return std::make_unique<WholeLines>(layout, begin, end);
    return std::make_unique<TableRows>(layout, columns, begin, end);
}

} // namespace shufflescope
