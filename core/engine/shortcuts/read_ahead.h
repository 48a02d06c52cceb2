#pragma once

#include "core/engine/segment/record_stream.h"
#include "core/engine/shortcuts/cores.h"

namespace shufflescope {

/// The same records. As soon as a core is idle, `source` runs on it, some blocks ahead of the reader.
/// So one core merges while another reduces. Hadoop does the one after the other.
std::unique_ptr<RecordStream> readAhead(std::unique_ptr<RecordStream> source, Cores &cores);

} // namespace shufflescope
