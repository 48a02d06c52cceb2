#pragma once

#include "core/inspection/record_bytes.h"

namespace shufflescope::inspection {

/// None if readFields takes all the bytes as they were meant.
std::optional<Parting> partingOf(const PartBytes &part);

} // namespace shufflescope::inspection
