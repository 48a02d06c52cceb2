#pragma once

// The single checks behind findings.h. Each adds what it finds to Inquiry::findings.

#include "core/engine/key_probe.h"
#include "core/findings/findings.h"
#include "core/snippets/program.h"

namespace shufflescope::checks {

struct Inquiry {
    const Trace &trace;
    /// The trace holds only the job's first rows.
    bool isSample;
    const snippets::Program &program;
    KeyProbe &probe;
    const Cancellation &cancellation;
    Findings &findings;
};

/// For each record, a number that it shares with the records whose keys a comparator calls equal; -1 where that is
/// unknown, as everywhere under an inconsistent comparator.
using Classes = std::vector<int>;

/// The numbers rise in the comparator's order.
Classes checkSortComparator(const Inquiry &inquiry);
/// Requires a job with a grouping comparator.
Classes checkGroupingComparator(const Inquiry &inquiry);

void checkGroupsMeet(const Inquiry &inquiry, const Classes &groups);
void checkGroupsAreAdjacent(const Inquiry &inquiry, const Classes &groups, const Classes &ranks);
void checkCombiner(const Inquiry &inquiry);
void checkOverloads(const Inquiry &inquiry);
void checkKeyStorage(const Inquiry &inquiry);
void checkSavedValue(const Inquiry &inquiry);
void checkTextNumbers(const Inquiry &inquiry, const Classes &ranks);

} // namespace shufflescope::checks
