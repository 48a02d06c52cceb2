#pragma once

#include "core/marking/answer.h"
#include "core/marking/tie_reruns.h"

namespace shufflescope::marking {

/// What the order of ties does to one result of the solution, on one set of data.
struct TieEffects {
    /// It decides what is written, and not only where or the last digits of a sum.
    bool changeLines = false;
    /// One order shows in several lines or lists, so those that are each right in some order may be wrong together.
    bool linkLines = false;
    /// What a stretch writes depends on its own ties alone.
    bool stayInStretch = false;

    // The next six tell of the orders that were tried. They are set only if the lines show the order of their ties, so
    // that a search finds a rare order from them. A count of wins in a row, for example, does not show it. A
    // ranking has its count and its scores set in any case.

    /// A long series of shuffles brought no line that the Answer did not know in its place.
    bool areAllSeen = false;
    /// What was the same in all the orders, if enough were tried to rely on that.
    QByteArrayList fixedLines;
    /// As wordsOf gives them. A running total ends in the same sum, and a ranking names every row.
    QByteArrayList fixedWords;
    std::optional<qsizetype> fixedCount;
    /// As contentOf gives it.
    std::optional<QByteArrayList> fixedContent;
    /// Lines with the right scores, as haveSameScores reads them.
    std::optional<QByteArrayList> fixedScores;

    /// The outputs that were seen.
    std::vector<JobOutput> seen;
    /// How to run the solution so that any right order can be reached.
    Reordering reordering;
    /// The jobs whose order of groups is GroupOrder::IsUnclear, if any.
    std::set<int> unclearJobs;
};

/// Of the result with this index, whose `outputs` the reruns have collected. It runs the solution in further orders.
TieEffects effectsOf(const TieReruns &reruns, size_t result, const TurnedOutputs &outputs);

/// The same for lines that differ only in their order, and in that of what is within a line.
QByteArrayList contentOf(QByteArrayList lines);
/// The words and numbers of some lines, sorted. Long fractions are left out, since their last digits may differ.
QByteArrayList wordsOf(const QByteArrayList &lines);

} // namespace shufflescope::marking
