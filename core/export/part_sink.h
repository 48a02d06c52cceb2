#pragma once

#include "core/engine/run.h"
#include "core/storage/output_file.h"

namespace shufflescope {

/// Writes each reducer's lines to its part-r-NNNNN in a folder that exists. A failed write throws Storage.
std::unique_ptr<ResultSink> partSink(const OutputPath &folder);

} // namespace shufflescope
