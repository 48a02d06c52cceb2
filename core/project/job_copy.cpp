#include "core/project/job_copy.h"

#include "core/project/java_calls.h"

namespace shufflescope {
namespace {

const Session &sessionOf(JobCode &job)
{
    return dynamic_cast<ProjectJob &>(job).session();
}

ProjectOptions optionsOfCopy(const ProjectOptions &original, const JobChanges &changes)
{
    return {.cancellation = original.cancellation,
            .askForPath = original.askForPath,
            .notice = changes.notice,
            .seed = changes.freshSeed.value_or(original.seed),
            .limits = original.limits};
}

} // namespace

JobCopy::JobCopy(JobCode &job, const JobChanges &changes)
    : m_options(optionsOfCopy(sessionOf(job).options(), changes)), m_session(sessionOf(job).project(), m_options)
{
    m_session.continueFrom(dynamic_cast<ProjectJob &>(job), changes);
}

void JobCopy::run(const std::function<void(ProjectJob &job)> &work) const
{
    try {
        work(job());
    } catch (const java::Exit &exit) {
        throw errorFor(exit);
    }
}

} // namespace shufflescope
