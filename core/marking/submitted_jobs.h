#pragma once

#include "core/job/job.h"
#include "core/marking/submission.h"

namespace shufflescope::marking {

/// What a submission may be taken to mean.
struct SubmittedJobs {
    struct Entry {
        Job job;
        /// Empty for Java that no job file names.
        QString jobFile;
    };

    /// Its job files, and then its Java: one project, or one for each version if it has a class in several.
    /// A project holds all its sources as texts, and no job names any file on the disk.
    std::vector<Entry> jobs;
    /// Why a job file gave no job or, if there is no job at all, why not.
    std::vector<Error> errors;
    /// The files that have a `main` or a job of rules, even those that are copies of each other.
    QStringList programs;
};

SubmittedJobs jobsIn(const SubmittedFiles &files);

/// "flow/Bean.java", whatever folder the file is in.
QString classPathOf(const QString &path, const QString &source);

} // namespace shufflescope::marking
