#pragma once

#include "core/engine/shortcuts/prefix_sort.h"
#include "core/engine/shuffle_spec.h"

namespace shufflescope {

/// Does the work of RingBuffer in one block of memory, which is used again for spill after spill. Records grow
/// forwards from its start, already in the layout of a segment, and their entries grow backwards from its end.
class PrefixedBuffer {
public:
    PrefixedBuffer(const ShuffleSpec &spec, int reducers);

    void add(const RecordView &record, int partition)
    {
        const size_t needed = m_recordsEnd + mostBytesFor(record) + (m_count + 1) * sizeof(PrefixedEntry);
        if (needed > m_capacity * sizeof(PrefixedEntry)) [[unlikely]]
            grow(needed);
        // Until makePrefixes, `high` holds the partition.
        m_memory[m_capacity - ++m_count] = {static_cast<std::uint64_t>(partition), 0,
                                            static_cast<std::uint32_t>(m_recordsEnd)};
        m_recordsEnd = putRecord(records() + m_recordsEnd, record) - records();
    }

    /// Gives each entry a prefix that opens with the partition, so that one comparison orders by both. It comes after
    /// the last add() and before sort(), and does nothing the second time.
    void makePrefixes(const SortMeans &means);
    /// After makePrefixes: no prefix is cut short, so sort() will never use its order.
    [[nodiscard]] bool hasWholePrefixes() const { return m_prefixes == Prefixes::Whole; }
    void sort(const SortMeans &means);
    void clear();

    /// For an empty buffer. The system hands out a page only when it is first touched, which would slow the map down.
    void takeAllMemory();
    [[nodiscard]] bool hasAllMemory() const
    {
        return m_capacity * sizeof(PrefixedEntry) > static_cast<size_t>(m_softLimit);
    }

    [[nodiscard]] bool isEmpty() const { return m_count == 0; }
    /// After sort().
    [[nodiscard]] std::span<const PrefixedEntry> entriesOf(int partition) const;
    /// The records of these entries, in their order. The buffer must not be empty.
    [[nodiscard]] std::unique_ptr<RecordStream> read(std::span<const PrefixedEntry> entries, size_t blockBytes) const;

private:
    /// From best to worst.
    enum class Prefixes { Whole, SomeCutShort, SomeRefused, NotMade };

    void grow(size_t neededBytes);
    [[nodiscard]] Prefixes prefixEach(std::span<PrefixedEntry> entries, const SortMeans &means) const;
    [[nodiscard]] PrefixWriter startPrefix(std::uint64_t partition) const;
    [[nodiscard]] int partitionOf(const PrefixedEntry &entry) const;
    /// The last record to arrive is the first here.
    [[nodiscard]] std::span<PrefixedEntry> entries() const { return {m_memory.get() + m_capacity - m_count, m_count}; }
    [[nodiscard]] char *records() const { return reinterpret_cast<char *>(m_memory.get()); }

    /// Taken as it is needed, since a job of 42 records also has a buffer of 100 MiB.
    std::unique_ptr<PrefixedEntry[]> m_memory;
    /// In entries.
    size_t m_capacity = 0;
    size_t m_count = 0;
    size_t m_recordsEnd = 0;
    qint64 m_softLimit;
    int m_partitionBits;
    Prefixes m_prefixes = Prefixes::NotMade;
};

} // namespace shufflescope
