#pragma once

#include "core/debugger/debugger.h"

namespace shufflescope {

class Workbench;

/// Adds the Debug button, with its key D.
void installDebugger(Workbench &workbench);

/// Shows the debugger at a step of the player's trace, and at a place: `openDebugger(workbench, {step})`.
/// It does nothing while results are withheld.
void openDebugger(Workbench &workbench, const debugger::Target &target);

} // namespace shufflescope
