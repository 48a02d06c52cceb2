#pragma once

namespace shufflescope {

class Workbench;

/// Adds "Export" to the top bar.
void installExport(Workbench &workbench);

} // namespace shufflescope
