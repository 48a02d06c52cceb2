#pragma once

#include "app/window/workbench.h"

namespace shufflescope {

/// Hadoop's counters as they stand at the player's step, or at the end of a large run, with `sections` below them.
QWidget *countersView(Workbench &workbench, const std::vector<Workbench::WidgetFactory> &sections);

} // namespace shufflescope
