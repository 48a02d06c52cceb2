#pragma once

#include "core/rules/task_rules.h"

namespace shufflescope {

/// Chooses each record's reducer: by a hash, by split points or by the job's Java.
class Partitioner {
public:
    /// `watcher` is shown where a Java partitioner returns.
    Partitioner(const TaskRules &code, std::span<const std::string> splitPoints, TaskOutput *watcher = nullptr);

    /// Throws JobFailed for an illegal partition. With one reducer, as in Hadoop, nothing is asked.
    [[nodiscard]] Placement place(const RecordView &record) const
    {
        return m_reducers == 1 ? Placement{} : choose(record);
    }

private:
    [[nodiscard]] Placement choose(const RecordView &record) const;
    [[nodiscard]] Placement askJava(RecordView record) const;

    const TaskRules &m_code;
    int m_reducers;
    std::vector<int> m_hashedFields;
    std::span<const std::string> m_splitPoints;
    TaskOutput *m_watcher;
};

/// The number of points that are not above the key, by the binary search of Hadoop's TotalOrderPartitioner.
/// For Text keys, Hadoop searches like this only with its setting naturalorder turned off.
int rangeOf(Bytes key, std::span<const std::string> splitPoints, const RuleOrder &order);

} // namespace shufflescope
