#pragma once

namespace shufflescope {

class Workbench;

/// Adds "marking::Mark homework" to the File menu.
void installMarking(Workbench &workbench);

} // namespace shufflescope
