#pragma once

// An assignment need not say whether the number of reducers is free, or which order the output must have. That is then
// told from the solution: from its settings, and from what it does with more reducers or with every record twice.

#include "core/marking/answer_key.h"

namespace shufflescope::marking {

/// For the result number `index` of `first`, which is the solution's run on the first data of `key`.
/// `joinsRecords` says that the result has fewer lines than records on some of the data.
MatchRules matchRulesFor(const SolutionRunner &runner, const AnswerKey &key, const RunOutput &first, size_t index,
                         bool joinsRecords);

} // namespace shufflescope::marking
