#pragma once

#include "core/engine/shortcuts/fast_run.h"
#include "core/engine/shortcuts/spill_thread.h"

namespace shufflescope {

/// Gives the output that runMapTask would. Its last spill may still be under way when this returns, so `output` is
/// complete only after spillThread.wait().
void runFastMapTask(FastRun &fast, int map, SpillThread &spillThread, MapOutput &output);

} // namespace shufflescope
