#pragma once

#include "app/scene/theme.h"

namespace shufflescope {

/// Gives the whole application the palette, font and style sheet of a theme, in the language now installed.
void applyStyle(const Theme &theme, double zoom);

} // namespace shufflescope
