#pragma once

#include "core/findings/checked_run.h"

namespace shufflescope::checks {

/// What Hadoop takes from a comparator's result: the sign for a sort, and for grouping only whether it is 0.
inline int meaningOf(int result, CodePlace place)
{
    const int sign = (result > 0) - (result < 0);
    return place == CodePlace::Group ? sign * sign : sign;
}

/// Whether a against b and b against a say the same.
inline bool agreeBothWays(int forth, int back, CodePlace place)
{
    return meaningOf(forth, place) == meaningOf(-meaningOf(back, place), place);
}

/// Tries the comparator of `place` on every key of the sorted streams: against its copy, its neighbours and each of
/// `extremes`. Returns up to three keys on which it contradicts itself or fails, or else none.
std::vector<std::string> scanForContradiction(const CheckedRun &run, const ReducerInputs &inputs, CodePlace place,
                                              const std::vector<std::string> &extremes);

} // namespace shufflescope::checks
