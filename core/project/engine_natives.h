#pragma once

#include "core/java/natives/natives.h"

namespace shufflescope {

/// The natives of shufflescope.hadoop.Engine by which a driver submits a job. Their machine has a `Session *` as a
/// service, which is null if it only describes records.
java::Natives driverNatives();
/// Those by which a task reads and writes its records.
java::Natives taskNatives();
/// Those that do the same sooner, in a task that nobody watches.
java::Natives shortCutNatives();

} // namespace shufflescope
