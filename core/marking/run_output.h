#pragma once

// The output of a job of rules and of a project in one form, so that either can be held against either.

#include "core/job/job.h"
#include "core/project/project_run.h"

#include <QByteArrayList>

namespace shufflescope::marking {

struct ResultFile {
    /// "north/bag-r-00001"
    QString name;
    /// What the files of all tasks share: "north/bag", or "part".
    QString series;
    int task = 0;
    /// Without the spaces and tabs at their ends.
    QByteArrayList lines = {};

    bool operator==(const ResultFile &) const = default;
};

/// What one job wrote.
struct JobOutput {
    /// Its place among the program's jobs, from 0.
    int job = 0;
    int reducers = 1;
    qint64 mapOutputRecords = 0;
    /// Sorted by series and task.
    std::vector<ResultFile> files = {};

    [[nodiscard]] qsizetype lineCount() const;
    /// Of all the files in turn.
    [[nodiscard]] QByteArrayList lines() const;
    bool operator==(const JobOutput &) const = default;
};

QByteArrayList linesOf(const std::vector<JobOutput> &results);
QByteArrayList sortedLines(QByteArrayList lines);

struct RunOutput {
    /// Of each job that succeeded, and whose output no later job read.
    std::vector<JobOutput> results = {};
    /// Why the job or the program did not compile, or failed, or why its output cannot be compared.
    std::optional<Error> failure = {};
    /// For a project.
    ProjectResult program = {};
};

struct OutputOptions {
    Cancellation cancellation = {};
    /// More output than this is a failure.
    qint64 mostBytes = 128 << 20;
    /// The files that a program leaves outside its jobs' folders count as its last job's.
    bool takesLooseFiles = false;
    /// As in ProjectOptions.
    std::function<RunSummary(JobCode &code, const RunOptions &options)> runJob = {};
};

/// `project` has the job's sources, and is null for a job of rules. Throws Storage and Cancelled.
RunOutput outputOf(const Job &job, Project *project, const OutputOptions &options);

/// The limits of a program whose output may have so many bytes.
ProjectLimits limitsFor(qint64 mostBytes);

} // namespace shufflescope::marking
