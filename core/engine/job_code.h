#pragma once

// All that the engine knows of a job. The engine owns the buffer, the sort, the spills and the merges, and there a
// record is only bytes. Whatever gives those bytes a meaning is the job's code: it reads the input, makes and
// partitions the records, compares keys, and writes the output.
//
// As on Hadoop, the code drives itself. The engine calls map(), combine() or reduce() once for a whole run of that
// code, and the code pulls its records and pushes its results. runJob in run.h runs a JobCode.
//
// Code that fails throws Error, and fills in the line and the records that are to blame. Any exception of any type
// passes through the engine unchanged, and ends the job. So must one that the engine throws into the code.

#include "core/engine/job_outline.h"
#include "core/engine/shuffle_spec.h"
#include "core/engine/split.h"
#include "core/record/record.h"

#include <memory>
#include <vector>

namespace shufflescope {

// Only the short cuts use these. They are in shortcuts/key_prefix.h.
struct KeyPrefix;
class PrefixWriter;

/// What a comparator said, and why.
struct Verdict {
    /// Exactly what the Java, or the Java that the rule stands for, returns.
    int result = 0;
    /// In a spill's sort, the partition numbers differed and the comparator was not asked.
    bool byPartition = false;
    /// For a rule, the index of the term that decided; -1 if all were equal, and for Java.
    int ruleTerm = -1;
    /// For Java, the line of its CodePart's source that returned, if that is known; else 0.
    int javaLine = 0;
};

/// How a record got its partition.
struct Placement {
    int partition = 0;
    /// For a hash partitioner, the hash before the mask and the modulo.
    std::int32_t hash = 0;
    /// As in Verdict.
    int javaLine = 0;
};

/// What one thread uses for every record is aligned to this, so that no other thread's writes fall in its cache lines.
constexpr size_t cacheLineBytes = 64;

/// A sort or grouping comparator over serialised keys, as Hadoop's RawComparator. It need not be consistent.
class KeyOrder {
public:
    virtual ~KeyOrder() = default;

    /// `a` against `b`.
    [[nodiscard]] virtual int compare(Bytes a, Bytes b) const = 0;
    /// The same with the reason, which a watched run asks for in place of compare().
    [[nodiscard]] virtual Verdict judge(Bytes a, Bytes b) const { return {.result = compare(a, b)}; }
    /// The prefix of `key`, after what `start` holds. Code that knows nothing of its own order adds nothing.
    [[nodiscard]] virtual KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const;
    /// Whether compare() and prefixOf() run no user code, never fail, and may be called from several threads at once.
    /// The engine may then sort and merge on other cores, earlier or later than Hadoop would, even if the job is not
    /// pure. It asks on the task's own thread, and uses the order no longer than its TaskCode lives.
    [[nodiscard]] virtual bool isInert() const { return false; }
};

/// What a task compares keys for. Hadoop makes a comparator for each, even if all are of one class.
enum class OrderUse { Sort, Combine, Group };

/// A sorted stream, cut into groups, as Hadoop's Reducer.Context. It starts before the first group, and the code may
/// stop reading at any point. Since the engine reads one record ahead, nextGroup() and next() call the comparator.
class GroupStream : public GroupReader {
public:
    /// Passes over what is left of this group, to the start of the next. False if there is none.
    virtual bool nextGroup() = 0;
    /// As next(), for a record that the framework reads because the user's code has left it unread.
    virtual RecordView skip() { return next(); }
};

/// Hears what a reducer, or a map of a job without reducers, writes. Code may keep output files of its own as well.
/// writeLine() counts one output record, and hands its line to the observer and to the run's ResultSink.
class TaskOutput : public LineSink {
public:
    /// If not, nobody would see a line, and the code need not make one.
    [[nodiscard]] virtual bool wantsLines() const = 0;
    /// Counts one output record, in place of writeLine().
    virtual void countRecord() = 0;
    /// Shows a line that goes to another file than the task's part, as with MultipleOutputs. It is not counted.
    virtual void writeAside(const QString &file, const OutputLine &line) = 0;
    /// Whether anybody hears showCode().
    [[nodiscard]] virtual bool wantsCode() const { return false; }
    /// Says where the user's code is, just before it emits a record, returns a partition, takes a value or writes.
    virtual void showCode(const CodePoint & /*point*/) {}
};

/// A row of the input, as map() gets it.
struct ShownRow {
    QString file;
    /// Counts from 1 in `file`.
    qint64 lineNumber = 0;
    /// UTF-8.
    std::string_view text;
    /// The input key as it prints: for lines of text, the byte offset in the file. Empty if `text` holds it already.
    QString key = {};
};

/// The engine's side of one map task, as Hadoop's Mapper.Context.
class MapContext {
public:
    virtual ~MapContext() = default;

