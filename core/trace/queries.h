#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// The records of a spill in their slots after the first `swaps` swaps of its sort.
std::vector<RecordId> slotsAfter(const TracedSpill &spill, int swaps);

/// The rows of a map's split: those that it read, and then those that a failure left unread.
int rowCountOf(const Trace &trace, int map);
const TracedLine &rowOf(const Trace &trace, int map, int row);

/// A reducer's records in merged order.
const std::vector<RecordId> &streamOf(const Trace &trace, int reducer);

/// The tasks that write the job's parts are its reducers or, if it has none, its maps.
int partCountOf(const Trace &trace);
const TracedOutput &partOf(const Trace &trace, int task);

/// A file that the job wrote. It points into the trace.
struct OutputFileView {
    /// Empty for a task that left no part: `lines` then went wherever its own output format put them.
    QString name;
    /// As for partOf; -1 for what a map of a job with reducers wrote aside.
    int task = 0;
    std::vector<const TracedOutputLine *> lines = {};
    int unseen = 0;
};
/// Task by task, each one's part and then the files that it wrote aside.
std::vector<OutputFileView> outputFilesOf(const Trace &trace);
std::vector<const TracedOutputLine *> linesWrittenAt(const Trace &trace, int step);

/// The key as a sentence names it: 50, or (50, 51).
QString keyText(const Trace &trace, RecordId record);

/// The comparator or partitioner at work in a step, and the rule term or Java line that gave its result.
struct Decision {
    CodePlace place = CodePlace::Sort;
    int ruleTerm = -1;
    int javaLine = 0;

    bool operator==(const Decision &) const = default;
};
std::optional<Decision> decisionAt(const Trace &trace, int step);

/// The first step at which a task is in a phase; -1 if it never is. `task` is a map up to Merge, then a reducer.
int firstStepOf(const Trace &trace, Phase phase, int task);

/// The step of `next` that best matches a step of `previous`: the same task and phase, and as far through it.
int matchingStep(const Trace &previous, int step, const Trace &next);

} // namespace shufflescope
