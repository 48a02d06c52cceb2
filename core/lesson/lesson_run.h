#pragma once

#include "core/base/cancellation.h"
#include "core/trace/trace.h"

#include <memory>

namespace shufflescope {

/// The recorded run of a job of rules, or of all the jobs that a project submits.
struct LessonRun {
    /// In their order, and none of them null. Empty if one is too large to animate.
    std::vector<std::shared_ptr<const Trace>> jobs;
    /// If one is too large, a sentence that names the limit which it passed.
    std::optional<Message> passedLimit = {};
    /// That of the first job that failed, or else that of the driver. A driver that runs no job has failed.
    std::optional<Error> failure = {};

    /// A counter over all jobs.
    [[nodiscard]] qint64 total(Counter counter) const;
};

/// Throws BadJob if the job cannot run at all, and BadInput and Cancelled.
LessonRun tryLessonJob(const Job &job, const Cancellation &cancellation);

/// For a job that the lesson itself gives. It throws BadJob too if there is nothing to animate.
LessonRun runLessonJob(const Job &job, const Cancellation &cancellation = {});

} // namespace shufflescope
