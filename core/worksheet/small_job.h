#pragma once

#include "core/project/chosen_job.h"
#include "core/trace/trace.h"

namespace shufflescope {

/// Lines of one input file.
struct InputRows {
    /// For a project, the path at which its program finds the file.
    QString path;
    /// A header, which stays on top.
    QStringList head = {};
    QStringList rows = {};
};

/// Java, or a file that the Java reads, to be printed.
struct Listing {
    Message title;
    QString text;
};

/// A job, or one job of a project, made ready to run on a few rows of our choice. It then has the usual large buffer,
/// so each MapTask spills once. An input of one file is cut into two splits, so that there is something to merge.
class SmallJob {
public:
    /// Runs the job on the first rows of its own input. Throws whatever stops that run.
    SmallJob(Job job, JobChoice choice, const Cancellation &cancellation);

    /// Rows of the job's own input, file by file; none is empty. Those for which map() emits nothing are left out.
    [[nodiscard]] const std::vector<InputRows> &pool() const { return m_pool; }
    /// Of the first job. At least 1.
    [[nodiscard]] double recordsPerRow() const { return m_recordsPerRow; }
    /// Null if the job fails on these rows, or is too large. Throws Cancelled and Storage.
    [[nodiscard]] std::shared_ptr<const Trace> run(const std::vector<InputRows> &input);

    /// Null unless the job is a project's.
    [[nodiscard]] const Project *project() const { return m_project.get(); }
    [[nodiscard]] const SubmittedJob &submitted() const { return m_submitted; }
    /// What the program is given besides its input.
    [[nodiscard]] const std::vector<BoundPath> &otherFiles() const { return m_otherFiles; }
    /// The user's files, which nothing may be written over.
    [[nodiscard]] const QStringList &filesRead() const { return m_filesRead; }

private:
    void prepareRules();
    void prepareProject(JobChoice choice);
    void takeBinding(const BoundPath &bound, const std::vector<const Trace *> &traces);
    void addToPool(const QString &path, QStringList lines, const Trace &trace, int file);

    Job m_job;
    Cancellation m_cancellation;
    std::unique_ptr<Project> m_project;
    SubmittedJob m_submitted;
    bool m_isChain = false;
    std::vector<InputRows> m_pool;
    double m_recordsPerRow = 1;
    std::vector<BoundPath> m_otherFiles;
    QStringList m_filesRead;
};

/// The lines of a bound file or text, up to `most`. Throws BadInput.
QStringList firstLinesOf(const BoundPath &bound, qsizetype most);

/// The records that map() emitted, as against those of the combiner.
std::vector<RecordId> mappedRecordsOf(const Trace &trace);

} // namespace shufflescope
