#include "core/engine/map/ring_buffer.h"

#include "core/engine/order/quick_sort.h"

namespace shufflescope {

/// The buffer as the sort sees it.
struct RingBuffer::Slots : IndexedSortable {
    RingBuffer &buffer;
    const KeyOrder &order;
    Observer &observer;
    const Cancellation &cancellation;

    /// The job's comparator is asked only about two records of the same partition.
    [[nodiscard]] int compare(int a, int b, SortMove move) const
    {
        Verdict verdict = {.result = buffer.partitionIn(a) - buffer.partitionIn(b), .byPartition = true};
        if (verdict.result == 0)
            verdict = observer.ask(order, buffer.recordIn(a).key, buffer.recordIn(b).key);
        observer.slotsCompared(a, b, move, verdict);
        return verdict.result;
    }

    void swap(int a, int b, SortMove move) const
    {
        std::swap(buffer.m_index[a], buffer.m_index[b]);
        observer.slotsSwapped(a, b, move);
    }

    void start(SortRange range) const
    {
        cancellation.throwIfRequested();
        observer.sortRangeStarted(range.begin, range.end);
    }
};

void RingBuffer::add(RecordView record, int partition)
{
    m_index.push_front({.keyStart = static_cast<std::uint32_t>(m_data.size()),
                        .valueStart = static_cast<std::uint32_t>(m_data.size() + record.key.size()),
                        .valueLength = static_cast<std::uint32_t>(record.value.size()),
                        .partition = partition});
    m_data.append(record.key).append(record.value);
}

void RingBuffer::sort(const KeyOrder &order, Observer &observer, const Cancellation &cancellation)
{
    quickSort(Slots{{}, *this, order, observer, cancellation}, SortRange::whole(size()));
}

void RingBuffer::clear()
{
    m_index.clear();
    m_data.clear();
}

RecordView RingBuffer::recordIn(int slot) const
{
    const IndexEntry &entry = m_index[slot];
    const Bytes data = m_data;
    return {data.substr(entry.keyStart, entry.valueStart - entry.keyStart),
            data.substr(entry.valueStart, entry.valueLength)};
}

} // namespace shufflescope
