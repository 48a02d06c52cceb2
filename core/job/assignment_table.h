#pragma once

// The [assignment] table of a job file, with its [assignment.hidden.NAME] tables.

#include "core/job/comments.h"
#include "core/job/toml_value.h"
#include "core/job/validation.h"

namespace shufflescope {

/// `root` is the whole file. Throws BadJob.
std::optional<AssignmentSpec> readAssignment(const TomlValue &root);

/// The first way in which the job's assignment does not fit the job. It reads no file.
std::optional<JobProblem> findAssignmentProblem(const Job &job);

/// All its tables in a file at `path`.
QString assignmentTables(const AssignmentSpec &assignment, const QString &path, CommentWriter &comments);

} // namespace shufflescope
