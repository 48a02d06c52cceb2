#pragma once

#include "core/base/cancellation.h"
#include "core/trace/trace.h"

namespace shufflescope {

/// Something in a run that is probably not what its author meant. docs/findings.md describes each kind.
struct Finding {
    enum class Kind {
        InconsistentComparator,
        GroupSplitAcrossReducers,
        GroupNotAdjacent,
        CombinerChangesResult,
        MethodNeverCalled,
        NumbersSortedAsText,
        SavedValueOverwritten,
        KeyNotStoredAsWritten,
    };

    Kind kind = Kind::InconsistentComparator;
    /// What was seen, with the actual keys; what follows from it; and how to mend it.
    Message evidence;
    Message consequence;
    Message mend;
    /// The records that show it, and the step of the trace at which it is seen best.
    std::vector<RecordId> records;
    int step = 0;
    /// The part of the job to change, and the line of its Java if one is known.
    CodePlace place = CodePlace::Sort;
    int javaLine = 0;
};

/// "inconsistent-comparator"
QString idOf(Finding::Kind kind);
Message titleOf(Finding::Kind kind);

struct Findings {
    std::vector<Finding> list;
    /// What was left unexamined: the rows beyond a sample, or the rest of a comparator that threw or was too slow.
    std::vector<Message> notes;
    /// What the records and steps refer to. Null if not even a sample could be traced.
    std::shared_ptr<const Trace> trace;
};

/// Examines the trace of a whole job, also one that ends in a failure. Throws Error, but never JobFailed.
Findings findingsOf(std::shared_ptr<const Trace> trace, const Cancellation &cancellation = {});

/// Examines a job that is too large to trace whole, on the rows that traceFirstRows takes. Throws as findingsOf does.
Findings findingsOfFirstRows(const Job &job, const Cancellation &cancellation = {});

} // namespace shufflescope
