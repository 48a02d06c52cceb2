#pragma once

#include "core/trace/journey.h"

namespace shufflescope {

/// "line 2", "spill 0" and so on.
Message nameOf(const Waypoint &waypoint);

} // namespace shufflescope
