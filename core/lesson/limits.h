#pragma once

#include "core/lesson/lesson_run.h"
#include "core/lesson/marking.h"

namespace shufflescope {

/// A counter that, over all jobs, is above the model's.
std::optional<RunFault> counterFault(const LessonRun &run, const LessonRun &model, Counter counter);

/// A ReduceTask of any job that gets more than `maxShare` of the records. For a project, those are the records that
/// reach reduce in the model's largest job, so a small last job may have one ReduceTask, and extra records gain
/// nothing.
std::optional<RunFault> shareFault(const LessonRun &run, const LessonRun &model, double maxShare);

/// A job with more than `maxMaps` MapTasks.
std::optional<RunFault> mapCountFault(const LessonRun &run, int maxMaps);

} // namespace shufflescope
