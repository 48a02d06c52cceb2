#pragma once

namespace shufflescope {

class Workbench;

/// Adds the charts to the right panel.
void installCharts(Workbench &workbench);

} // namespace shufflescope
