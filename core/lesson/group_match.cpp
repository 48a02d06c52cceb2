#include "core/lesson/group_match.h"

#include "core/trace/journey.h"
#include "core/trace/queries.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace shufflescope {
namespace {

/// A record as it reaches reduce.
struct Arrival {
    RecordId record = -1;
    int reducer = 0;
    int call = -1;
};

/// Reducer by reducer, in sorted order.
std::vector<Arrival> arrivalsOf(const Trace &trace)
{
    std::vector<Arrival> arrivals;
    for (int reducer = 0; reducer < std::ssize(trace.reducers); ++reducer) {
        for (const int call : trace.reducers[reducer].calls) {
            for (const RecordId record : trace.calls[call].records)
                arrivals.push_back({record, reducer, call});
        }
    }
    return arrivals;
}

/// The reduce call that gets each key; -1 for a key that several calls get.
std::map<std::string, int> callsByKey(const Trace &trace)
{
    std::map<std::string, int> calls;
    for (const Arrival &arrival : arrivalsOf(trace)) {
        int &call = calls.try_emplace(trace.records[arrival.record].key, arrival.call).first->second;
        if (call != arrival.call)
            call = -1;
    }
    return calls;
}

QHash<QString, int> lineCountsOf(const Trace &trace)
{
    QHash<QString, int> counts;
    for (const TracedReducer &reducer : trace.reducers) {
        for (const TracedOutputLine &line : reducer.lines)
            ++counts[line.text];
    }
    return counts;
}

/// The calls of `trace` that write a line which `other` has more often, or less often.
std::set<int> differingCalls(const Trace &trace, const Trace &other)
{
    const QHash<QString, int> own = lineCountsOf(trace);
    const QHash<QString, int> others = lineCountsOf(other);
    std::set<int> calls;
    for (const TracedReducer &reducer : trace.reducers) {
        for (const TracedOutputLine &line : reducer.lines) {
            if (own.value(line.text) != others.value(line.text))
                calls.insert(line.call);
        }
    }
    return calls;
}

/// Walks the run's records beside the groups to which the model gives their keys.
class GroupMatch {
public:
    GroupMatch(const Trace &run, const Trace &model)
        : m_run(run), m_arrivals(arrivalsOf(run)), m_groups(callsByKey(model)),
          m_wrongCalls(differingCalls(run, model)), m_wrongGroups(differingCalls(model, run))
    {
    }

    [[nodiscard]] std::optional<RunFault> split() const
    {
        std::map<int, size_t> lastOfGroup;
        for (size_t index = 0; index < m_arrivals.size(); ++index) {
            const Arrival &second = m_arrivals[index];
            const int group = groupOf(second);
            if (group < 0)
                continue;
            const size_t last = std::exchange(lastOfGroup.try_emplace(group, index).first->second, index);
            const Arrival &first = m_arrivals[last];
            if (first.call != second.call && matters(first, second))
                return splitFault(first, m_arrivals[last + 1], second);
        }
        return {};
    }

    [[nodiscard]] std::optional<RunFault> joined() const
    {
        for (size_t index = 1; index < m_arrivals.size(); ++index) {
            const Arrival &first = m_arrivals[index - 1];
            const Arrival &second = m_arrivals[index];
            const bool areKnown = groupOf(first) >= 0 && groupOf(second) >= 0;
            if (first.call == second.call && areKnown && groupOf(first) != groupOf(second) && matters(first, second)) {
                return faultAt(
                    Waypoint::Kind::Group, second,
                    naming(first, second,
                           Message("Lesson", "Two groups were joined. The keys %1 and %2 should be in different "
                                             "reduce calls, but the comparator that groups them returns 0.")));
            }
        }
        return {};
    }

private:
    [[nodiscard]] int groupOf(const Arrival &arrival) const
    {
        const auto found = m_groups.find(m_run.records[arrival.record].key);
        return found == m_groups.end() ? -1 : found->second;
    }

    /// A reducer that writes each record by itself gives the same lines however they are grouped.
    [[nodiscard]] bool matters(const Arrival &a, const Arrival &b) const
    {
        return m_wrongCalls.contains(a.call) || m_wrongCalls.contains(b.call) || m_wrongGroups.contains(groupOf(a)) ||
               m_wrongGroups.contains(groupOf(b));
    }

    /// `next` is the record that follows `first`.
    [[nodiscard]] RunFault splitFault(const Arrival &first, const Arrival &next, const Arrival &second) const
    {
        if (first.reducer != second.reducer) {
            const Message reason =
                Message("Lesson", "A group was split. The keys %1 and %2 should share one reduce call, but "
                                  "the partitioner sends them to ReduceTask %3 and ReduceTask %4.");
            return faultAt(Waypoint::Kind::Partition, second,
                           naming(first, second, reason).arg(first.reducer).arg(second.reducer));
        }
        if (next.record != second.record) {
            const Message reason = Message("Lesson", "A group was split. The keys %1 and %2 should share one reduce "
                                                     "call, but the sort puts %3 between them.");
            return faultAt(Waypoint::Kind::Group, second,
                           naming(first, second, reason).arg(keyText(m_run, next.record)));
        }
        const Message reason = Message("Lesson", "A group was split. The keys %1 and %2 should share one reduce call, "
                                                 "but the comparator that groups them does not return 0.");
        return faultAt(Waypoint::Kind::Group, second, naming(first, second, reason));
    }

    [[nodiscard]] Message naming(const Arrival &first, const Arrival &second, const Message &reason) const
    {
        return reason.arg(keyText(m_run, first.record)).arg(keyText(m_run, second.record));
    }

    [[nodiscard]] RunFault faultAt(Waypoint::Kind place, const Arrival &arrival, const Message &reason) const
    {
        RunFault fault{reason, -1, arrival.record};
        for (const Waypoint &waypoint : pathOf(m_run, arrival.record)) {
            // A record that the combiner made was never partitioned, so it is shown where its path ends.
            fault.step = waypoint.step;
            if (waypoint.kind == place)
                break;
        }
        return fault;
    }

    const Trace &m_run;
    std::vector<Arrival> m_arrivals;
    std::map<std::string, int> m_groups;
    std::set<int> m_wrongCalls;
    std::set<int> m_wrongGroups;
};

/// A project's code does not say how it makes its keys, so the keys themselves have to.
bool makeTheSameKeys(const Trace &a, const Trace &b)
{
    if (!a.job.project)
        return a.job.key == b.job.key && a.job.mapJava == b.job.mapJava;
    return std::ranges::equal(a.records, b.records, {}, &TracedRecord::key, &TracedRecord::key);
}

} // namespace

std::optional<RunFault> groupFault(const Trace &run, const Trace &model)
{
    if (!makeTheSameKeys(run, model))
        return {};
    const GroupMatch match(run, model);
    if (auto fault = match.split())
        return fault;
    return match.joined();
}

} // namespace shufflescope
