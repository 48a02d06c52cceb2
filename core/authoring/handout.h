#pragma once

// Makes the students' copy of an assignment from the teacher's solution.

#include "core/authoring/packed_job.h"
#include "core/authoring/starting_java.h"

namespace shufflescope {

/// A job that has run well, with only the sources and data that it uses.
struct Solution {
    PackedJob packed;
    /// That in which a job of rules reads files.
    QString encoding;
    QByteArrayList lines;
    /// Of each of a project's files.
    std::map<QString, std::vector<CodePiece>> pieces;
};

/// Throws if the job fails or writes nothing, or if it is a students' copy.
Solution solutionOf(const Job &job, const Cancellation &cancellation = {});

/// All code may change, and no number.
AssignmentSpec newAssignmentFor(const Solution &solution);

/// Whether the assignment lets students change this file of Solution::pieces.
bool mayChangeFile(const AssignmentSpec &assignment, const Solution &solution, const QString &file);

/// What the solution writes on hidden data. Throws if it fails there, or if students can see that data.
QByteArrayList outputOnHiddenData(const Solution &solution, const HiddenData &hidden,
                                  const Cancellation &cancellation = {});

/// Whether students must write this piece, if its file may change.
bool isLeftToStudents(const HandoutChoices &choices, const QString &file, const CodePiece &piece);

/// It is built from what students may see, and so gains nothing that a job file comes to hold later.
Job studentCopyOf(const Solution &solution, const AssignmentSpec &assignment);

/// Throws BadJob if the copy does not compile. Otherwise says whether it already writes what the solution does.
bool isSolvedAsHandedOut(const Job &copy, const Solution &solution, const Cancellation &cancellation = {});

/// The copy has a folder of its own beside the teacher's file, so that the whole folder can be handed out.
QString studentCopyPathFor(const QString &teacherPath);

} // namespace shufflescope
