#pragma once

#include "core/job/job_part.h"
#include "core/job/lesson_text.h"
#include "core/job/project_spec.h"

namespace shufflescope {

/// Data that submissions are also run on, and that students do not see. What it does not replace stays as in the job.
struct HiddenData {
    /// Not empty, and unlike the others.
    QString name;
    /// Absolute paths of files or folders, or else rows that the job itself holds. They replace the input of a job of
    /// rules, or what a project's first job finds at its first input path.
    QStringList files = {};
    std::optional<QString> text = {};
    /// For a project: what it finds at these paths.
    std::vector<BoundPath> paths = {};

    bool operator==(const HiddenData &) const = default;
};

/// What students get beyond what may change. Only the teacher's file has it.
struct HandoutChoices {
    /// By file and CodePiece::name. Any other piece of a file that may change is emptied, unless it is routine.
    std::map<std::pair<QString, QString>, bool> isEmptied = {};
    /// The comments in the Java that they are given.
    bool keepsComments = false;

    bool operator==(const HandoutChoices &) const = default;
};

/// The [assignment] table of a job file. It plays no part in the run. The job that has it is the solution, unless it
/// is the students' copy.
struct AssignmentSpec {
    LessonText title = {};
    LessonText text = {};
    /// With neither parts nor files, anything may change. A project has only the parts from JobPart::Maps on.
    std::vector<JobPart> mayChange = {};
    /// A project's source files, each by its name or the end of its path: "FlowBean.java", "flow/FlowBean.java".
    QStringList mayChangeFiles = {};
    /// If these two are not set, marking tells them from the solution.
    std::optional<bool> freeReducers = {};
    std::optional<bool> orderCounts = {};
    std::vector<HiddenData> hidden = {};
    HandoutChoices handout = {};
    /// The job is what students start from. It has no hidden data, and nothing can be marked against it.
    bool isStudentCopy = false;

    bool operator==(const AssignmentSpec &) const = default;
};

} // namespace shufflescope
