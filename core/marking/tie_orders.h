#pragma once

// Hadoop gives no order to records whose keys tie, so a right answer may see them in any. What that does to the output
// depends on the reducer: lines change places, another of two best rows is written, or a list within a line is in
// another order. Rather than guess, the solution is run again with its ties in other orders.

#include "core/engine/run.h"

namespace shufflescope::marking {

/// What was seen of one job.
struct TieLog {
    /// The most records in a row that tie and are not all the same.
    qsizetype longestTie = 0;
    /// For each record that was written, the number of its reduce call among all of the job's.
    std::vector<int> callOfLine;
};

constexpr int tiesDescending = -1;

/// As runJob, but reducers and combiners get each run of ties sorted by its bytes and then turned by `turn` places, or
/// else descending. It holds a reducer's records in memory.
RunSummary runWithTiesTurned(JobCode &code, const RunOptions &options, int turn, TieLog &log);

} // namespace shufflescope::marking
