#pragma once

#include "core/engine/observer.h"
#include "core/engine/segment/segment_store.h"

namespace shufflescope {

/// Merges sorted segments into one sorted stream, as Hadoop's Merger does. It gives one record at a time, and
/// compares only when the next is asked for. The store, the order and the observer must outlive the stream.
std::unique_ptr<RecordStream> mergePlainly(const SegmentStore &store, std::span<const Segment> segments,
                                           const KeyOrder &order, Observer &observer);

} // namespace shufflescope
