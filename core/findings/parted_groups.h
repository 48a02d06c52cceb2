#pragma once

#include "core/findings/checked_run.h"

namespace shufflescope::checks {

/// Two reduce calls of one reducer that are for the same group. Calls count from 0.
struct RepeatedCall {
    int reducer = 0;
    qint64 earlier = 0;
    qint64 later = 0;
};

/// Examples of each way in which a group can come apart.
struct PartedGroups {
    /// For a few of the groups that several reducers get, a key of each.
    std::vector<std::string> splitKeys;
    std::optional<RepeatedCall> repeated;
    /// If a parted group may have gone unseen, the size of the sample within which none did.
    std::optional<size_t> sampleSize;
};

/// Those of the key that the grouping comparator reads.
QStringList groupFieldNames(const CheckedRun &run);

/// Requires a consistent comparator to form the groups. Throws JobFailed if that fails.
PartedGroups findPartedGroups(const CheckedRun &run, const ReducerInputs &inputs);

} // namespace shufflescope::checks
