#pragma once

// A map does not write its records to the disk one by one. It collects them in memory, so that they can be sorted.
//
// The buffer has two parts, which grow away from a point called the equator. Keys and values are added at one end,
// in the order of arrival. For each record, a small index entry is added at the other end. It says which partition
// the record belongs to, and where its key and value are:
//
//     ← entry 3 | entry 2 | entry 1 | key 1, value 1 | key 2, value 2 | key 3, value 3 →
//                                equator
//
// The sort swaps only the entries, so it costs the same for long records as for short ones. Since the entries grow
// backwards, the sort starts with the newest record in slot 0.
//
// In Hadoop both parts lie in one array whose ends are joined, a ring. Here each part has its own memory, and
// ring_layout.h works out where in the ring each record would be, and when the ring is full.

#include "core/base/cancellation.h"
#include "core/engine/observer.h"

#include <deque>
#include <string>

namespace shufflescope {

/// The records that a map has emitted since its last spill: kvbuffer and kvmeta in Hadoop's MapOutputBuffer.
class RingBuffer {
public:
    void add(RecordView record, int partition);
    /// Orders the slots by partition, and within each partition by key.
    void sort(const KeyOrder &order, Observer &observer, const Cancellation &cancellation);
    void clear();

    [[nodiscard]] int size() const { return static_cast<int>(m_index.size()); }
    [[nodiscard]] int partitionIn(int slot) const { return m_index[slot].partition; }
    [[nodiscard]] RecordView recordIn(int slot) const;

private:
    /// The same four numbers as in Hadoop, which take 16 bytes.
    struct IndexEntry {
        std::uint32_t keyStart;
        std::uint32_t valueStart;
        std::uint32_t valueLength;
        int partition;
    };
    struct Slots;

    std::deque<IndexEntry> m_index;
    std::string m_data;
};

} // namespace shufflescope
