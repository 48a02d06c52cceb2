#pragma once

#include "core/trace/trace.h"

#include <functional>

namespace shufflescope {

/// Shows at most so many rows from the start of a map's split. It may throw BadInput or JobFailed at any row.
using SplitReader = std::function<void(int map, qint64 most, const std::function<void(const ShownRow &)> &show)>;

/// Fills in TracedMap::unread of a job that has failed, as far as the rows can be read.
void addUnreadRows(Trace &trace, const SplitReader &read);

} // namespace shufflescope
