#pragma once

#include "app/scene/moment.h"
#include "app/scene/scene.h"

namespace shufflescope {

/// The job map of a job without reducers: a lane for each map, straight from its split to its part.
Scene mapOnlyScene(const Trace &trace, int step, const Look &look, QSizeF size);

} // namespace shufflescope
