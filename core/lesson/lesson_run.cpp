#include "core/lesson/lesson_run.h"

#include "core/job/validation.h"
#include "core/trace/project_tracing.h"

namespace shufflescope {
namespace {

LessonRun tryProject(const ProjectSpec &spec, const Cancellation &cancellation)
{
    const ProjectTrace traced = traceProject(Project(spec, cancellation), {.cancellation = cancellation});
    LessonRun run{.jobs = {}, .failure = traced.result.firstFailure()};
    for (const TraceAttempt &attempt : traced.jobs) {
        if (!attempt.trace)
            return {{}, attempt.passedLimit};
        run.jobs.push_back(attempt.trace);
    }
    if (run.jobs.empty() && !run.failure) {
        run.failure = Error(
            Error::Kind::JobFailed,
            Message("Project", "The program ended with status %1, and ran no job.").arg(traced.result.exitStatus));
    }
    return run;
}

} // namespace

qint64 LessonRun::total(Counter counter) const
{
    qint64 sum = 0;
    for (const auto &job : jobs)
        sum += job->steps.back().counters[counter];
    return sum;
}

LessonRun tryLessonJob(const Job &job, const Cancellation &cancellation)
{
    if (job.project) {
        validateJob(job);
        return tryProject(*job.project, cancellation);
    }
    const auto [trace, passedLimit] = tryToTrace(job, {.cancellation = cancellation});
    return trace ? LessonRun{{trace}, {}, trace->failure} : LessonRun{{}, passedLimit};
}

LessonRun runLessonJob(const Job &job, const Cancellation &cancellation)
{
    LessonRun run = tryLessonJob(job, cancellation);
    if (run.passedLimit) {
        throw Error(Error::Kind::BadJob,
                    Message("Lesson", "A lesson's job must be small enough to animate. %1").arg(*run.passedLimit));
    }
    if (run.jobs.empty())
        throw Error(*run.failure);
    return run;
}

} // namespace shufflescope
