#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// A step named by what happens in it, so that a lesson outlives changes to its data and to the animation.
/// A step must meet every condition that is set.
struct LessonStop {
    /// JobEnd also matches a failure, and CallEnd the last step of any reduce call.
    std::optional<StepKind> kind = {};
    std::optional<Phase> phase = {};
    int map = -1;
    int reducer = -1;
    /// The key of the step's record, or its first fields, parted by commas: "50" or "50, 51".
    QString key = {};
    /// The same for the second record of a comparison.
    QString otherKey = {};
    /// Which of the steps that match: 1 is the first, -1 the last.
    int nth = 1;
    /// So many steps before it, to give a run-up.
    int back = 0;
};

/// The names in a lesson's file, in the order of Phase.
QStringList phaseNames();

/// As LessonStop::kind matches.
bool isOfKind(const Trace &trace, int index, StepKind kind);

/// -1 if the run has no such step.
int findStop(const Trace &trace, const LessonStop &stop);

/// Whether two steps belong to kinds of work that one task does side by side: mapping and spilling, or grouping and
/// reducing. Which of the two comes first is then a detail that a lesson's author cannot be asked to know.
bool runSideBySide(const Step &a, const Step &b);

/// The first record with a key, given as in LessonStop; -1 if there is none.
RecordId findRecord(const Trace &trace, const QString &key);

/// The record that a step is about: the one that moves, or else the first of its call. -1 if there is none.
RecordId subjectOf(const Trace &trace, const Step &step);

} // namespace shufflescope
