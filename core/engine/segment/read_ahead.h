#pragma once

#include "core/engine/cores.h"
#include "core/engine/segment/record_stream.h"

namespace shufflescope {

/// The same records. As soon as a core is idle, `source` runs on it, some blocks ahead of the reader.
std::unique_ptr<RecordStream> readAhead(std::unique_ptr<RecordStream> source, Cores &cores);

} // namespace shufflescope
