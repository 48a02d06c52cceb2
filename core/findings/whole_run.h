#pragma once

// A run of any size, as the checks read it. It offers two views, and holds neither in memory: the records in the order
// of the input, for which it runs the map code again, and each reducer's sorted stream, which it keeps in temporary
// files. A check finds its example in the streams, where records are mere bytes, and then has the input searched for
// the rows that gave them.

#include "core/findings/findings.h"
#include "core/rules/emissions.h"
#include "core/rules/run_job.h"

namespace shufflescope::checks {

/// Runs `work`, and returns the JobFailed that ended it, if one did. Any other Error passes.
std::optional<Error> javaFailureOf(const std::function<void()> &work);

struct CitedGroup {
    /// Its first few records.
    std::vector<CitedRecord> records;
    /// The trace has all the records of the group.
    bool isTraced = true;
};

class WholeRun {
public:
    /// `firstRows` is the trace of the job or of its first rows, or null. A `rowLimit` above 0 cuts the input short.
    WholeRun(const Job &source, std::shared_ptr<const Trace> firstRows, Cancellation stop, qint64 rowLimit = 0);

    [[nodiscard]] const std::vector<Message> &inputNotes() const { return m_input->notes(); }
    [[nodiscard]] const std::vector<std::string> &splitPoints() const { return m_splitPoints; }
    [[nodiscard]] qint64 rowLimit() const { return m_rowLimit; }
    [[nodiscard]] TaskRules newCode() const { return {compiled, cancellation}; }
    [[nodiscard]] QString keyText(Bytes key) const;

    /// Visits what the maps emit, while `visit` returns true. If a map fails, that is the end.
    void forEachEmitted(const std::function<bool(const Emission &)> &visit) const;

    /// What the reducers would get with no combiner, so every emitted record. If a map fails, it is of the rows before
    /// that. Null if the sort comparator fails.
    [[nodiscard]] const ReducerInputs *uncombined();
    /// Why uncombined() is null.
    [[nodiscard]] const std::optional<Error> &sortFailure() const { return m_sortFailure; }
    /// What the reducers really get. Requires a job that does not fail.
    [[nodiscard]] const ReducerInputs &combined();

    /// The first `most` records that `wants`, which is asked in the order of the input.
    [[nodiscard]] std::vector<CitedRecord> cite(size_t most, const std::function<bool(const Emission &)> &wants) const;
    /// For each key, the first record that has it and is not cited yet.
    [[nodiscard]] std::vector<CitedRecord> citeKeys(const std::vector<std::string> &keys) const;
    [[nodiscard]] CitedGroup citeGroup(Bytes key) const;

    const CompiledJob compiled;
    const Job &job;
    const std::shared_ptr<const Trace> trace;
    const Cancellation cancellation;

private:
    [[nodiscard]] CitedRecord citedAs(RecordView record) const;
    /// `number` counts the emitted records from 0.
    [[nodiscard]] CitedRecord citedAs(const Emission &emission, qint64 number) const;

    qint64 m_rowLimit;
    std::unique_ptr<Input> m_input;
    std::vector<std::string> m_splitPoints;
    /// The trace's records that a map emitted, in order.
    std::vector<RecordId> m_tracedEmissions;
    std::unique_ptr<const ReducerInputs> m_uncombined;
    std::unique_ptr<const ReducerInputs> m_combined;
    std::optional<Error> m_sortFailure;
};

} // namespace shufflescope::checks
