#pragma once

#include "core/findings/replay.h"

namespace shufflescope::checks {

/// Keeps a copy of each record that it is given, as one block of a stream.
class HeldRecords final : public RecordSink {
public:
    void emitRecord(RecordView record) override
    {
        m_block.endAt(putRecord(m_block.extend(mostBytesFor(record)), record));
    }
    [[nodiscard]] Bytes block() const { return m_block.bytes(); }

private:
    ByteBuffer m_block;
};

/// Those records, cut into groups by a comparator. They must outlive this.
class HeldGroups {
public:
    HeldGroups(const HeldRecords &records, std::shared_ptr<const KeyOrder> order)
        : m_stream(records.block()), m_order(std::move(order)), m_groups(m_stream, *m_order)
    {
    }

    [[nodiscard]] GroupStream &groups() { return m_groups; }

private:
    struct OneBlock final : RecordStream {
        explicit OneBlock(Bytes records) : block(records) {}
        Bytes nextBlock() override { return std::exchange(block, {}); }

        Bytes block;
    };

    OneBlock m_stream;
    std::shared_ptr<const KeyOrder> m_order;
    Groups m_groups;
};

/// Another stream's groups, each of which is shown to a function as it starts. That may give other records for it.
class WatchedGroups final : public GroupStream {
public:
    WatchedGroups(GroupStream &source, decltype(Variation::alter) atStart)
        : m_source(source), m_atStart(std::move(atStart))
    {
    }

    bool nextGroup() override
    {
        m_altered.reset();
        m_hasEnded = !m_source.nextGroup();
        if (!m_hasEnded && m_atStart)
            m_altered = m_atStart(m_source, m_calls++);
        return !m_hasEnded;
    }
    [[nodiscard]] RecordView current() const override { return group().current(); }
    [[nodiscard]] bool hasNext() const override { return group().hasNext(); }
    RecordView next() override { return group().next(); }
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }

private:
    [[nodiscard]] GroupReader &group() const { return m_altered ? *m_altered : m_source; }

    GroupStream &m_source;
    decltype(Variation::alter) m_atStart;
    std::unique_ptr<GroupReader> m_altered;
    qint64 m_calls = 0;
    bool m_hasEnded = false;
};

} // namespace shufflescope::checks
