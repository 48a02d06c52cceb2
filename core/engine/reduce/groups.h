#pragma once

#include "core/engine/blame.h"
#include "core/engine/order/key_order.h"
#include "core/engine/segment/record_stream.h"

namespace shufflescope {

/// Cuts a sorted stream into groups, for the combiner or for reduce. Only neighbours are compared, so like Hadoop it
/// reads one record ahead and never holds a group in memory.
class Groups final : public GroupReader {
public:
    Groups(const Job &job, RecordStream &stream, const KeyOrder &order, Observer *observer)
        : m_job(job), m_ahead(stream), m_order(order), m_observer(observer)
    {
    }

    /// Calls `code`, which may read from this, for each group, and then `ended` with the group's size.
    template <typename Code, typename Ended> void forEach(const Code &code, const Ended &ended)
    {
        while (nextGroup()) {
            if (m_observer)
                m_observer->callStarted();
            blaming(code, [&] { return QStringList{recordText(m_job, current())}; });
            while (hasNext())
                take(true);
            if (m_observer)
                m_observer->callEnded();
            ended(m_taken);
        }
    }

    /// Passes over what is left of this group, to the start of the next. False if there is none.
    bool nextGroup()
    {
        if (m_current == nullptr)
            m_hasAhead = m_ahead.advance();
        while (m_current != nullptr && hasNext())
            take(true);
        if (!m_hasAhead)
            return false;
        moveOn();
        m_taken = 0;
        return true;
    }

    [[nodiscard]] RecordView current() const override
    {
        const char *in = m_current;
        return takeRecord(in);
    }

    [[nodiscard]] bool hasNext() const override { return m_taken == 0 || m_aheadIsInGroup; }
    RecordView next() override { return take(false); }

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

    const Job &m_job;
    RecordCursor m_ahead;
    const KeyOrder &m_order;
    Observer *m_observer;
    /// Where the current record starts.
    const char *m_current = nullptr;
    /// Holds the current record if the one ahead lies in another block.
    std::string m_kept;
    bool m_hasAhead = false;
    bool m_aheadIsInGroup = false;
    qint64 m_taken = 0;
};

} // namespace shufflescope
