#pragma once

// Hadoop gives no order to records whose keys tie, so a right answer may see them in any. What that does to the output
// depends on the reducer: lines change places, another of two best rows is written, or a list within a line is in
// another order. Rather than guess, the solution is run again with its ties in other orders.

#include "core/engine/run.h"

#include <QByteArrayList>

namespace shufflescope::marking {

/// What was seen of one job.
struct TieLog {
    /// The most records in a row that tie and are not all the same.
    qsizetype longestTie = 0;
    /// For each record that was written, the number of its reduce call among all of the job's.
    std::vector<int> callOfLine;
    bool writesInReduce = false;

    /// All is written in cleanup(), so the reducer may have ranked the rows of all its groups by itself.
    [[nodiscard]] bool writesOnlyAtEnd() const { return !callOfLine.empty() && !writesInReduce; }
};

constexpr int tiesDescending = -1;

struct TieOrder {
    int turn = 0;
    /// The turn is the seed of a shuffle.
    bool shuffles = false;
    /// A reducer gets its groups in another order too: descending, or else shuffled.
    bool movesGroups = false;
};

/// As runJob, but reducers and combiners get each run of ties sorted by its bytes and then turned by `turn` places, or
/// else descending. It holds a reducer's records in memory.
RunSummary runWithTiesTurned(JobCode &code, const RunOptions &options, TieOrder order, TieLog &log);

/// Whether two outputs may be the same ranking with other rows of its ties: line by line, one of their numbers is the
/// same. A number that only counts the lines is no score, nor is one that never changes and has another after it.
bool haveSameScores(const QByteArrayList &lines, const QByteArrayList &others);

} // namespace shufflescope::marking
