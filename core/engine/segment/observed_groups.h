#pragma once

#include "core/engine/observer.h"
#include "core/engine/segment/groups.h"

namespace shufflescope {

/// Groups, which is Hadoop's ReduceContextImpl, with an observer that hears of each comparison, call and value.
class ObservedGroups final : public GroupStream {
public:
    ObservedGroups(RecordStream &stream, const KeyOrder &order, Observer &observer)
        : m_observer(observer), m_order(order, observer), m_groups(stream, m_order)
    {
    }

    bool nextGroup() override
    {
        while (hasNext())
            skip();
        endGroup();
        if (!m_groups.nextGroup())
            return false;
        m_observer.callStarted();
        return true;
    }

    [[nodiscard]] RecordView current() const override { return m_groups.current(); }
    [[nodiscard]] bool hasNext() const override { return m_groups.hasNext(); }
    RecordView next() override { return take(false); }
    RecordView skip() override { return take(true); }

    /// As Groups::finish.
    void endGroup()
    {
        if (!m_groups.isInGroup())
            return;
        if (m_groups.takenOfGroup() == 0)
            skip();
        m_groups.endGroup();
        m_observer.callEnded();
    }

    [[nodiscard]] const Groups &counts() const { return m_groups; }

private:
    struct ObservedOrder final : KeyOrder {
        ObservedOrder(const KeyOrder &asked, Observer &told) : order(asked), observer(told) {}

        [[nodiscard]] int compare(Bytes a, Bytes b) const override
        {
            const Verdict verdict = observer.ask(order, a, b);
            observer.neighboursCompared(verdict);
            return verdict.result;
        }

        const KeyOrder &order;
        Observer &observer;
    };

    RecordView take(bool isSkipped)
    {
        const RecordView record = m_groups.next();
        m_observer.valueTaken(record, isSkipped);
        return record;
    }

    Observer &m_observer;
    ObservedOrder m_order;
    Groups m_groups;
};

} // namespace shufflescope
