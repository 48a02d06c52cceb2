#pragma once

#include "core/debugger/debugger.h"

namespace shufflescope::debugger {

/// "ReduceTask 0 · reduce(), call 2"
Message titleOf(const Call &call);
/// What has just happened, and what follows from it.
std::vector<Message> captionOf(const View &view);
/// Why there is nothing to open at a target.
Message whyNothingAt(const Target &target, const Subject &subject);
Message limitOfLargeFailure();

} // namespace shufflescope::debugger
