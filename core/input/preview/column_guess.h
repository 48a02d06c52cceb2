#pragma once

#include "core/input/table_head.h"

#include <algorithm>

namespace shufflescope {

/// The types of the cells met in one column.
class TypeTally {
public:
    void add(std::string_view cell, DecimalMark mark);

    /// A column of mostly numbers is one of numbers, so that a damaged cell is reported and does not make the others
    /// sort as text. Ids, which have leading zeros or many digits, stay text.
    [[nodiscard]] ScalarType type() const;
    /// How many cells are of the rarer kind, numbers or other text.
    [[nodiscard]] qint64 oddCells() const { return std::min(m_numbers, m_texts); }
    /// Ids count as numbers here.
    [[nodiscard]] bool isMostlyNumbers() const { return m_numbers > 0 && m_numbers >= m_texts; }

private:
    qint64 m_numbers = 0;
    qint64 m_texts = 0;
    bool m_hasIds = false;
    ScalarType m_widest = ScalarType::Int;
};

/// The index of the header row of a table whose columns are not known yet.
std::optional<size_t> guessHeaderRow(const TableHead &head, std::optional<bool> header);

/// The index of a column's cell in a row of `cells` cells, if the last `fromEnd` of `columns` count from its end.
/// It is negative or beyond the row if the row is too short.
qsizetype alignedCell(qsizetype column, qsizetype columns, qsizetype fromEnd, qsizetype cells);

/// For rows of several widths: the number of columns to count from the end that best keeps numbers under numbers.
int guessColumnsFromEnd(std::span<const HeadRow> rows, DecimalMark mark);

size_t narrowestWidth(std::span<const HeadRow> rows);

} // namespace shufflescope
