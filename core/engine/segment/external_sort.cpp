#include "core/engine/segment/external_sort.h"

#include "core/engine/order/quick_sort.h"
#include "core/engine/segment/merge.h"

namespace shufflescope {
namespace {

constexpr size_t batchBytes = 32 << 20;
constexpr size_t blockBytes = 16 << 10;

struct BatchSlots : PlainSlots {
    ExternalSort::Entry *entries;
    const char *records;
    const KeyOrder *order;
    const Cancellation *cancellation;

    [[nodiscard]] RecordView recordIn(int slot) const
    {
        const char *in = records + entries[slot].offset;
        return takeRecord(in);
    }

    [[nodiscard]] int compare(int a, int b, SortMove /*move*/) const
    {
        return comparePrefixes(entries[a], entries[b],
                               [&] { return order->compare(recordIn(a).key, recordIn(b).key); });
    }

    void swap(int a, int b, SortMove /*move*/) const { std::swap(entries[a], entries[b]); }
    void start(SortRange /*range*/) const { cancellation->throwIfRequested(); }
};

} // namespace

ExternalSort::ExternalSort(const KeyOrder &order, Cancellation cancellation)
    : m_order(order), m_cancellation(std::move(cancellation)), m_store(blockBytes, m_cancellation)
{
}

void ExternalSort::add(RecordView record)
{
    const KeyPrefix prefix = m_order.prefixOf(record.key, {});
    m_isAnyRefused |= prefix.isRefused;
    m_entries.push_back({prefix.high, prefix.low, static_cast<std::uint32_t>(m_records.size())});
    m_records.endAt(putRecord(m_records.extend(mostBytesFor(record)), record));
    if (m_records.size() + m_entries.size() * sizeof(Entry) >= batchBytes)
        endBatch();
}

void ExternalSort::endBatch()
{
    const int count = static_cast<int>(m_entries.size());
    if (count == 0)
        return;
    if (std::exchange(m_isAnyRefused, false)) {
        for (Entry &entry : m_entries)
            entry = {0, 1, entry.offset};
    }
    const BatchSlots batch{{}, m_entries.data(), m_records.bytes().data(), &m_order, &m_cancellation};
    int inOrder = 1;
    while (inOrder < count && batch.compare(inOrder - 1, inOrder, SortMove::Scan) <= 0)
        ++inOrder;
    if (inOrder < count)
        quickSort(batch, SortRange::whole(count));

    SegmentWriter writer(m_store, 0);
    for (int slot = 0; slot < count; ++slot)
        writer.append(batch.recordIn(slot));
    m_batches.push_back(writer.finish());
    m_records.clear();
    m_entries.clear();
}

std::unique_ptr<RecordStream> ExternalSort::sorted()
{
    endBatch();
    return mergeSegments(m_store, m_batches, m_order);
}

} // namespace shufflescope
