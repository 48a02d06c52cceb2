#pragma once

#include "core/findings/checked_run.h"
#include "core/rules/emissions.h"
#include "core/rules/run_job.h"

namespace shufflescope::checks {

/// The run of a job of rules and snippets. For the records in the order of the input, it runs the map code again.
class WholeRun final : public CheckedRun {
public:
    /// `firstRows` is the trace of the job or of its first rows, or null. A `rowLimit` above 0 cuts the input short.
    WholeRun(const Job &source, std::shared_ptr<const Trace> firstRows, Cancellation stop, qint64 rowLimit = 0);

    [[nodiscard]] const std::vector<Message> &inputNotes() const { return m_input->notes(); }
    [[nodiscard]] const std::vector<std::string> &splitPoints() const { return m_splitPoints; }
    [[nodiscard]] TaskRules newCode() const { return {compiled, cancellation}; }

    [[nodiscard]] const JobOutline &outline() const override { return m_outline; }
    [[nodiscard]] int reducers() const override { return job.partition.reducers; }
    [[nodiscard]] const RecordPart &keys() const override { return *m_keys; }
    [[nodiscard]] const RecordPart &values() const override { return *m_values; }
    [[nodiscard]] RecordFields describe(RecordView record) const override;
    [[nodiscard]] std::shared_ptr<const KeyOrder> newOrder(CodePlace place) const override;
    [[nodiscard]] std::vector<int> fieldsRead(CodePlace place) const override { return compiled.keyFieldsRead(place); }
    [[nodiscard]] std::optional<std::vector<int>> tellingFields(CodePlace place) const override;
    [[nodiscard]] size_t mostKeysPaired() const override { return 2000; }
    [[nodiscard]] bool partsOnPurpose(RecordView a, RecordView b) const override;
    [[nodiscard]] std::optional<PartitionSpec> mendingPartitioner() const override;
    void forEachEmitted(const std::function<bool(const Emitted &)> &visit) const override;
    [[nodiscard]] const ReducerInputs *uncombined() override;
    [[nodiscard]] const std::optional<Error> &sortFailure() const override { return m_sortFailure; }
    [[nodiscard]] std::unique_ptr<const ReducerInputs> shuffled(std::optional<qint64> bufferBytes) const override;
    void combine(GroupStream &groups, RecordSink &out) const override;
    void reduce(GroupStream &groups, LineSink &out) const override;
    /// Requires a job with Java.
    [[nodiscard]] std::unique_ptr<ReduceReplay> replay(const ReducerInputs &inputs, int reducer,
                                                       const Variation &variation) const override;

    const CompiledJob compiled;
    const Job &job;

private:
    [[nodiscard]] bool keepsGroupsWhole(const PartitionSpec &partition) const;

    qint64 m_rowLimit;
    std::unique_ptr<Input> m_input;
    std::unique_ptr<const RecordPart> m_keys;
    std::unique_ptr<const RecordPart> m_values;
    std::vector<std::string> m_splitPoints;
    JobOutline m_outline;
    std::unique_ptr<const ReducerInputs> m_uncombined;
    std::optional<Error> m_sortFailure;
};

} // namespace shufflescope::checks
