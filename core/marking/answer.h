#pragma once

#include "core/marking/expected_lines.h"

namespace shufflescope::marking {

/// How an output must match the solution's.
struct MatchRules {
    bool freeReducers = true;
    /// If the reducers are not free, any but Any means that each file is in the order of the solution's file.
    LineOrder order = LineOrder::EachFile;
    /// The order is Total because the solution looks like a sort, but its key may only serve to group.
    bool mayOnlyGroup = false;
};

/// "Any number of reducers is right, and …"
Message describe(const MatchRules &rules);

/// What one of the solution's jobs wrote, with the ties as they fell and in other orders.
struct TurnedOutputs {
    JobOutput plain;
    std::vector<JobOutput> variants = {};
    std::vector<int> callOfLine = {};
};

/// All the outputs that count as right for one job of the solution, on one set of data.
class Answer {
public:
    /// `inOneFile` is what the solution writes with one reducer, unless it has only one anyway.
    Answer(const TurnedOutputs &own, const std::optional<TurnedOutputs> &inOneFile);

    [[nodiscard]] std::optional<Difference> differenceOf(const JobOutput &output, const MatchRules &rules) const;

private:
    struct Series {
        std::map<int, ExpectedLines> byTask;
        ExpectedLines whole;
    };

    [[nodiscard]] std::optional<Difference> compare(const JobOutput &output, LineOrder order, bool byTask) const;

    int m_reducers;
    std::map<QString, Series> m_series;
    /// The solution writes the same lines with one reducer, so Series::whole has their one true order.
    bool m_hasOneOrder = true;
};

} // namespace shufflescope::marking
