#include "core/worksheet/ties.h"

#include "core/trace/queries.h"
#include "core/worksheet/small_job.h"

#include <numeric>

namespace shufflescope {
namespace {

/// Tells which neighbours of a sorted list tie, from the comparisons that the run made.
class TieFinder {
public:
    explicit TieFinder(const Trace &trace) : m_trace(trace), m_classes(trace.records.size())
    {
        std::iota(m_classes.begin(), m_classes.end(), 0);
        for (const Step &step : trace.steps) {
            const Comparison *comparison = step.comparison();
            if (!comparison || comparison->verdict.result != 0)
                continue;
            m_hasSeenZero = true;
            if (step.kind() != StepKind::GroupCompare) {
                const int joining = m_classes[comparison->b];
                const int joined = m_classes[comparison->a];
                std::ranges::replace(m_classes, joining, joined);
            }
        }
    }

    [[nodiscard]] bool tie(RecordId a, RecordId b) const
    {
        const TracedRecord &first = m_trace.records[a];
        const TracedRecord &second = m_trace.records[b];
        if (first.partition() != second.partition())
            return false;
        if (m_classes[a] == m_classes[b] || first.key == second.key)
            return true;
        // Many a compareTo() never returns 0. To it, keys that agree in a field may be ties all the same.
        if (m_hasSeenZero || m_trace.outline.sort.source.isEmpty())
            return false;
        for (qsizetype field = 0; field < first.keyFields.size(); ++field) {
            if (first.keyFields[field] == second.keyFields.value(field))
                return true;
        }
        return false;
    }

private:
    const Trace &m_trace;
    /// Records that compared as equal, directly or through others, have the same number here.
    std::vector<int> m_classes;
    bool m_hasSeenZero = false;
};

} // namespace

std::vector<std::vector<RecordId>> tiesOf(const Trace &trace)
{
    std::vector<std::vector<RecordId>> lists;
    if (trace.plan.combines) {
        for (const TracedSpill &spill : trace.spills)
            lists.push_back(spill.sorted);
    } else {
        for (int reducer = 0; reducer < std::ssize(trace.reducers); ++reducer)
            lists.push_back(streamOf(trace, reducer));
    }
    const TieFinder finder(trace);
    std::vector<std::vector<RecordId>> runs;
    for (const std::vector<RecordId> &list : lists) {
        for (size_t index = 0; index < list.size(); ++index) {
            if (index == 0 || !finder.tie(list[index - 1], list[index]))
                runs.emplace_back();
            runs.back().push_back(list[index]);
        }
    }
    std::erase_if(runs, [](const std::vector<RecordId> &run) { return run.size() < 2; });
    return runs;
}

std::vector<int> tieNumbersOf(const Trace &trace, QRandomGenerator &random)
{
    const std::vector<std::vector<RecordId>> ties = tiesOf(trace);
    if (ties.empty())
        return {};
    std::vector<int> numbers(trace.records.size());
    const std::vector<RecordId> mapped = mappedRecordsOf(trace);
    // std::shuffle would give other numbers with each standard library.
    for (int index = 0; index < std::ssize(mapped); ++index) {
        numbers[mapped[index]] = index + 1;
        std::swap(numbers[mapped[index]], numbers[mapped[random.bounded(index + 1)]]);
    }
    for (const std::vector<RecordId> &run : ties) {
        std::vector<int> own;
        std::ranges::transform(run, std::back_inserter(own), [&](RecordId record) { return numbers[record]; });
        std::ranges::sort(own);
        for (size_t index = 0; index < run.size(); ++index)
            numbers[run[index]] = own[index];
    }
    return numbers;
}

} // namespace shufflescope
