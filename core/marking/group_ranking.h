#pragma once

// A reducer that writes only in cleanup() may have ranked the rows of all its groups by itself, as a top 3 does. Its
// ties then fall by the order of the groups, which a right answer need not share. But it may also just rely on the
// sort, and write the first three that came. Both write other lines when their groups are moved, so the two are told
// apart by giving the reducer chosen groups in chosen orders.

#include "core/marking/solution_runner.h"

namespace shufflescope::marking {

enum class GroupOrder {
    /// The solution relies on it.
    Counts,
    /// It only breaks ties.
    IsFree,
    /// It decides between some groups and not between others, and those may or may not be ties.
    IsUnclear,
};

/// Whether two outputs may be the same ranking with other rows of its ties: line by line, one of their numbers is the
/// same. A number that only counts the lines is no score, nor is one that never changes and has another after it.
bool haveSameScores(const QByteArrayList &lines, const QByteArrayList &others);

/// For a solution whose lines do not show it. `moving` names the jobs whose groups may move.
GroupOrder groupOrderOf(const SolutionRunner &runner, const Job &solution, const Reordering &moving);

} // namespace shufflescope::marking
