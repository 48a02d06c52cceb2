#include "core/rules/partitioner.h"

#include "core/base/literals.h"
#include "core/record/field_order.h"
#include "core/rules/blame.h"

#include <limits>

namespace shufflescope {

Partitioner::Partitioner(const TaskRules &code, std::span<const std::string> splitPoints, TaskOutput *watcher)
    : m_code(code), m_reducers(code.job.partition.reducers), m_splitPoints(splitPoints), m_watcher(watcher)
{
    for (const QString &field : code.job.partition.by)
        m_hashedFields.push_back(code.job.key.indexOf(field));
}

Placement Partitioner::choose(const RecordView &record) const
{
    if (!m_hashedFields.empty()) {
        const std::int32_t hash = hashFields(m_code.job.key, record.key, m_hashedFields);
        return {.partition = (hash & std::numeric_limits<std::int32_t>::max()) % m_reducers, .hash = hash};
    }
    if (m_code.job.partition.java.isEmpty())
        return {.partition = rangeOf(record.key, m_splitPoints, m_code.sort)};
    return blaming([&] { return askJava(record); }, [&] { return QStringList{recordText(m_code.job, record)}; });
}

Placement Partitioner::askJava(RecordView record) const
{
    const int partition = m_code.machine->partition(record, m_reducers);
    const int line = m_code.machine->returnedLine();
    if (m_watcher)
        m_watcher->showCode({line, line > 0 ? m_code.machine->returnedVariables() : std::vector<NamedField>()});
    if (partition >= 0 && partition < m_reducers)
        return {.partition = partition, .javaLine = line};

    const QString exception = u"java.io.IOException: Illegal partition for %1 (%2)"_s.arg(
        m_code.machine->keyToString(record.key), QString::number(partition));
    Error error(Error::Kind::JobFailed,
                Message("Engine", "%1. With %2 reducers, the partition must be from 0 to %3.")
                    .arg(exception)
                    .arg(m_reducers)
                    .arg(m_reducers - 1),
                {.line = line, .place = CodePlace::Partition});
    error.javaException = exception;
    throw error;
}

int rangeOf(Bytes key, std::span<const std::string> splitPoints, const RuleOrder &order)
{
    int low = 0;
    int high = static_cast<int>(splitPoints.size()) - 1;
    while (low <= high) {
        const int middle = (low + high) / 2;
        const int result = order.compare(splitPoints[middle], key);
        if (result == 0)
            return middle + 1;
        if (result < 0)
            low = middle + 1;
        else
            high = middle - 1;
    }
    return low;
}

} // namespace shufflescope
