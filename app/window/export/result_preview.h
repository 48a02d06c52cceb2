#pragma once

#include "core/export/export.h"

namespace shufflescope {

class Runner;

/// A few lines that show what an export will hold, from the run of `job` that the window has. It may be empty.
QString previewOf(ExportFormat format, const Job &job, const Runner &runner);

} // namespace shufflescope
