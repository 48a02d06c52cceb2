#pragma once

namespace shufflescope {

/// The whole of shufflescope: it makes the application, shows the window until it closes and returns the exit status.
int runWindow(int &argc, char **argv);

} // namespace shufflescope
