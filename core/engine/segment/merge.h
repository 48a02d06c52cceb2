#pragma once

#include "core/engine/order/key_order.h"
#include "core/engine/segment/record_stream.h"

#include <memory>

namespace shufflescope {

/// Hadoop's merge: a binary min-heap of the inputs, on their current keys. Its shape settles the order of ties.
/// It works only when asked for a block, and stops once that holds `blockBytes`; with 1, it goes record by record.
std::unique_ptr<RecordStream> mergeStreams(std::vector<std::unique_ptr<RecordStream>> inputs, const KeyOrder &order,
                                           size_t blockBytes, Observer *observer = nullptr);

} // namespace shufflescope
