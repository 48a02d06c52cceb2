#pragma once

namespace shufflescope {

class Workbench;

/// While presenting, B and the full stop pause the player and turn the window black. Any key or click brings the
/// picture back, and does nothing else.
void installBlankScreen(Workbench &workbench);

} // namespace shufflescope
