#include "core/lesson/marking.h"

#include "core/lesson/lesson_run.h"
#include "core/lesson/limits.h"
#include "core/lesson/output_match.h"

#include <algorithm>

namespace shufflescope {
namespace {

using Fault = std::optional<RunFault>;

/// The job on one of the task's two sets of data.
Job withData(Job job, const LessonTask &task, bool isSecond)
{
    if (job.project) {
        const ProjectSpec &given = *task.job.project;
        job.project->files = isSecond ? task.secondFiles : given.files;
        job.project->input = isSecond ? QString() : given.input;
        job.project->statics = task.solution.project->statics;
        job.project->args = task.solution.project->args;
        return job;
    }
    InputSpec data = task.job.input;
    if (isSecond) {
        data.files.clear();
        data.encoding.clear();
        data.text = task.secondData;
    }
    data.recordsPerMap = job.input.recordsPerMap;
    job.input = std::move(data);
    return job;
}

Fault forbiddenChange(const LessonTask &task, const Job &answer)
{
    if (answer.project.has_value() != task.job.project.has_value())
        return RunFault{Message("Lesson", "This is not the task's job. Reset the task.")};
    const Message reason =
        Message("Lesson", "Solve this task without changing %1. Undo that change, or reset the task.");
    for (const JobPart part : changedParts(task.job, answer)) {
        if (std::ranges::find(task.mayChange, part) == task.mayChange.end())
            return RunFault{reason.arg(nameOf(part))};
    }
    if (!answer.project || (task.mayChange.empty() && task.mayChangeFiles.isEmpty()))
        return {};
    for (const QString &file : changedFiles(*task.job.project, *answer.project)) {
        if (!task.mayChangeFiles.contains(file))
            return RunFault{reason.arg(file)};
    }
    return {};
}

Fault failureFault(const LessonRun &run)
{
    for (const auto &job : run.jobs) {
        if (job->failure)
            return RunFault{Message("Lesson", "The job fails."), job->lastStep(), -1, job->failure, job->placeInChain};
    }
    return run.failure ? RunFault{Message("Lesson", "The driver fails."), -1, -1, run.failure} : Fault();
}

/// Of a run that has succeeded.
Fault resultFault(const LessonTask &task, const LessonRun &run, const LessonRun &model, bool isSecond)
{
    if (Fault fault = outputFault(*run.jobs.back(), *model.jobs.back(), task.match)) {
        if (run.jobs.size() < model.jobs.size()) {
            const Message reason =
                Message("Lesson", "The driver stops after job %1, and a further job is needed. A job "
                                  "runs only when you call its waitForCompletion.");
            return RunFault{reason.arg(run.jobs.size())};
        }
        fault->placeInChain = run.jobs.back()->placeInChain;
        return fault;
    }
    for (const Counter counter : task.minimise) {
        if (Fault fault = counterFault(run, model, counter))
            return fault;
    }
    // No one can balance data that they have not seen.
    if (isSecond)
        return {};
    if (Fault fault = task.maxMaps > 0 ? mapCountFault(run, task.maxMaps) : Fault())
        return fault;
    return task.maxShare < 1 ? shareFault(run, model, task.maxShare) : Fault();
}

Fault faultOf(const LessonTask &task, const Job &answer, bool isSecond, const Cancellation &cancellation)
{
    Job solution = withData(task.solution, task, isSecond);
    solution.input = answer.input;
    const LessonRun model = runLessonJob(solution, cancellation);
    if (model.failure)
        throw Error(*model.failure);

    LessonRun run;
    try {
        run = tryLessonJob(answer, cancellation);
    } catch (const Error &error) {
        if (error.kind != Error::Kind::BadJob)
            throw;
        return RunFault{Message("Lesson", "The job cannot run."), -1, -1, error};
    }
    if (run.passedLimit)
        return RunFault{Message("Lesson", "The job is far larger than it needs to be. %1").arg(*run.passedLimit)};
    if (Fault fault = failureFault(run))
        return fault;

    Fault fault = resultFault(task, run, model, isSecond);
    if (fault && fault->step >= 0 && run.jobs.size() > 1)
        fault->reason = Message("Lesson", "Job %1: %2").arg(fault->placeInChain + 1).arg(fault->reason);
    return fault;
}

} // namespace

QString RunFault::text() const
{
    return error ? reason.text() + u'\n' + error->text() : reason.text();
}

TaskMark markTask(const LessonTask &task, const Job &answer, const Cancellation &cancellation)
{
    if (const Fault fault = forbiddenChange(task, answer))
        return {fault};
    for (const bool isSecond : {false, true}) {
        Job job = withData(answer, task, isSecond);
        if (const Fault fault = faultOf(task, job, isSecond, cancellation))
            return {fault, isSecond, std::move(job)};
    }
    return {};
}

} // namespace shufflescope
