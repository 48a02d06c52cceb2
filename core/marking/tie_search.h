#pragma once

// Where the order of ties decides the text of lines, an output is right if the solution writes it in some one order.
// There are too many orders to try in advance, so that order is sought for each student. Mostly each group's lines
// depend on its own ties alone. Every group then has a seeker of its own, and one run of the solution serves them all.
// Otherwise one seeker has all the ties. The runs are counted, not timed, so a mark is the same on every machine.

#include "core/marking/answer_key.h"

namespace shufflescope::marking {

/// Whether searchTieOrders() could come to another verdict than the Answer has, which found `difference` or none.
bool needsTieSearch(const KeyedData &data, size_t answer, const JobOutput &output,
                    const std::optional<Difference> &difference);

/// The verdict on an output that is held against the answer number `answer`. Throws Storage and Cancelled.
std::optional<Difference> searchTieOrders(const SolutionRunner &runner, const KeyedData &data, size_t answer,
                                          const MatchRules &rules, const JobOutput &output);

} // namespace shufflescope::marking
