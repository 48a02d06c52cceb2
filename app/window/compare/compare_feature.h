#pragma once

namespace shufflescope {

class Workbench;

/// Adds "Compare" to the top bar.
void installCompare(Workbench &workbench);

} // namespace shufflescope
