#pragma once

#include "app/scene/moment.h"
#include "app/scene/scene.h"

namespace shufflescope {

constexpr double captionSceneHeight = 76;

/// A step's narration, set as large as fits.
Scene captionScene(const Trace &trace, int step, const Look &look, QSizeF size);

} // namespace shufflescope
