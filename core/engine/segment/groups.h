#pragma once

// Hadoop never collects the values of a key in a list. The records are sorted, so those that belong together are
// neighbours, and it is enough to compare each key with the next one. If the grouping comparator says 0, the next
// record is one more value of the same call. Anything else ends the group.
//
//     (1, 5)  (1, 8)  (1, 9) | (2, 3)  (2, 4) | (7, 1)      grouped by the first number
//
// So a group can be larger than memory, but its values can be read only once. And two equal keys that the sort has
// not put side by side are in different groups.

#include "core/engine/job_code.h"
#include "core/engine/segment/record_stream.h"

#include <array>

namespace shufflescope {

/// Cuts a sorted stream into groups, for the combiner or for reduce. Like Hadoop's ReduceContextImpl, it reads one
/// record ahead.
class Groups final : public GroupStream {
public:
    Groups(RecordStream &stream, const KeyOrder &order) : m_ahead(stream), m_order(order) {}

    bool nextGroup() override;

    [[nodiscard]] RecordView current() const override
    {
        const char *in = m_current;
        return takeRecord(in);
    }

    [[nodiscard]] bool hasNext() const override { return m_isInGroup && (m_taken == 0 || m_aheadIsInGroup); }

    RecordView next() override
    {
        // nextGroup() has moved on to the first record already.
        if (m_taken++ > 0)
            moveOn();
        return current();
    }

    [[nodiscard]] bool isInGroup() const { return m_isInGroup; }
    /// How many records next() has given of this group.
    [[nodiscard]] qint64 takenOfGroup() const { return m_taken; }
    /// Ends the group in which the code stopped, if it stopped early. What lies beyond is never read or counted.
    void endGroup();

    // These count the groups that have ended.
    [[nodiscard]] qint64 groupCount() const;
    [[nodiscard]] qint64 recordCount() const { return m_records; }
    /// As ReducerSummary::groupsBySize.
    [[nodiscard]] std::vector<qint64> groupsBySize() const;
    /// A record has been read that no group took.
    [[nodiscard]] bool hasReadAhead() const { return m_hasAhead; }

private:
    /// Makes the record ahead the current one, and compares it with the one after it.
    void moveOn();

    RecordCursor m_ahead;
    const KeyOrder &m_order;
    /// Where the current record starts.
    const char *m_current = nullptr;
    /// Holds the current record if the one ahead lies in another block.
    std::string m_kept;
    bool m_isInGroup = false;
    bool m_hasAhead = false;
    bool m_aheadIsInGroup = false;
    qint64 m_taken = 0;
    qint64 m_records = 0;
    std::array<qint64, 64> m_groupsBySize{};
};

} // namespace shufflescope
