#pragma once

#include "core/base/error.h"
#include "core/input/input.h"
#include "core/record/record.h"

#include <span>

namespace shufflescope {

/// What a comparator said, and why.
struct Verdict {
    /// Exactly what the Java, or the Java that the rule stands for, returns.
    int result = 0;
    /// In a spill's sort, the partition numbers differed and the comparator was not asked.
    bool byPartition = false;
    /// For a rule, the index of the term that decided; -1 if all were equal, and for Java.
    int ruleTerm = -1;
    /// For Java, the line that returned; else 0.
    int javaLine = 0;
};

/// How a record got its partition.
struct Placement {
    int partition = 0;
    /// For a hash partitioner, the hash before the mask and the modulo.
    std::int32_t hash = 0;
    /// For Java, the line that returned; else 0.
    int javaLine = 0;
};

enum class SpillCause { SoftLimit, RecordDoesNotFit, EndOfMap };

/// What the sort is doing when it compares or swaps.
enum class SortMove { Insertion, ChoosePivot, Scan, GatherEquals, Heap };

/// Names one partition's segment within a map task.
struct SegmentName {
    enum class Kind { Spill, Pass, MapOutput };
    Kind kind = Kind::Spill;
    /// The number of the spill, of the pass within this partition's merge, or of the map. All count from 0.
    int number = 0;
};

/// Hears everything that the engine does, in order and on one thread: all maps, then all reducers.
/// Views last only for the call. An exception thrown here ends the run and passes through it.
class Observer {
public:
    virtual ~Observer() = default;

    /// `splitPoints` are the serialised keys of a range partitioner, given or sampled.
    virtual void jobStarted(const Input & /*input*/, std::span<const std::string> /*splitPoints*/) {}
    virtual void printed(CodePlace /*place*/, const QString & /*line*/) {}

    // A map task. Each record is emitted, placed and buffered; a spill that it sets off comes before it is buffered.
    virtual void mapStarted(int /*map*/) {}
    virtual void rowRead(qint64 /*lineNumber*/, std::string_view /*line*/) {}
    virtual void emitted(RecordView /*record*/) {}
    virtual void placed(const Placement & /*placement*/) {}
    virtual void buffered(qint64 /*bytesInUse*/) {}
    virtual void mapEnded() {}

    // A spill. Slot 0 starts with the record that arrived last. After the sort, each partition's segment is written.
    virtual void spillStarted(SpillCause /*cause*/) {}
    /// The sort takes up the slots from `begin` to just before `end`.
    virtual void sortRangeStarted(int /*begin*/, int /*end*/) {}
    virtual void slotsCompared(int /*a*/, int /*b*/, SortMove /*move*/, const Verdict & /*verdict*/) {}
    virtual void slotsSwapped(int /*a*/, int /*b*/, SortMove /*move*/) {}
    virtual void spillEnded() {}

    // A segment of a spill, of a merge pass or of a map's output. Empty ones are reported too.
    // A map with one spill writes no MapOutput segments: the spill is its output.
    virtual void segmentStarted(SegmentName /*name*/, int /*partition*/) {}
    virtual void recordWritten(RecordView /*record*/) {}
    virtual void segmentEnded(qint64 /*bytes*/) {}

    // A merge, in a map (inside the segment that it writes) or in a reducer. Inputs are indexes into mergeStarted's
    // list.
    /// `inputs` are the segments that hold records, in the order in which they join the heap.
    virtual void mergeStarted(std::span<const SegmentName> /*inputs*/) {}
    virtual void headsCompared(int /*inputA*/, int /*inputB*/, const Verdict & /*verdict*/) {}
    virtual void headTaken(int /*input*/) {}
    virtual void mergeEnded() {}

    // A reducer: a fetch from every map, a merge that runs to its end, then the reduce calls.
    virtual void reducerStarted(int /*reducer*/) {}
    virtual void segmentFetched(int /*map*/, qint64 /*bytes*/) {}
    virtual void lineWritten(const OutputLine & /*line*/) {}
    virtual void reducerEnded() {}

    // Calls of the combiner (inside the segment that it writes) or of reduce. The engine reads one record ahead.
    /// The next two neighbours of the sorted stream: the first call is for records 0 and 1.
    virtual void neighboursCompared(const Verdict & /*verdict*/) {}
    virtual void callStarted() {}
    /// The next record of the stream was handed to the code or, after the code returned, skipped.
    virtual void valueTaken(RecordView /*record*/, bool /*skipped*/) {}
    virtual void callEnded() {}
};

} // namespace shufflescope
