#pragma once

// Before any student is marked, the solution is run with its ties in several orders. Mostly that shows that lines only
// change places, and the Answer made of those runs is then the whole truth. Where ties change the text of lines, the
// survey notes what stays the same and how far a tie reaches, for the search of tie_search.h.

#include "core/marking/tie_effects.h"

namespace shufflescope::marking {

struct SurveyedResult {
    TurnedOutputs outputs;
    TieEffects effects;
};

/// `plain` is what the solution writes in an ordinary run. There is an entry for each.
std::vector<SurveyedResult> surveyTies(const SolutionRunner &runner, const Job &solution,
                                       const std::vector<JobOutput> &plain);

} // namespace shufflescope::marking
