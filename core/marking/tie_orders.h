#pragma once

// Hadoop gives no order to records whose keys tie, so a right answer may see them in any. What that does to the output
// depends on the reducer: lines change places, another of two best rows is written, or every line of a running total
// is another one. Rather than guess, the solution is run again with its ties in orders that we choose.

#include "core/engine/run.h"
#include "core/marking/record_words.h"

#include <QByteArrayList>

#include <functional>
#include <set>

namespace shufflescope::marking {

/// For each place of a tie, the index of the item that stands there.
using Arrangement = std::vector<int>;

/// A stretch is the part of a reducer's input that no tie reaches out of: nearly always one group. They are numbered
/// through the job. A reducer's setup() and cleanup() each count as a stretch without records.
constexpr int noStretch = -1;

/// Records that follow each other and whose keys tie, and which are not all the same.
struct Tie {
    enum class Kind { InReducer, InCombiner, OfGroups };

    Kind kind = Kind::InReducer;
    /// Its place among the program's jobs.
    int job = 0;
    /// Only a tie in a reducer has one.
    int stretch = noStretch;
    /// So many records of the stretch come before it.
    int offset = 0;
    /// The different records, key and value, sorted by their bytes. For OfGroups they are a reducer's whole groups, in
    /// the order of the sort.
    QByteArrayList items = {};
    /// An item that is there twice has two places.
    Arrangement ascending = {};
    /// The same for the same items of the same job, in every run.
    quint64 id = 0;
};

/// Must give each item as many places as it has in `ascending`, except that groups may be left out.
using Arranger = std::function<Arrangement(const Tie &)>;

/// Ascending, and then turned by so many places.
Arranger turnedBy(int places);
Arranger descending();
Arranger shuffled(int seed);
/// Sorted by one field, up or down. No shuffle comes near these orders, and yet students choose them.
constexpr int commonTieBreaks = 2 * guessedFields;
Arranger commonTieBreak(int number);

/// How a run differs from an ordinary one.
struct Reordering {
    enum class Repeat { No, InItsGroup, AsOwnGroups };

    Arranger arrange = turnedBy(0);
    /// In these jobs a reducer's groups are a tie too.
    std::set<int> jobsWithFreeGroups = {};
    /// There each record is also made a group of its own, so that the rows of two groups can take turns.
    bool splitsFreeGroups = false;
    /// The ties of a combiner depend on the spills. Without it, a reducer's ties can take any order.
    bool skipsCombiners = false;
    /// The reducers of the job `repeatingJob` get every record twice.
    Repeat repeat = Repeat::No;
    int repeatingJob = 0;
};

/// When a record was written.
struct LineOrigin {
    /// The number of the reduce call among all of the job's.
    int call = 0;
    int stretch = 0;
    /// So many records of the stretch had been read, and no later one can have changed it.
    int recordsRead = 0;
};

/// What was seen of one job.
struct TieLog {
    /// The most records of any tie.
    qsizetype longestTie = 0;
    /// The most groups of any reducer.
    int mostGroups = 0;
    std::vector<LineOrigin> origins;
    bool writesInReduce = false;
    /// A map with several rows wrote something, but nothing before its last row.
    bool mapHoldsRecords = false;

    /// All is written in cleanup(), so the reducer may have ranked the rows of all its groups by itself.
    [[nodiscard]] bool writesOnlyAtEnd() const { return !origins.empty() && !writesInReduce; }
};

/// As runJob, for the program's job number `job`. It holds a reducer's records in memory.
RunSummary runReordered(JobCode &code, const RunOptions &options, const Reordering &reordering, int job, TieLog &log);

} // namespace shufflescope::marking
