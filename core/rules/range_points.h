#pragma once

#include "core/input/input.h"
#include "core/rules/task_rules.h"

namespace shufflescope {

/// The job's split points, serialised: as given, or sampled from `input`. Throws BadJob for points out of order.
std::vector<std::string> chooseSplitPoints(const CompiledJob &compiled, const Input &input,
                                           const Cancellation &cancellation);

} // namespace shufflescope
