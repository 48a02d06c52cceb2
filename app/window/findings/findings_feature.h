#pragma once

namespace shufflescope {

class Workbench;

/// Adds the tabs for findings and for trying two keys.
void installFindings(Workbench &workbench);

} // namespace shufflescope
