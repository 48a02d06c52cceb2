// A group is whole if it gets exactly one reduce call. So take the first key of every call of every reducer, its head,
// and sort the heads by the grouping comparator: two of one group then lie side by side, however far apart they were.
//
// Java may say only "same" or "not the same", which is nothing to sort by. Its heads are therefore also sorted by the
// fields that it reads and by the sort comparator, and every pair of a sample is tried. Whatever brings two heads
// together, only the grouping comparator says whether they are of one group.

#include "core/findings/parted_groups.h"

#include "core/findings/external_sort.h"
#include "core/findings/key_sample.h"
#include "core/findings/replay.h"
#include "core/findings/wrapped_records.h"

#include <set>

namespace shufflescope::checks {
namespace {

constexpr size_t mostSplitKeys = 32;

/// Travels as the value of a head.
struct CallName {
    qint64 reducer;
    qint64 call;

    auto operator<=>(const CallName &) const = default;
    [[nodiscard]] Bytes bytes() const { return {reinterpret_cast<const char *>(this), sizeof(CallName)}; }
    static CallName from(Bytes value) { return qFromUnaligned<CallName>(value.data()); }
};

/// Takes in the calls of one group, and keeps in `parted` the examples that they give.
class CallsOfGroup {
public:
    CallsOfGroup(Bytes key, PartedGroups &parted) : m_key(key), m_parted(parted) {}

    void add(CallName name)
    {
        std::set<qint64> &earliest = m_byReducer[name.reducer];
        earliest.insert(name.call);
        if (earliest.size() > 2)
            earliest.erase(std::prev(earliest.end()));
        const bool isSecondReducer = m_byReducer.size() == 2 && !std::exchange(m_isSplit, true);
        if (isSecondReducer && m_parted.splitKeys.size() < mostSplitKeys)
            m_parted.splitKeys.push_back(m_key);

        const RepeatedCall found{static_cast<int>(name.reducer), *earliest.begin(), *earliest.rbegin()};
        const std::optional<RepeatedCall> &known = m_parted.repeated;
        if (found.earlier + 1 < found.later &&
            (!known || std::pair(found.reducer, found.later) < std::pair(known->reducer, known->later)))
            m_parted.repeated = found;
    }

private:
    std::string m_key;
    PartedGroups &m_parted;
    std::map<qint64, std::set<qint64>> m_byReducer;
    bool m_isSplit = false;
};

class HeadSearch {
public:
    HeadSearch(const CheckedRun &run, const ReducerInputs &inputs)
        : m_run(run), m_inputs(inputs), m_group(run.newOrder(CodePlace::Group))
    {
    }

    PartedGroups search()
    {
        compareNeighboursIn(*m_group);
        if (m_run.outline().group.source.isEmpty())
            return m_parted;

        KeySample sample({m_run.keys(), m_run.tellingFields(CodePlace::Group)}, m_run.mostKeysPaired());
        forEachHead([&](RecordView head) { sample.offer(head); }, [] {});
        const std::vector<SampledRecord> heads = sample.records();
        if (ordersAll(heads))
            return m_parted;

        compareAlikeIn({m_run.keys(), m_run.fieldsRead(CodePlace::Group)});
        compareNeighboursIn(*m_run.newOrder(CodePlace::Sort));
        if (const size_t tried = compareEveryPair(heads); tried < heads.size() || !sample.isComplete())
            m_parted.sampleSize = tried;
        return m_parted;
    }

private:
    template <typename Visit, typename ReducerEnded> void forEachHead(const Visit &visit, const ReducerEnded &ended)
    {
        for (int reducer = 0; reducer < m_inputs.reducerCount(); ++reducer) {
            for (CallCursor calls(m_run, m_inputs, reducer); calls.advance();)
                visit({calls.group().current().key, CallName{reducer, calls.number()}.bytes()});
            ended();
        }
    }

    void compareNeighboursIn(const KeyOrder &order)
    {
        ExternalSort heads(order, m_run.cancellation);
        forEachHead([&](RecordView head) { heads.add(head); }, [&] { heads.endBatch(); });
        compareNeighbours(*heads.sorted());
    }

    void compareAlikeIn(const ReadFields &fields)
    {
        WrappedRecords heads(m_run.cancellation);
        forEachHead([&](RecordView head) { heads.add(static_cast<qint64>(fields.hashOf(head.key)), 0, head); }, [] {});
        compareNeighbours(*heads.sorted());
    }

    void compareNeighbours(RecordStream &heads)
    {
        Groups groups(heads, *m_group);
        while (groups.nextGroup()) {
            const CallName first = CallName::from(groups.next().value);
            if (!groups.hasNext())
                continue;
            CallsOfGroup calls(groups.current().key, m_parted);
            calls.add(first);
            while (groups.hasNext())
                calls.add(CallName::from(groups.next().value));
        }
    }

    /// Whether the grouping comparator is an order of these heads: sorted by it, each is below the next and the last.
    [[nodiscard]] bool ordersAll(const std::vector<SampledRecord> &heads) const
    {
        ExternalSort sort(*m_group, m_run.cancellation);
        for (const SampledRecord &head : heads)
            sort.add({head.key, {}});
        std::vector<std::string> keys;
        const auto stream = sort.sorted();
        for (RecordCursor cursor(*stream); cursor.advance();)
            keys.emplace_back(cursor.record().key);
        const auto areInOrder = [&](Bytes a, Bytes b) {
            return m_group->compare(a, b) <= 0 && m_group->compare(b, a) >= 0 &&
                   (m_group->compare(a, b) == 0) == (m_group->compare(b, a) == 0);
        };
        for (size_t i = 1; i < keys.size(); ++i) {
            if (!areInOrder(keys[i - 1], keys[i]) || !areInOrder(keys[i - 1], keys.back()))
                return false;
        }
        return true;
    }

    /// Returns the number of heads that the steps sufficed for.
    size_t compareEveryPair(const std::vector<SampledRecord> &heads)
    {
        const java::StepMeter meter;
        size_t tried = 0;
        for (; tried < heads.size() && meter.steps() <= javaStepsForAllPairs; ++tried) {
            m_run.cancellation.throwIfRequested();
            CallsOfGroup calls(heads[tried].key, m_parted);
            calls.add(CallName::from(heads[tried].value));
            for (const SampledRecord &earlier : std::span(heads).first(tried)) {
                if (m_group->compare(earlier.key, heads[tried].key) == 0)
                    calls.add(CallName::from(earlier.value));
            }
        }
        return tried;
    }

    const CheckedRun &m_run;
    const ReducerInputs &m_inputs;
    std::shared_ptr<const KeyOrder> m_group;
    PartedGroups m_parted;
};

} // namespace

QStringList groupFieldNames(const CheckedRun &run)
{
    QStringList names;
    for (const int field : run.fieldsRead(CodePlace::Group))
        names.append(run.fieldName(field));
    return names;
}

PartedGroups findPartedGroups(const CheckedRun &run, const ReducerInputs &inputs)
{
    return HeadSearch(run, inputs).search();
}

} // namespace shufflescope::checks
