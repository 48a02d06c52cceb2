#pragma once

#include "core/job/job.h"

namespace shufflescope {

/// Reads and validates a job file. Throws BadJob with the file and line. The Java is not compiled here.
Job loadJob(const QString &path);

/// The same for text. `path` names the file in errors and anchors its relative input files.
Job parseJob(const QByteArray &toml, const QString &path);

/// The text that parseJob reads back as an equal job, for a file at `path`.
QByteArray jobToToml(const Job &job, const QString &path);

/// Writes the whole file or leaves the old one. Input that is bundled with the program, which has no path that another
/// program could follow, is stored as the job's own text. Throws Storage.
void saveJob(const Job &job, const QString &path);

/// The line of the job file at `path` that holds a line of a place's Java; 0 if that cannot be told.
qint64 lineInJobFile(const QString &path, CodePlace place, qint64 javaLine);

} // namespace shufflescope
