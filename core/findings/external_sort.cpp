#include "core/findings/external_sort.h"

#include "core/engine/shortcuts/key_prefix.h"
#include "core/engine/shortcuts/prefix_merge.h"
#include "core/engine/shortcuts/prefix_sort.h"

#include <algorithm>

namespace shufflescope {
namespace {

constexpr size_t batchBytes = 32 << 20;
constexpr size_t batchBlockBytes = 16 << 10;

} // namespace

ExternalSort::ExternalSort(const KeyOrder &order, Cancellation cancellation)
    : m_order(order), m_cancellation(std::move(cancellation)), m_store(batchBlockBytes, m_cancellation)
{
}

void ExternalSort::add(RecordView record)
{
    const KeyPrefix prefix = m_order.prefixOf(record.key, {});
    m_isAnyRefused |= prefix.isRefused;
    m_entries.push_back({prefix.high, prefix.low, static_cast<std::uint32_t>(m_records.size())});
    appendRecord(m_records, record);
    if (m_records.size() + m_entries.size() * sizeof(PrefixedEntry) >= batchBytes)
        endBatch();
}

void ExternalSort::endBatch()
{
    if (m_entries.empty())
        return;
    if (std::exchange(m_isAnyRefused, false)) {
        const KeyPrefix none = PrefixWriter().leftToComparator();
        for (PrefixedEntry &entry : m_entries)
            entry = {none.high, none.low, entry.offset};
    }
    const char *records = m_records.bytes().data();
    const auto isOutOfOrder = [&](const PrefixedEntry &a, const PrefixedEntry &b) {
        return comparePrefixes(a, b, [&] { return m_order.compare(a.keyIn(records), b.keyIn(records)); }) > 0;
    };
    if (std::adjacent_find(m_entries.begin(), m_entries.end(), isOutOfOrder) != m_entries.end())
        sortByPrefix(m_entries, records, {m_order, m_cancellation});

    SegmentWriter writer(m_store, 0);
    for (const PrefixedEntry &entry : m_entries)
        writer.append(entry.storedIn(records));
    m_batches.push_back(writer.finish());
    m_records.clear();
    m_entries.clear();
}

std::unique_ptr<RecordStream> ExternalSort::sorted()
{
    endBatch();
    return mergeByPrefix(m_store, m_batches, m_order, batchBlockBytes);
}

} // namespace shufflescope
