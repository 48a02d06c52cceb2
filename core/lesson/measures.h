#pragma once

#include "core/trace/trace.h"

namespace shufflescope {

/// What a prediction may ask about a step.
enum class StepFact {
    Key,        ///< Of its record: 50, or (50, 51).
    Partition,  ///< Of its record.
    Result,     ///< Of its comparison: negative, zero or positive.
    Records,    ///< How many are in its call, merge or spill.
    Values,     ///< Those of its call, parted by commas.
    Output,     ///< The lines that its reduce call writes, with spaces for tabs, parted by commas.
    Groups,     ///< How many its reducer has.
    Spills,     ///< How many its map makes.
    Passes,     ///< How many merge passes its map makes, over all partitions.
    InputKey,   ///< What map was given as the key of its record's row: for text, the offset.
    SplitBytes, ///< The length of its map's split.
    Busiest,    ///< The most records that one ReduceTask of the job gets.
    Jobs,       ///< How many jobs the program runs.
    FailsIn,    ///< The kind of task in which the job fails: map, reduce or none.
    Outcome,    ///< Of the whole job: success or failure.
};

/// A fact, or a counter as it stands after the step.
using Measure = std::variant<StepFact, Counter>;

/// The names in a lesson's file.
QStringList counterIds();
QStringList measureNames();
/// The measure whose name has this index.
Measure measureAt(int index);

/// Nothing if the step has no such thing, as a key at the end of the job.
std::optional<QString> takeMeasure(const Trace &trace, int step, const Measure &measure);

} // namespace shufflescope
