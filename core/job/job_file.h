#pragma once

#include "core/job/job.h"

class QIODevice;

namespace shufflescope {

/// Reads and validates a job file. Throws BadJob with the file and line. The Java is not compiled here.
Job loadJob(const QString &path);

/// The same for text. `path` names the file in errors and anchors its relative input files.
Job parseJob(const QByteArray &toml, const QString &path);

/// The same two for the window, which must open whatever it showed: the job's parts need not fit together, and the
/// file may be far larger than a job file. findJobProblem says what is wrong with the result.
Job loadDraft(const QString &path);
Job parseDraft(const QByteArray &toml, const QString &path);

/// Whether the content is a job file rather than data, whatever its name, and even if the job has mistakes.
bool isJobFile(QIODevice &content);

/// The files and folders that a job names: its input or, for a project, its sources and what is bound.
QStringList pathsReadBy(const Job &job);

/// The files and folders of its assignment's hidden data.
QStringList hiddenPathsOf(const Job &job);
/// Those of all its data, hidden or not, without a project's sources.
QStringList dataPathsOf(const Job &job);

/// The text that parseDraft reads back as an equal job, for a file at `path`.
QByteArray jobToToml(const Job &job, const QString &path);

/// Writes the whole file or leaves the old one. The job need not be valid. Throws Storage.
/// Input that is bundled with the program, which has no path that another program could follow, is stored as the job's
/// own text. Text too large for a job file goes to a file beside it, whose path is returned if that file is new.
QString saveJob(const Job &job, const QString &path);

/// The line of the job file at `path` that holds a line of a place's Java; 0 if that cannot be told.
qint64 lineInJobFile(const QString &path, CodePlace place, qint64 javaLine);

} // namespace shufflescope
