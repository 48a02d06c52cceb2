#pragma once

#include "core/export/hadoop/sources.h"

namespace shufflescope::hadoop {

/// Adds the mapper, the reducer and any combiner. Each holds the job's statements, beside the emit or write they call.
/// The mapper takes Text if `readsPlainLines`, else a Row.
void addTasks(Sources &sources, bool readsPlainLines);

} // namespace shufflescope::hadoop
