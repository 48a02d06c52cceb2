#pragma once

#include "core/job/job.h"

namespace shufflescope {

constexpr qint64 maxJobFileBytes = 16 << 20;
constexpr qint64 maxJavaBytes = 64 << 10;
/// Hadoop's own bound: its buffer is one Java array.
constexpr qint64 maxBufferBytes = qint64(2047) << 20;

/// What is wrong with a job, and with which setting of its file.
struct JobProblem {
    Message message;
    /// "sort.by"
    QString setting;
    /// The item of that list, or -1.
    int item = -1;
};

/// The first way in which the job's parts don't fit together, such as a rule on a field that the key lacks.
/// It reads no input and compiles no Java.
std::optional<JobProblem> findJobProblem(const Job &job);

/// Throws that problem as BadJob.
void validateJob(const Job &job);

/// Whether a column can fill a field without map code: a number widens as it does in Java.
bool widensTo(ScalarType column, ScalarType field);

/// The table of a job file that holds the Java of a place: "sort", "map" and so on.
QString tableOf(CodePlace place);

} // namespace shufflescope
