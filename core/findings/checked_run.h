#pragma once

// One job's run, of any size, as the checks read it. It offers two views, and holds neither in memory: the records in
// the order of the input, and each reducer's sorted stream, which it keeps in temporary files. A check finds its
// example in the streams, where records are mere bytes, and then has the input searched for the rows that gave them.
//
// There are two kinds: WholeRun, for a job of rules and snippets, and CopiedRun, for one job of a project.

#include "core/engine/reducer_inputs.h"
#include "core/findings/findings.h"

namespace shufflescope::checks {

class ReduceReplay;
struct Variation;

/// Runs `work`, and returns the JobFailed that ended it, if one did. Any other Error passes.
std::optional<Error> javaFailureOf(const std::function<void()> &work);

/// A record as a map emits it. It lasts only for the call that gets it.
struct Emitted {
    RecordView record;
    Placement placement;
    /// The file and line of its row, which may be slow to find.
    std::function<Location()> origin;
};

struct CitedGroup {
    /// Its first few records.
    std::vector<CitedRecord> records;
    /// The trace has all the records of the group.
    bool isTraced = true;
};

/// The keys of a job, or its values, seen as plain fields. Calls may throw JobFailed.
class RecordPart {
public:
    virtual ~RecordPart() = default;

    [[nodiscard]] virtual const std::vector<Field> &fields() const = 0;
    /// As takeField gives it.
    [[nodiscard]] virtual std::string payloadOf(Bytes serialised, int field) const = 0;
    /// The same key or value with another content in one field, of that field's scalar type.
    [[nodiscard]] virtual std::string with(Bytes serialised, int field, const Scalar &content) const = 0;
};

class CheckedRun {
public:
    /// `firstRows` is the trace of the job or of its first rows, or null.
    CheckedRun(std::shared_ptr<const Trace> firstRows, Cancellation stop);
    virtual ~CheckedRun() = default;
    Q_DISABLE_COPY_MOVE(CheckedRun)

    /// A part without a source is a rule or one of Hadoop's own classes, and so keeps its contract.
    [[nodiscard]] virtual const JobOutline &outline() const = 0;
    [[nodiscard]] virtual int reducers() const = 0;
    [[nodiscard]] virtual const RecordPart &keys() const = 0;
    [[nodiscard]] virtual const RecordPart &values() const = 0;
    /// An empty value is not described.
    [[nodiscard]] virtual RecordFields describe(RecordView record) const = 0;

    // In these, `place` is Sort or Group. Without a grouping comparator, both mean the sort comparator.
    [[nodiscard]] virtual std::shared_ptr<const KeyOrder> newOrder(CodePlace place) const = 0;
    /// The indexes of the key's fields that the comparator reads.
    [[nodiscard]] virtual std::vector<int> fieldsRead(CodePlace place) const = 0;
    /// Fields such that the comparator surely cannot tell keys apart that agree in them. None if that takes all bytes.
    [[nodiscard]] virtual std::optional<std::vector<int>> tellingFields(CodePlace place) const = 0;
    /// How many keys there is time to try in every pair.
    [[nodiscard]] virtual size_t mostKeysPaired() const = 0;

    /// Whether it is no mistake that these two records of one group go to different reducers.
    [[nodiscard]] virtual bool partsOnPurpose(RecordView a, RecordView b) const = 0;
    /// A partitioner that the job could be given, and that was seen to keep every group whole.
    [[nodiscard]] virtual std::optional<PartitionSpec> mendingPartitioner() const { return std::nullopt; }

    /// Visits what the maps emit, while `visit` returns true. If a map fails, that is the end.
    virtual void forEachEmitted(const std::function<bool(const Emitted &)> &visit) const = 0;
    /// What the reducers would get with no combiner, so every emitted record. If a map fails, it is of the rows before
    /// that. Null if the sort comparator fails.
    [[nodiscard]] virtual const ReducerInputs *uncombined() = 0;
    /// Why uncombined() is null.
    [[nodiscard]] virtual const std::optional<Error> &sortFailure() const = 0;
    /// What the reducers really get. Requires a job that does not fail.
    [[nodiscard]] const ReducerInputs &combined();
    /// What they get with the combiner, and with another buffer if one is given. Throws JobFailed.
    [[nodiscard]] virtual std::unique_ptr<const ReducerInputs> shuffled(std::optional<qint64> bufferBytes) const = 0;

    // Each of these starts the code afresh. The first two throw JobFailed.
    virtual void combine(GroupStream &groups, RecordSink &out) const = 0;
    virtual void reduce(GroupStream &groups, LineSink &out) const = 0;
    [[nodiscard]] virtual std::unique_ptr<ReduceReplay> replay(const ReducerInputs &inputs, int reducer,
                                                               const Variation &variation) const = 0;

    /// `place` is Sort or Group.
    [[nodiscard]] const CodePart &comparator(CodePlace place) const;
    [[nodiscard]] QString keyText(Bytes key) const;
    /// A key field's name, or the key's class if it has none.
    [[nodiscard]] QString fieldName(int field) const;
    /// The first `most` records that `wants`, which is asked in the order of the input.
    [[nodiscard]] std::vector<CitedRecord> cite(size_t most, const std::function<bool(const Emitted &)> &wants) const;
    /// For each key, the first record that has it and is not cited yet.
    [[nodiscard]] std::vector<CitedRecord> citeKeys(const std::vector<std::string> &wanted) const;
    [[nodiscard]] CitedGroup citeGroup(Bytes key) const;

    const std::shared_ptr<const Trace> trace;
    const Cancellation cancellation;

private:
    /// `number` counts the emitted records from 0.
    [[nodiscard]] CitedRecord citedAs(const Emitted &emitted, qint64 number) const;

    /// The trace's records that a map emitted, in order.
    std::vector<RecordId> m_tracedEmissions;
    std::unique_ptr<const ReducerInputs> m_combined;
};

} // namespace shufflescope::checks
