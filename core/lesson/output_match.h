#pragma once

#include "core/lesson/marking.h"

namespace shufflescope {

/// Why a run's output differs from a model's: a wrong group if there is one, else the first wrong line.
/// Neither run may have failed.
std::optional<RunFault> outputFault(const Trace &run, const Trace &model, OutputMatch match);

} // namespace shufflescope
