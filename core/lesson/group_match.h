#pragma once

#include "core/lesson/marking.h"

namespace shufflescope {

/// A group of the model that the run split, or else two that it joined. Groups whose lines came out right all the same
/// do not count, and nothing is found if the two jobs make their keys differently. Neither run may have failed.
std::optional<RunFault> groupFault(const Trace &run, const Trace &model);

} // namespace shufflescope