    /// If not, the `show` calls do nothing, and the code need not work out their arguments.
    [[nodiscard]] virtual bool isWatched() const = 0;
    /// Counts a row of the input, before it is mapped. It also notices a cancellation.
    virtual void countRow() = 0;
    /// Follows countRow().
    virtual void showRow(const ShownRow &row) = 0;
    /// The reader has no more rows, so what the code does from now on belongs to none.
    virtual void showEndOfRows() = 0;
    /// The bytes of the split that have been read so far. Call it now and then.
    virtual void reportProgress(qint64 bytesRead) = 0;

    /// Optional, before the partitioner is asked: if that fails, the picture can then show on which record.
    virtual void showRecord(RecordView record) = 0;
    /// Requires a job with reducers, and a partition that one of them has. It may come before the first row or after
    /// the last. If the buffer is full, this call sorts and spills it, and so calls the comparator and combine().
    virtual void emitRecord(const RecordView &record, const Placement &placement) = 0;

    /// Without reducers, the map writes here and emits nothing. With them, only writeAside() may be used.
    [[nodiscard]] virtual TaskOutput &output() = 0;
};

/// The job's code as one task runs it, on one thread. A map task is never asked to group or reduce, nor a reduce task
/// to map or combine. The comparators live as long as the task.
class TaskCode {
public:
    virtual ~TaskCode() = default;

    /// Reads and maps the task's whole split. The last spill and the merge come after it returns.
    virtual void map(MapContext &context) = 0;
    /// After all the user's code of that spill and that merge, unless the task has failed.
    virtual void finishMap() {}
    [[nodiscard]] virtual const KeyOrder &sortOrder() = 0;
    /// Hadoop makes a new sort comparator before it merges the spills of each partition. Only one that keeps something
    /// from call to call can tell. What sortOrder() has returned stays valid.
    virtual void renewSortOrder() {}

    /// What cuts the combiner's groups. Unless the job says otherwise, that is the sort comparator.
    [[nodiscard]] virtual const KeyOrder &combineOrder() { return sortOrder(); }
    /// One run of the combiner: over a spill's partition that has records, or over any partition of the last merge.
    virtual void combine(GroupStream &groups, RecordSink &out) = 0;

    /// The grouping comparator, or the sort comparator if there is none.
    [[nodiscard]] virtual const KeyOrder &groupOrder() = 0;
    /// The one run of a reducer, after its merge. It is called even if there are no records.
    virtual void reduce(GroupStream &groups, TaskOutput &out) = 0;
};

struct TaskName {
    enum class Kind { Map, Reduce };
    Kind kind = Kind::Map;
    /// The index of the split, or the partition.
    int number = 0;
};

/// What the engine must know before it starts: the part of Hadoop's JobConf that is not code.
struct JobPlan {
    /// A map task for each, in this order.
    std::vector<Split> splits;
    /// Up to maxReducers. With 0 the job is map-only.
    int reducers = 1;
    ShuffleSpec shuffle = {};
    bool combines = false;
    /// No code prints or keeps anything between calls, so nobody can tell on which thread, or when, it runs. Without
    /// this, all tasks run one after another on the calling thread, and each has exactly one TaskCode.
    bool isPure = false;
};

/// One job, ready to run.
class JobCode {
public:
    virtual ~JobCode() = default;

    [[nodiscard]] virtual const JobPlan &plan() const = 0;
    /// Called as the task starts, and the result is destroyed as it ends. If the plan is pure, any thread may call it,
    /// and again for the same task, to help with its sorts and merges.
    [[nodiscard]] virtual std::unique_ptr<TaskCode> newTask(TaskName task) = 0;

    /// These two are for an observer. They never fail the job, and change nothing that the job could notice.
    [[nodiscard]] virtual JobOutline outline() = 0;
    /// It is asked only from within the call by which a map or combiner shows or emits that very record. So code may
    /// look at the objects that it has just serialised, and need not read the bytes back.
    [[nodiscard]] virtual RecordFields describe(RecordView record) = 0;
};

} // namespace shufflescope
