#pragma once

class QWidget;

namespace shufflescope {

class Workbench;

/// Binds the player's keys, wherever the focus is. Two kinds of widget keep those that they need: one that is typed in,
/// and a control that the user reached with Tab, which then has a ring around it. Outside a presentation, lists and the
/// like also keep ↑, ↓ and Enter.
void installKeyboard(Workbench &workbench);

/// Whether, by those rules, the widget that has the focus keeps this key.
bool isLeftToFocus(const Workbench &workbench, int key);
/// False for null.
bool isTypedIn(const QWidget *widget);

} // namespace shufflescope
