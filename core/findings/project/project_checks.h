#pragma once

// The checks that only a project needs. Each gives what it finds, with the user's file and line.

#include "core/findings/project/copied_run.h"

namespace shufflescope::checks {

using Role = ConfiguredClass::Role;

/// One job of a program, which has just ended.
struct EndedJob {
    java::Program &program;
    const JobResult &result;
    /// As it was before its first task.
    JobCopy &start;
    Cancellation cancellation;

    /// The first class of that role. It has no name if there is none.
    [[nodiscard]] ConfiguredClass classOf(Role role) const;
    /// Where that class has the method, or else where it is declared, was chosen, or the job was submitted.
    [[nodiscard]] Location placeOf(Role role, const QString &method) const;
    /// The line that chose the class, or else that submitted the job.
    [[nodiscard]] Location choiceOf(Role role) const;
};

/// Null unless it is one of the user's classes and compiles.
java::Class *ownClassNamed(java::Program &program, const QString &name);
/// A row of the input, as a finding cites it.
CitedRecord citeRow(const QString &text, const Location &row);
/// Gives a finding that explains a failure Hadoop's message and, unless it has its own, the failure's line and records.
Finding explaining(const Error &failure, Finding finding);

// These explain why a job has failed.
/// For the mistakes that its exception and its classes show: in types, constructors and comparators.
std::optional<Finding> explainByClasses(const EndedJob &job);
std::optional<Finding> explainIllegalPartition(const EndedJob &job);
std::optional<Finding> explainBadLine(const EndedJob &job);
/// Runs or compiles the project again with other imports. `failure` may be a BadJob.
std::optional<Finding> explainByImports(const Project &project, const ProjectOptions &options, const Error &failure,
                                        const std::vector<ConfiguredClass> &jobsClasses);
std::optional<Finding> explainRefusedOutput(const Notice &refusal);

std::vector<Finding> findUncalledMethods(const EndedJob &job);
std::vector<Finding> findUnsetClasses(const EndedJob &job);
/// `type` is one of the user's classes.
std::optional<Finding> findSelfAssignment(java::Program &program, java::Class &type);
std::optional<Finding> findIdentityTest(const EndedJob &job, const CopiedRun &run);
std::vector<Finding> findDamagedRecords(const EndedJob &job, CopiedRun &run);
std::optional<Finding> findGarbledText(const EndedJob &job, const CopiedRun &run);
std::optional<Finding> findObjectNames(const EndedJob &job);

// These require a job with reducers whose records can be read back. They throw JobFailed.
std::optional<Finding> findUnsteadyHash(const EndedJob &job, const CopiedRun &run);
std::optional<Finding> findUnusedPartitioner(const EndedJob &job, const CopiedRun &run);
std::optional<Finding> findIdleReducers(const EndedJob &job, const CopiedRun &run);
std::optional<Finding> findDroppedTies(const EndedJob &job, CopiedRun &run);
std::optional<Finding> findUnresetSum(const EndedJob &job, CopiedRun &run);
/// What to change, if the reducer only counts its values and is also the combiner.
std::optional<Message> adviceOnCountingCombiner(const EndedJob &job);
Finding secondLoopFinding(const CopiedRun &run, const Notice &secondLoop);

} // namespace shufflescope::checks
