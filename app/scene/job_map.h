#pragma once

#include "app/scene/moment.h"
#include "app/scene/scene.h"

namespace shufflescope {

constexpr double jobMapHeight = 152;

/// The whole job at a glance: a lane for each task, each record a sliver, and the present place outlined.
Scene jobMapScene(const Trace &trace, int step, const Look &look, QSizeF size);

} // namespace shufflescope
