#pragma once

// A map that keeps only its best rows has broken their ties before any shuffle, by the order of its input. So the
// solution is run with the rows in other orders. But a task may also rely on that order, as "the first visit of each
// user" does, and so such runs can only leave a verdict to the teacher.

#include "core/marking/answer_key.h"

namespace shufflescope::marking {

/// Whether a map holds its records back until its last row, or emits more or fewer if the rows come backwards.
bool mapsMayChooseRows(const SolutionRunner &runner, const KeyedData &data);

/// Whether the order of the maps' input changes the answer number `answer`, and `output` may be one of its forms.
bool mayBeOtherChoiceOfMaps(const SolutionRunner &runner, const KeyedData &data, size_t answer, const MatchRules &rules,
                            const JobOutput &output);

} // namespace shufflescope::marking
