#pragma once

#include "core/project/chosen_job.h"
#include "core/rules/run_job.h"
#include "core/storage/destination.h"

namespace shufflescope {

enum class ExportFormat { Parts, Counters, Stages, Csv, Xlsx, Json, Hadoop };

/// Parts and Hadoop make a folder; the others a file.
bool makesFolder(ExportFormat format);

/// Writes a job's result, or its Hadoop project, whole or not at all. Throws Error.
/// The job is run anew with `options`, less their `result` and `observer`, and the result is streamed.
/// The notes returned tell what the input's reader skipped, what the format changed, and what a project still needs.
std::vector<Message> exportJob(const Job &job, ExportFormat format, const Destination &destination,
                               JobOptions options = {});

/// The same for one job of a project. Except for the Hadoop project, the program is run anew with `options`.
std::vector<Message> exportProject(const Project &project, JobChoice choice, ExportFormat format,
                                   const Destination &destination, ProjectOptions options = {});

} // namespace shufflescope
