#pragma once

// The parts of the job reader that a lesson's file shares.

#include "core/job/job.h"
#include "core/job/toml_value.h"

namespace shufflescope {

/// The bytes of a job file. Throws BadJob if it cannot be read.
QByteArray readJobFile(const QString &path);

/// The job with each of its tables that `tables` has, such as [sort], replaced whole. Throws BadJob, with the line, if
/// the result is not valid or `tables` has any key but these and `otherKeys`. A project changes setting by setting.
Job withTables(Job job, const TomlValue &tables, const QStringList &otherKeys = {});

} // namespace shufflescope
