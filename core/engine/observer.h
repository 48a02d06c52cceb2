#pragma once

#include "core/engine/job_code.h"

#include <span>

namespace shufflescope {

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

/// Where Hadoop's ring buffer holds a record, in bytes from the start of its array.
struct RingPlace {
    qint64 equator = 0;
    qint64 keyStart = 0;
    qint64 valueStart = 0;
    /// The first byte of its 16-byte index entry.
    qint64 indexStart = 0;
    /// What counts towards the soft limit, with this record: the bytes on both sides of this equator.
    qint64 bytesInUse = 0;
};

/// Hears everything that the engine does, in order and on one thread: all maps, then all reducers.
/// Views last only for the call. An exception thrown here ends the run and passes through it.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void jobStarted(JobCode & /*code*/) {}
    /// A comparator is about to be called. Unless it fails, the next event has its verdict.
    virtual void comparatorAsked(Bytes /*a*/, Bytes /*b*/) {}
    /// Where the user's code is at the next record that is emitted, placed, taken as a value or written.
    virtual void codeReached(const CodePoint & /*point*/) {}

    // What a reducer writes, or a map (see TaskOutput).
    virtual void lineWritten(const OutputLine & /*line*/) {}
    virtual void lineWrittenAside(const QString & /*file*/, const OutputLine & /*line*/) {}
    /// A record was written that is no line of text.
    virtual void outputCounted() {}

    // A map task. Each record is emitted, placed and buffered; a spill that it sets off comes before it is buffered.
    virtual void mapStarted(int /*map*/) {}
    virtual void rowRead(const ShownRow & /*row*/) {}
    virtual void emitted(RecordView /*record*/) {}
    virtual void placed(const Placement & /*placement*/) {}
    virtual void buffered(const RingPlace & /*place*/) {}
    /// Only a project's map says so, since only it has code that runs after the last row, such as cleanup().
    virtual void rowsEnded() {}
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
    /// All that this segment gets comes from the combiner, which may also emit before its first call and after its
    /// last.
    virtual void combinerStarted() {}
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
    /// The code starts to read the merged stream.
    virtual void reduceCodeStarted() {}
    virtual void reducerEnded() {}

    // Calls of the combiner (inside the segment that it writes) or of reduce. The engine reads one record ahead.
    /// The next two neighbours of the sorted stream: the first call is for records 0 and 1.
    virtual void neighboursCompared(const Verdict & /*verdict*/) {}
    virtual void callStarted() {}
    /// The next record of the stream was handed to the code or, after the code returned, skipped.
    virtual void valueTaken(RecordView /*record*/, bool /*skipped*/) {}
    virtual void callEnded() {}

    /// Asks a comparator in this observer's hearing.
    Verdict ask(const KeyOrder &order, Bytes a, Bytes b)
    {
        comparatorAsked(a, b);
        return order.judge(a, b);
    }
};

} // namespace shufflescope
