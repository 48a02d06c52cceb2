#pragma once

#include "core/base/cancellation.h"
#include "core/lesson/lesson.h"

namespace shufflescope {

/// What is wrong with a run, and a step and a record of it that show so; -1 if none do.
struct RunFault {
    Message reason;
    int step = -1;
    RecordId record = -1;
    /// Why the job could not run, or failed.
    std::optional<Error> error = {};
    /// Which of a project's jobs the step is in, from 0.
    int placeInChain = 0;

    /// The reason and the error, in the language now installed.
    [[nodiscard]] QString text() const;
};

struct TaskMark {
    /// None if the task is passed.
    std::optional<RunFault> fault = {};
    /// The answer is right on the lesson's data, and wrong on the second set.
    bool onSecondData = false;
    /// The answer with the data that it failed on. The fault's step and record are of this job's run.
    Job job = {};
};

/// Runs the student's job and the solution on the lesson's data and on the second set, and compares what they give.
/// Of a project, that is the output of its last job, however many it has.
/// Whatever data the student's job holds is not used. Throws if the data or the solution is at fault, or if cancelled.
TaskMark markTask(const LessonTask &task, const Job &answer, const Cancellation &cancellation = {});

} // namespace shufflescope
