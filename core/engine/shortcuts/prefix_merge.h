#pragma once

#include "core/engine/job_code.h"
#include "core/engine/segment/segment_store.h"

namespace shufflescope {

/// Gives the records that mergePlainly would, but compares by prefixes where it can. It works only when asked for a
/// block, and stops once that holds `blockBytes`; with 1, it goes record by record.
std::unique_ptr<RecordStream> mergeByPrefix(const SegmentStore &store, std::span<const Segment> segments,
                                            const KeyOrder &order, size_t blockBytes = streamBlockBytes);

/// The same as merging each list of segments, and then merging the results. This is how a reducer does the last merges
/// of the maps together with its own.
std::unique_ptr<RecordStream>
mergeMergesByPrefix(const SegmentStore &store, std::span<const std::span<const Segment>> lists, const KeyOrder &order);

} // namespace shufflescope
