#pragma once

#include "core/engine/map/ring_buffer.h"
#include "core/engine/run_context.h"

namespace shufflescope {

/// Sorts the buffer's slots by partition, then by `order`, and returns those of each partition.
std::vector<std::span<const Slot>> sortBuffer(RingBuffer &buffer, const KeyOrder &order, RunContext &run, int map);

} // namespace shufflescope
