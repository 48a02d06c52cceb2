#pragma once

#include "core/engine/observer.h"
#include "core/engine/segment/record_stream.h"

#include <array>

namespace shufflescope {

/// Cuts a sorted stream into groups, for the combiner or for reduce. Only neighbours are compared, so like Hadoop it
/// reads one record ahead and never holds a group in memory.
class Groups final : public GroupStream {
public:
    Groups(RecordStream &stream, const KeyOrder &order, Observer *observer)
        : m_ahead(stream), m_order(order), m_observer(observer)
    {
    }

    bool nextGroup() override;

    [[nodiscard]] RecordView current() const override
    {
        const char *in = m_current;
        return takeRecord(in);
    }

    [[nodiscard]] bool hasNext() const override { return m_isOpen && (m_taken == 0 || m_aheadIsInGroup); }
    RecordView next() override { return take(false); }
    RecordView skip() override { return take(true); }

    /// Ends the group in which the code stopped, if it stopped early. What lies beyond is never read or counted.
    void finish();

    // These count the groups that have ended.
    [[nodiscard]] qint64 groupCount() const;
    [[nodiscard]] qint64 recordCount() const { return m_records; }
    /// As ReducerSummary::groupsBySize.
    [[nodiscard]] std::vector<qint64> groupsBySize() const;
    /// A record has been read that no group took.
    [[nodiscard]] bool hasReadAhead() const { return m_hasAhead; }

private:
    RecordView take(bool skipped)
    {
        if (m_taken++ > 0)
            moveOn();
        if (m_observer)
            m_observer->valueTaken(current(), skipped);
        return current();
    }

    void moveOn();

    RecordCursor m_ahead;
    const KeyOrder &m_order;
    Observer *m_observer;
    /// Where the current record starts.
    const char *m_current = nullptr;
    /// Holds the current record if the one ahead lies in another block.
    std::string m_kept;
    bool m_isOpen = false;
    bool m_hasAhead = false;
    bool m_aheadIsInGroup = false;
    qint64 m_taken = 0;
    qint64 m_records = 0;
    std::array<qint64, 64> m_groupsBySize{};
};

} // namespace shufflescope
