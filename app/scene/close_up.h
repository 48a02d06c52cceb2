#pragma once

#include "app/scene/moment.h"
#include "app/scene/scene.h"

namespace shufflescope {

/// The least size for which every close-up is laid out.
constexpr QSizeF smallestCloseUp(640, 320);

/// The current phase, large, as it stands after a step.
Scene closeUpScene(const Trace &trace, int step, const Look &look, QSizeF size);

} // namespace shufflescope
