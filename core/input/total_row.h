#pragma once

#include "core/input/layout.h"

namespace shufflescope {

/// Throws BadInput if the table ends in a spreadsheet's row of totals, which would double every sum. Such a row has a
/// label such as "Total" and a number that is the sum of those above it. Only then is the whole source read.
void refuseTotalRow(const TableLayout &layout, const std::vector<Column> &columns, const Cancellation &cancellation);

} // namespace shufflescope
