#pragma once

#include "core/marking/answer_key.h"

namespace shufflescope::marking {

/// How one job or driver of a submission did on all the data.
struct Attempt {
    /// How far it came on the data where it failed, from worst to best.
    enum class Outcome { NoProgram, NoJob, NotCompiled, Failed, Wrong, Unsettled, Passed };

    Outcome outcome = Outcome::NoProgram;
    /// An index into AnswerKey::data: where it failed or, if it passed, 0.
    size_t data = 0;
    /// With that data, so that it runs the same way in the window. None if there is nothing to open.
    std::optional<Job> job = {};
    Difference difference = {};
    std::optional<Error> error = {};
    /// The program's job that failed or has the difference, from 0.
    int placeInChain = 0;
    /// It passed a limit, and would do so again.
    bool wasStopped = false;
    /// It passed, but then its driver ran out of arguments. With more, it may run a further job.
    bool lacksArguments = false;

    [[nodiscard]] bool isBetterThan(const Attempt &other) const;
};

/// `job` has no data. `project` has its sources, and is null for a job of rules. Throws Storage and Cancelled.
Attempt attemptWith(const Job &job, Project *project, const AnswerKey &key, const Cancellation &cancellation);

} // namespace shufflescope::marking
