#pragma once

#include "app/scene/narration.h"
#include "app/scene/scene.h"

namespace shufflescope {

constexpr double captionSceneHeight = 68;

/// A narration, set as large as fits.
Scene captionScene(const Narration &narration, const Look &look, QSizeF size);

} // namespace shufflescope
