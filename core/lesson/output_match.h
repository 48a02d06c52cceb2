#pragma once

#include "core/lesson/marking.h"

namespace shufflescope {

/// The first way in which a run's output differs from a model's. Neither run may have failed.
std::optional<RunFault> outputFault(const Trace &run, const Trace &model, OutputMatch match);

} // namespace shufflescope
