#pragma once

#include "core/input/layout.h"

namespace shufflescope {

constexpr qint64 defaultSplitBytes = qint64(128) << 20;

/// Where each split of a source starts, the first at its data. No cut falls inside a row. Throws BadInput.
std::vector<LinePlace> findSplitStarts(const TableLayout &layout, const InputSpec &spec,
                                       const Cancellation &cancellation, qint64 splitBytes = defaultSplitBytes);

} // namespace shufflescope
