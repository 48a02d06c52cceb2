#pragma once

#include "core/rules/run_job.h"

#include <QByteArrayList>

namespace shufflescope::test {

/// All that a run gives: its parts and summary, or its error.
struct EngineOutcome {
    QByteArrayList parts;
    RunSummary summary;
    std::optional<Error> error;

    /// The lines of all parts, in order.
    [[nodiscard]] QByteArrayList lines() const;
    /// Empty if the run succeeded.
    [[nodiscard]] QString errorText() const { return error ? error->text() : QString(); }
    /// The parts, counters and error as one text, to compare two runs by.
    [[nodiscard]] QByteArray digest() const;
};

/// Runs a job into memory. `options.result` is replaced.
EngineOutcome outcomeOf(const Job &job, JobOptions options = {});

/// A job over its own text, whose rows are "first<TAB>second": the key is `first` and the value is `second`.
Job jobOverPairs(const QByteArray &rows);

/// Seeded rows for jobOverPairs: `first` is below `distinct`, and `second` counts the rows from 0.
QByteArray numberedPairs(int count, int distinct);

} // namespace shufflescope::test
