#pragma once

namespace shufflescope {

class Workbench;

/// Binds the player's keys, wherever the focus is. Two kinds of widget keep those that they need: one that is typed in,
/// and a control that the user reached with Tab, which then has a ring around it.
void installKeyboard(Workbench &workbench);

} // namespace shufflescope
