#pragma once

#include "core/engine/map/ring_layout.h"
#include "core/engine/segment/record_stream.h"

#include <memory>

namespace shufflescope {

/// A record's metadata. The sort moves these and leaves the records where they are.
struct Slot {
    /// A KeyPrefix that opens with the partition number. Until the sort, `high` is just that number.
    std::uint64_t high;
    std::uint32_t low;
    std::uint32_t offset;
};

static_assert(sizeof(Slot) == metadataBytes);

/// Brings a byte into the cache. Sorted records lie all over the buffer, and a loop that only touches the next few lets
/// their cache misses overlap.
inline void touch(const volatile char *byte)
{
    [[maybe_unused]] const char read = *byte;
}

/// Collects a map's output until it is spilled. Records grow forwards from the equator and their slots backwards.
/// The ring is cut open at the equator, so the one starts at the front of the memory and the other at its end.
/// RingLayout says when to spill, and where Hadoop would hold each record.
class RingBuffer {
public:
    explicit RingBuffer(const ShuffleSpec &spec) : m_softLimit(spec.softLimit()) {}

    void add(RecordView record, int partition)
    {
        const size_t needed = m_recordsEnd + mostBytesFor(record) + (m_count + 1) * sizeof(Slot);
        if (needed > m_memorySlots * sizeof(Slot))
            grow(needed);
        m_memory[m_memorySlots - ++m_count] = {static_cast<std::uint64_t>(partition), 0,
                                               static_cast<std::uint32_t>(m_recordsEnd)};
        m_recordsEnd = putRecord(records() + m_recordsEnd, record) - records();
    }

    void clear();

    [[nodiscard]] bool isEmpty() const { return m_count == 0; }
    /// The last record to arrive is the first here.
    [[nodiscard]] std::span<Slot> allSlots() const { return {m_memory.get() + m_memorySlots - m_count, m_count}; }
    /// Where a slot's offset counts from.
    [[nodiscard]] char *records() const { return reinterpret_cast<char *>(m_memory.get()); }

private:
    void grow(size_t neededBytes);

    qint64 m_softLimit;
    size_t m_count = 0;
    size_t m_recordsEnd = 0;
    /// Taken as it is needed, since a job of 42 records also has a buffer of 100 MiB.
    std::unique_ptr<Slot[]> m_memory;
    size_t m_memorySlots = 0;
};

} // namespace shufflescope
