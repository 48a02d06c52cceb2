#pragma once

#include "core/input/table_head.h"

namespace shufflescope {

/// How to take a first row that has a word over the only column of numbers, and nothing else to tell by.
/// A preview may take it for a header, since the user sees that choice before anything runs.
enum class DoubtfulRow { IsData, IsHeader };

/// The index of the head's header row, if it has one. Rows above it are titles. `header` is the job's setting.
/// A row that may be damaged data is never taken for a header, so that reading it gives an error.
std::optional<size_t> findHeaderRow(const TableHead &head, const std::vector<Column> &columns,
                                    std::optional<bool> header, DoubtfulRow doubtful = DoubtfulRow::IsData);

} // namespace shufflescope
