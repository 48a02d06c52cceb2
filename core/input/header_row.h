#pragma once

#include "core/input/table_head.h"

namespace shufflescope {

/// The index of the head's header row, if it has one. Rows above it are titles. `header` is the job's setting.
/// A row that may be damaged data is never taken for a header, so that reading it gives an error.
std::optional<size_t> findHeaderRow(const TableHead &head, const std::vector<Column> &columns,
                                    std::optional<bool> header);

} // namespace shufflescope
