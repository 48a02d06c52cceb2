#pragma once

#include "app/scene/scene.h"

namespace shufflescope {

/// The picture on the way from one scene to another; `progress` runs from 0 to 1. Marks with one id turn into each
/// other, the rest fade, and travellers go from their old place to their new one, one after another.
Scene between(const Scene &from, const Scene &to, double progress);

} // namespace shufflescope
