#pragma once

#include "core/engine/map/map_output.h"

namespace shufflescope {

/// Fetches a reducer's segment from every map and merges them in one pass, shortest first. It adds their lengths to
/// `shuffledBytes`. `order` must outlive the stream.
std::unique_ptr<RecordStream> shuffle(RunContext &run, std::span<const MapResult> maps, int reducer,
                                      const KeyOrder &order, qint64 &shuffledBytes);

} // namespace shufflescope
