#pragma once

namespace shufflescope {

class Workbench;

/// Adds Worksheets to the File menu.
void installWorksheets(Workbench &workbench);

} // namespace shufflescope
