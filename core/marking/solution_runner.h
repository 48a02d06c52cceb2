#pragma once

#include "core/marking/run_output.h"
#include "core/marking/tie_orders.h"

#include <map>

namespace shufflescope::marking {

/// The lines that one stretch wrote.
struct StretchLines {
    QByteArrayList lines;
    /// For each line, as in LineOrigin.
    std::vector<int> recordsRead;
};

struct ReorderedOutput {
    /// Empty if the solution fails in that order.
    std::vector<JobOutput> results;
    /// One for each job of the program.
    std::vector<TieLog> logs;

    /// For each record of a result, its reduce call.
    [[nodiscard]] std::vector<int> callsOf(size_t result) const;
    /// None unless each record that the reducers wrote is one line of the result.
    [[nodiscard]] std::optional<std::map<int, StretchLines>> stretchesOf(size_t result) const;
};

/// Runs the solution, on any data and with any settings. Its functions throw Storage and Cancelled.
struct SolutionRunner {
    /// Has the solution's sources, and is null for a job of rules.
    Project *project = nullptr;
    OutputOptions options;

    [[nodiscard]] RunOutput run(const Job &job) const { return outputOf(job, project, options); }
    [[nodiscard]] ReorderedOutput run(const Job &job, const Reordering &reordering) const;
};

Job withReducers(Job job, int reducers);

} // namespace shufflescope::marking
