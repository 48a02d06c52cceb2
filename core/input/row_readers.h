#pragma once

#include "core/input/input.h"
#include "core/input/layout.h"

namespace shufflescope {

/// Reads the rows from `begin` up to the offset `end`. The layout and the columns must outlive the reader.
std::unique_ptr<RowReader> newRowReader(const TableLayout &layout, const std::vector<Column> &columns, LinePlace begin,
                                        qint64 end);

} // namespace shufflescope
