#pragma once

#include "core/base/cancellation.h"
#include "core/engine/job_code.h"
#include "core/job/job.h"

#include <memory>

namespace shufflescope {

/// A job's comparators and partitioner, to try on single records outside a run. Calls throw JobFailed as a run would.
class KeyProbe {
public:
    virtual ~KeyProbe() = default;
    virtual Verdict sort(Bytes a, Bytes b) = 0;
    /// By the grouping comparator, or the sort comparator if there is none.
    virtual Verdict group(Bytes a, Bytes b) = 0;
    virtual Placement place(RecordView record) = 0;
};

/// `splitPoints` are those that a run reported to its observer. Throws BadJob.
std::unique_ptr<KeyProbe> probeKeys(const Job &job, std::span<const std::string> splitPoints,
                                    const Cancellation &cancellation = {});

} // namespace shufflescope
