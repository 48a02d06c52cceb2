#pragma once

// How a task stands after some of its events: what a picture of that moment shows.

#include "core/trace/trace.h"

namespace shufflescope {

/// The part of the ring that map() is writing to.
struct FillingState {
    /// The spill that these records will become; -1 until the first is stored.
    int spill = -1;
    int stored = 0;
};

/// The part of the ring that is being sorted and written.
struct DrainingState {
    int spill = -1;
    int swaps = 0;
    /// The slots at which quicksort's two cursors stand; -1 for one that has not set out.
    int leftCursor = -1;
    int rightCursor = -1;
    bool isSorted = false;
    /// How many of the sorted records have left, and the partition of the last.
    int drained = 0;
    int partition = -1;
};

/// The merge that began last.
struct MergingState {
    int merge = -1;
    int taken = 0;
    /// For each input.
    std::vector<int> takenOf = {};
    /// The inputs that have records left. The children of entry i are 2i + 1 and 2i + 2.
    std::vector<int> heap = {};
    bool hasEnded = false;
};

struct MappingState {
    /// The line that map() is on.
    int line = -1;
    int linesRead = 0;
    /// Emitted, and not yet in the buffer.
    RecordId inHand = -1;
    bool isPlaced = false;
};

struct ReducingState {
    int fetched = 0;
    /// For each pair of neighbours that has been compared, whether a new group starts at the second.
    std::vector<bool> cuts = {};
    /// The call that began last, and the record that its key object holds.
    int call = -1;
    int valuesRead = 0;
    RecordId held = -1;
};

struct TaskState {
    /// Its last step so far; -1 if it has not begun.
    int step = -1;
    bool hasEnded = false;
    MappingState mapping = {};
    FillingState filling = {};
    DrainingState draining = {};
    int spillsDone = 0;
    /// The combiner's last call. Calls are numbered in order, so all up to this one have ended.
    int combined = -1;
    MergingState merging = {};
    ReducingState reducing = {};
};

/// The state of a step's own task, just after it.
TaskState stateAfter(const Trace &trace, int step);
TaskState stateAtTick(const Trace &trace, Timeline timeline, int tick);

} // namespace shufflescope
