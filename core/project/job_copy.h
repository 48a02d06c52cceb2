#pragma once

// A job's code may read whatever its driver has left: static fields, cache files, the output of earlier jobs. And it
// may change all of that. So to run a job a second time, or in another way, takes a copy of the whole program as it
// stands. Nothing that is done to a copy reaches the original.

#include "core/project/project_job.h"

namespace shufflescope {

/// How a copy differs from its original.
struct JobChanges {
    /// Names and values in turn. Checks.java has those that make a task look for mistakes.
    QStringList settings = {};
    std::optional<int> reducers = {};
    std::optional<qint64> bufferBytes = {};
    /// The copy starts without the driver's static fields, as a task on a cluster does, and with this seed.
    std::optional<std::uint32_t> freshSeed = {};
    /// As ProjectOptions::notice.
    std::function<void(const Notice &)> notice = {};
};

/// One job with a program and files of its own. It prints nothing, and its tasks are always watched.
class JobCopy {
public:
    /// `job` is the code that ProjectOptions::observe was given, until jobEnded returns, or that of another copy.
    /// Its project must outlive this.
    explicit JobCopy(JobCode &job, const JobChanges &changes = {});

    [[nodiscard]] Session &session() { return m_session; }
    [[nodiscard]] ProjectJob &job() const { return m_session.job(); }
    /// Lets `work` run the job's tasks. If their code calls System.exit, this throws JobFailed.
    void run(const std::function<void(ProjectJob &job)> &work) const;
    /// Shows at most so many rows of a split, read by the job's input format and with no mapper. Throws JobFailed.
    void readRows(int map, qint64 most, const std::function<void(const ShownRow &row)> &show);

private:
    ProjectOptions m_options;
    Session m_session;
};

} // namespace shufflescope
