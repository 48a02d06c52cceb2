#pragma once

#include "core/engine/observer.h"
#include "core/engine/segment/segment_store.h"

#include <memory>

namespace shufflescope {

/// Hadoop's merge: a binary min-heap of the inputs, on their current keys. Its shape settles the order of ties.
/// It works only when asked for a block, and stops once that holds `blockBytes`; with 1, it goes record by record.
std::unique_ptr<RecordStream> mergeStreams(std::vector<std::unique_ptr<RecordStream>> inputs, const KeyOrder &order,
                                           size_t blockBytes, Observer *observer = nullptr);

/// The same for segments of one store.
std::unique_ptr<RecordStream> mergeSegments(const SegmentStore &store, std::span<const Segment> segments,
                                            const KeyOrder &order);

} // namespace shufflescope
