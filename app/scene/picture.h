#pragma once

#include "app/scene/moment.h"
#include "app/scene/scene.h"

namespace shufflescope {

/// The least size for which every picture is laid out, but for that in upright.h.
constexpr QSizeF smallestPicture(640, 320);

/// The overview or a close-up: a pure function of its arguments.
Scene pictureScene(const Trace &trace, const Frame &frame, const Look &look, QSizeF size);

} // namespace shufflescope
