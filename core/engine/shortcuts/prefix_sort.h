#pragma once

#include "core/base/cancellation.h"
#include "core/engine/job_code.h"
#include "core/engine/shortcuts/cores.h"
#include "core/engine/shortcuts/prefixed_entry.h"

namespace shufflescope {

/// What a sort may use.
struct SortMeans {
    const KeyOrder &order;
    const Cancellation &cancellation;
    /// As ShortCutPlan::ForOrder::asksFreely.
    bool asksFreely = false;
    /// If set, ranges go to its idle cores.
    Cores *cores = nullptr;
    /// Gives another thread an order of its own. It is needed with `cores`, unless the sort asks freely.
    std::function<std::unique_ptr<TaskCode>()> newCode = {};
};

/// Leaves the records in the order that quickSort would. Unless it asks freely, it also asks the comparator just what
/// quickSort would ask, less what the prefixes tell. No prefix may be a refused one.
void sortByPrefix(std::span<PrefixedEntry> entries, const char *records, const SortMeans &means);

} // namespace shufflescope
