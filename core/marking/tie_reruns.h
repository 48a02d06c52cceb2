#pragma once

#include "core/marking/solution_runner.h"

namespace shufflescope::marking {

constexpr qint64 mostTurns = 200;
constexpr int turnsWithoutNews = 40;

/// How the solution has been run with its ties in other orders, and what that has shown of all its results together.
struct TieReruns {
    const SolutionRunner &runner;
    const Job &solution;
    /// What it writes in an ordinary run.
    const std::vector<JobOutput> &plain;

    Reordering reordering = {};
    /// As in TieEffects.
    std::set<int> unclearJobs = {};
    /// How many orders one series of reruns can afford.
    int turns = 0;
    bool changesLines = false;
    /// The ties do more than to reorder a list within a line.
    bool changesContent = false;
    /// Enough orders were tried to rely on what stayed the same in all.
    bool isThorough = true;
    /// The shuffles ceased to bring new lines.
    bool areAllSeen = false;

    /// It has no results if they cannot be held against the plain ones.
    [[nodiscard]] ReorderedOutput runWith(Arranger arrange) const
    {
        Reordering arranged = reordering;
        arranged.arrange = std::move(arrange);
        ReorderedOutput output = runner.run(solution, arranged);
        if (output.results.size() != plain.size())
            output.results.clear();
        return output;
    }
};

} // namespace shufflescope::marking
