#pragma once

// Rows of several widths, as in a log with an optional cell in the middle. Their last columns count from the row's end.

#include "core/input/table_head.h"

namespace shufflescope {

/// The index of a column's cell in a row of `cells` cells, if the last `fromEnd` of `columns` count from its end.
/// It is negative or beyond the row if the row is too short.
qsizetype alignedCell(qsizetype column, qsizetype columns, qsizetype fromEnd, qsizetype cells);

/// The number of columns to count from the end that best keeps numbers under numbers.
int guessColumnsFromEnd(std::span<const HeadRow> rows, DecimalMark mark);

size_t narrowestWidth(std::span<const HeadRow> rows);
bool isRagged(std::span<const HeadRow> rows);

} // namespace shufflescope
