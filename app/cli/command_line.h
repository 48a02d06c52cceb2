#pragma once

namespace shufflescope::cli {

/// The whole of shufflescope-cli: it makes the application, runs the command named and returns the exit status.
int runCommandLine(int &argc, char **argv);

} // namespace shufflescope::cli
