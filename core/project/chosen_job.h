#pragma once

#include "core/project/project_run.h"

namespace shufflescope {

/// Which of a program's jobs is meant, counted from 0. Unset: the last, whose output is the program's result.
using JobChoice = std::optional<int>;

/// The index of that job in `result.jobs`, whether or not it failed. With no choice, a job that failed comes before
/// the last. Throws the program's failure, or JobFailed, if it did not run that job.
int indexOfJob(const ProjectResult &result, JobChoice choice);

/// That job, which has succeeded. With no choice, so must all else have. Throws the failure otherwise.
const JobResult &succeededJob(const ProjectResult &result, JobChoice choice);

/// The user's files and folders that a run of the project is known to read, and that nothing may be written over.
/// It names the .java files and not their folders, since a new file there does no harm.
QStringList filesReadBy(const Project &project);

/// Throws Storage if `path` is, or holds, one of the files that the program took while it ran.
void requireUnread(const QString &path, const ProjectResult &result);

} // namespace shufflescope
