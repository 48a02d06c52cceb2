#pragma once

#include "core/base/cancellation.h"
#include "core/findings/fixes/fix.h"
#include "core/project/project_run.h"
#include "core/trace/trace.h"

namespace shufflescope {

/// A record that a finding names, wherever in the input it lies.
struct CitedRecord {
    TracedRecord record;
    /// The file and line of its row. The job's own text has no file, and what a combiner made has no line.
    Location origin = {};
    /// The same record in Findings::trace; -1 if it lies beyond that.
    RecordId traced = -1;
};

CitedRecord citeTraced(const Trace &trace, RecordId record);

/// Something in a run that is probably not what its author meant. docs/findings.md describes each kind.
struct Finding {
    enum class Kind {
        InconsistentComparator,
        GroupSplitAcrossReducers,
        GroupNotAdjacent,
        CombinerChangesResult,
        MethodNeverCalled,
        NumbersSortedAsText,
        SavedValueOverwritten,
        KeyNotStoredAsWritten,
        CannotBeConstructed,
        NoHashCode,
        /// Only in Findings::advice.
        Skew,
        // Only a project has these.
        TypeMismatch,
        KeyNotComparable,
        WrongImport,
        ComparatorWithoutKeys,
        IllegalPartition,
        BadLine,
        OutputExists,
        NoToString,
        PartitionerUnused,
        IdleReducers,
        ValuesReadTwice,
        TiedRowsDropped,
        StaticShared,
        GarbledText,
        ClassNeverSet,
        SumNeverReset,
        ComparedByIdentity,
        AssignedToItself,
    };

    Kind kind = Kind::InconsistentComparator;
    /// What was seen, with the actual keys; what follows from it; and how to mend it.
    Message evidence = {};
    Message consequence = {};
    Message mend = {};
    /// The records that show it; of a large group, the first few.
    std::vector<CitedRecord> records = {};
    /// The step of the trace at which it is seen best; none if it lies beyond the rows that are animated.
    std::optional<int> step = {};
    /// The part of the job to change, and the line of its Java if one is known.
    CodePlace place = CodePlace::Sort;
    int javaLine = 0;
    /// It was found in a sample of the keys. It is certain all the same, but need not be the first example.
    bool isFromSample = false;
    /// For a split group, a partitioner that was tried on the whole input and kept every group whole.
    std::optional<PartitionSpec> mendingPartitioner = {};

    // Only a project's finding has these.
    /// The user's file and line to change, in place of `place` and `javaLine`.
    Location source = {};
    /// Which of the program's jobs it is about, from 0. `step` counts within that job. None for the program as a whole.
    std::optional<int> job = {};
    /// That job's name, if the program runs several jobs. It may be empty.
    std::optional<QString> jobName = {};
    /// For one that explains a failure, the exception as Hadoop prints it.
    QString hadoopMessage = {};
    /// An edit with which the program was checked again, and did not have this finding.
    std::optional<Fix> fix = {};
    /// The edits that are still to be tried. It is empty once the check is over.
    std::vector<Fix> candidateFixes = {};
};

/// "inconsistent-comparator"
QString idOf(Finding::Kind kind);
Message titleOf(Finding::Kind kind);
/// Further sentences: Hadoop's own message, which job of a chain it is about, that it comes from a sample and, in a
/// project or if no step shows it, where in the input its records are.
std::vector<Message> remarksOn(const Finding &finding);

/// What it takes to explain a record of one of a project's jobs.
struct CheckedJob {
    JobPlan plan;
    JobOutline outline;
    /// How many records its reducers wrote.
    qint64 written = 0;
};

struct Findings {
    /// The job that was checked.
    Job job;
    std::vector<Finding> list;
    /// What is worth knowing, but is no mistake. The user sees each as a note.
    std::vector<Finding> advice;
    /// What was left unchecked: the pairs of keys beyond a sample, or the rest of a check whose Java threw or was slow.
    std::vector<Message> notes;
    /// One of the notes is about a sample.
    bool restsOnSample = false;
    /// One of the notes says that a project, or some of its jobs, could not be checked.
    bool isUnchecked = false;
    /// What the input's reader skipped.
    std::vector<Message> inputNotes;
    /// As in ProjectResult.
    std::vector<PathQuestion> missingPaths;
    /// How the job fails, as it would on Hadoop. For a project it may also be the BadJob by which it does not compile.
    std::optional<Error> failure;
    /// What the steps refer to: the whole job, or else its first rows. Null if even one row is too much to trace.
    std::shared_ptr<const Trace> trace;
    /// Those of the whole run, by which the cited records were placed.
    std::vector<std::string> splitPoints;
    /// For a project, one for each job that it ran.
    std::vector<CheckedJob> jobs;
};

/// What to say in place of an empty list. It is a plain "No findings." only if nothing was left unchecked.
Message cleanVerdictOf(const Findings &findings);

/// Checks the whole run of a job of any size, in bounded memory. Throws Error, but never JobFailed.
/// A job that is a project is checked as in project_findings.h.
Findings findingsOf(const Job &job, const Cancellation &cancellation = {});
/// The same for a job that traceJob has traced without a limit on its rows.
Findings findingsOf(std::shared_ptr<const Trace> trace, const Cancellation &cancellation = {});

} // namespace shufflescope
