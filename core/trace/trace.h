#pragma once

// Everything that happened in one run, as plain values. Parts refer to each other by index; -1 means none.

#include "core/job/job.h"
#include "core/trace/step.h"

#include <string>
#include <vector>

namespace shufflescope {

/// One task's steps, in the order in which they happen: those of Trace::steps from `begin` to just before `end`.
struct Timeline {
    int begin = 0;
    int end = 0;
};

struct TracedLine {
    int map = 0;
    /// In its file, from 1.
    qint64 number = 0;
    QString text;
    std::vector<RecordId> emitted = {};
    /// An index into Trace::inputFiles.
    int file = 0;
    /// As in ShownRow.
    QString key = {};
};

struct TracedRecord {
    std::string key;
    std::string value;
    QStringList keyFields;
    QStringList valueFields;
    /// A bare Writable's field may have no name.
    QStringList keyNames = {};
    QStringList valueNames = {};
    /// For each field of the key.
    QList<bool> keyIsNumber = {};
    int map = 0;
    /// An index into Trace::inputFiles; -1 if it comes from no line, or from lines of several files.
    int file = -1;
    /// The line that gave it, or the combiner call that emitted it. It has neither if a mapper's setup or cleanup did.
    int line = -1;
    int madeByCall = -1;
    /// The combiner call that took it in; it lives on in what that call emitted.
    int foldedByCall = -1;
    /// The partition is -1 if the job failed before it had one.
    Placement placement = {-1};
    /// Those of a Java partitioner, as it returned.
    std::vector<NamedField> partitionVariables = {};
    /// What a combiner emits is never in the ring.
    RingPlace ring = {};

    [[nodiscard]] int partition() const { return placement.partition; }
    [[nodiscard]] qint64 bytes() const { return std::ssize(key) + std::ssize(value); }
};

/// A record that is in no trace yet. Its key has at least one field: NullWritable shows as it prints.
TracedRecord tracedRecord(RecordView record, const RecordFields &fields);

struct TracedSegment {
    SegmentName name;
    int map = 0;
    int partition = 0;
    std::vector<RecordId> records = {};
    qint64 bytes = 0;
};

/// One filling of the ring buffer, and the spill that empties it.
struct TracedSpill {
    int map = 0;
    int number = 0;
    SpillCause cause = SpillCause::EndOfMap;
    std::vector<RecordId> arrivals = {};
    /// The record whose arrival set off the spill. It is the first of the next.
    RecordId waiting = -1;
    /// Pairs of slots, in order. The slots start as `arrivals` reversed.
    std::vector<std::pair<int, int>> swaps = {};
    std::vector<RecordId> sorted = {};
    int comparisons = 0;
    /// One for each partition.
    std::vector<int> segments = {};
};

/// One pass of a map's merge, or a reducer's merge.
struct TracedMerge {
    int partition = 0;
    /// The segments that hold records, in the order in which they joined the heap.
    std::vector<int> inputs = {};
    /// The records in merged order, and the index into `inputs` that each came from.
    std::vector<RecordId> taken = {};
    std::vector<int> takenFrom = {};
    /// The segment written; -1 in a reducer.
    int output = -1;
};

/// One call of the combiner or of reduce. What a combiner emits in its setup or cleanup has a call without records.
struct TracedCall {
    /// Counts from 0 within its reducer or, for the combiner, its segment.
    int number = 0;
    /// Where its group starts in the sorted stream.
    int offset = 0;
    std::vector<RecordId> records = {};
    /// How many of them the code read.
    int read = 0;
    /// What a combiner emitted.
    std::vector<RecordId> emitted = {};
};

struct TracedOutputLine {
    QString text;
    std::vector<OutputCell> cells;
    /// The reduce call that wrote it, and the record that the key object held. Other code has neither.
    int call = -1;
    RecordId record = -1;
    int step = 0;
    /// For a line that was written aside, its file.
    QString file = {};
    /// The line of the user's Java that wrote it, or 0.
    int codeLine = 0;
};

/// What one task wrote.
struct TracedOutput {
    /// "part-r-00000". Empty if the task left no such file.
    QString partName = {};
    std::vector<TracedOutputLine> lines = {};
    /// The records of its part that are no text.
    int unseen = 0;
    /// Lines of other files, as with MultipleOutputs.
    std::vector<TracedOutputLine> aside = {};
};

struct TracedMap {
    Split split;
    Timeline timeline = {};
    std::vector<int> lines = {};
    /// The rows of its split that it never came to, since the job failed. Only the first few hundred.
    std::vector<TracedLine> unread = {};
    std::vector<int> spills = {};
    std::vector<int> merges = {};
    /// Its final segments, one for each partition; none if the job failed first.
    std::vector<int> output = {};
    /// Only a map of a job without reducers has a part.
    TracedOutput written = {};
};

struct TracedReducer : TracedOutput {
    Timeline timeline;
    /// A segment from each map.
    std::vector<int> fetched;
    int merge = -1;
    std::vector<int> calls;
    /// The records at the end of its stream that the code never came to.
    int unread = 0;
};

struct ConsoleLine {
    CodePlace place = CodePlace::Map;
    QString text;
    int step = 0;
};

/// A job of a program that runs several.
struct ChainedJob {
    QString name;
    QString outputPath;
    /// It reads the output of the job before it.
    bool readsPrevious = false;
};

struct Trace {
    /// What was run. Of a project, this is the trace of one of its jobs. The picture needs only the next two.
    Job job;
    JobPlan plan;
    JobOutline outline;
    /// Those of the splits, and any other that a row came from, each once.
    QStringList inputFiles;

    std::vector<TracedLine> lines;
    std::vector<TracedRecord> records;
    std::vector<TracedSegment> segments;
    std::vector<TracedSpill> spills;
    std::vector<TracedMerge> merges;
    std::vector<TracedCall> calls;
    /// One for every task of the job, also those that a failure left unstarted.
    std::vector<TracedMap> maps;
    std::vector<TracedReducer> reducers;
    std::vector<ConsoleLine> console;

    /// All jobs of a program that runs several, and which of them this is.
    std::vector<ChainedJob> chain;
    int placeInChain = 0;

    /// JobStart, the timeline of each map and then of each reducer, and JobEnd. A Failure ends them early.
    std::vector<Step> steps;
    std::optional<Error> failure;
    /// The code that was at work then.
    CodePlace failedIn = CodePlace::Map;

    [[nodiscard]] int lastStep() const { return static_cast<int>(steps.size()) - 1; }
};

} // namespace shufflescope
