#pragma once

#include "app/cli/call.h"

namespace shufflescope::cli {

// Each declares its options, calls parse() and does its work. To fail it throws Error or UsageError.
void runCommand(Call &call);
void checkCommand(Call &call);
void exportCommand(Call &call);
void markCommand(Call &call);
/// These two run under a QGuiApplication, which needs no display.
void renderCommand(Call &call);
void worksheetCommand(Call &call);

} // namespace shufflescope::cli
