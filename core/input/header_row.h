#pragma once

#include "core/input/table_head.h"

namespace shufflescope {

/// The index of the head's header row, if it has one; the rows above it are titles. Unless the job says that there is
/// one, a header must name every column, or have distinct words where the columns need numbers.
/// Throws BadInput, with the setting that settles it, if a row may as well be a header as a record.
std::optional<size_t> findHeaderRow(const InputSource &source, const TableHead &head, const InputSpec &spec);

/// The first row that names every column.
std::optional<size_t> findRowNamingColumns(const TableHead &head, const std::vector<Column> &columns);

/// Whether no two cells of a row are the same, and none stands for a missing value as N/A does.
bool hasDistinctHeadings(const HeadRow &row);

/// Whether a cell is met again below it, perhaps with other digits, as Pdt_01 is in Pdt_05.
bool recursBelow(const TableHead &head, size_t row, size_t cell);

} // namespace shufflescope
