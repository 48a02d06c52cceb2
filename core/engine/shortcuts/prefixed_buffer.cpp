#include "core/engine/shortcuts/prefixed_buffer.h"

#include <algorithm>
#include <bit>

namespace shufflescope {
namespace {

class SortedRecords final : public RecordStream {
public:
    SortedRecords(const char *records, size_t meanBytes, std::span<const PrefixedEntry> entries, size_t blockBytes)
        : m_records(records), m_reach(std::min(meanBytes, cacheLineBytes) - 1), m_next(entries.data()),
          m_end(m_next + entries.size()), m_blockBytes(blockBytes)
    {
    }

    Bytes nextBlock() override
    {
        constexpr std::ptrdiff_t lookAhead = 48;
        m_block.clear();
        const PrefixedEntry *entry = m_next;
        for (; entry != m_end && m_block.size() < m_blockBytes; ++entry) {
            if (m_end - entry > lookAhead) {
                const char *later = m_records + entry[lookAhead].offset;
                prefetch(later);
                prefetch(later + m_reach);
            }
            m_block.append(entry->storedIn(m_records));
        }
        m_next = entry;
        return m_block.bytes();
    }

private:
    const char *m_records;
    /// The offset of a typical record's last byte, which may lie in the next cache line. Even for the last record,
    /// that is inside the buffer, since the entries follow the records.
    size_t m_reach;
    const PrefixedEntry *m_next;
    const PrefixedEntry *m_end;
    size_t m_blockBytes;
    ByteBuffer m_block;
};

} // namespace

PrefixedBuffer::PrefixedBuffer(const ShuffleSpec &spec, int reducers)
    : m_softLimit(spec.softLimit()),
      m_partitionBits(static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(reducers, 1) - 1))))
{
}

void PrefixedBuffer::makePrefixes(const SortMeans &means)
{
    if (m_prefixes != Prefixes::NotMade)
        return;
    m_prefixes = prefixEach(entries(), means);
    if (m_prefixes != Prefixes::SomeRefused)
        return;
    // Only the partitions stay, so the comparator decides all else.
    for (PrefixedEntry &entry : entries()) {
        const KeyPrefix prefix = startPrefix(partitionOf(entry)).leftToComparator();
        entry = {prefix.high, prefix.low, entry.offset};
    }
}

PrefixedBuffer::Prefixes PrefixedBuffer::prefixEach(std::span<PrefixedEntry> entries, const SortMeans &means) const
{
    constexpr size_t fewestToShare = 1 << 15;
    if (entries.size() >= fewestToShare && means.cores && means.asksFreely) {
        const size_t half = entries.size() / 2;
        Prefixes first{};
        Prefixes second{};
        if (means.cores->tryBoth([&] { first = prefixEach(entries.first(half), means); },
                                 [&] { second = prefixEach(entries.subspan(half), means); }))
            return std::max(first, second);
    }

    std::uint32_t anyLow = 0;
    bool isAnyRefused = false;
    const char *const all = records();
    for (PrefixedEntry &entry : entries) {
        const KeyPrefix prefix = means.order.prefixOf(entry.keyIn(all), startPrefix(entry.high));
        entry.high = prefix.high;
        entry.low = prefix.low;
        anyLow |= prefix.low;
        isAnyRefused |= prefix.isRefused;
    }
    return isAnyRefused ? Prefixes::SomeRefused : (anyLow & 1) != 0 ? Prefixes::SomeCutShort : Prefixes::Whole;
}

void PrefixedBuffer::sort(const SortMeans &means)
{
    makePrefixes(means);
    sortByPrefix(entries(), records(), means);
}

void PrefixedBuffer::clear()
{
    m_count = 0;
    m_recordsEnd = 0;
    m_prefixes = Prefixes::NotMade;
}

void PrefixedBuffer::takeAllMemory()
{
    constexpr size_t entriesPerPage = 4096 / sizeof(PrefixedEntry);
    grow(static_cast<size_t>(m_softLimit));
    for (size_t entry = 0; entry < m_capacity; entry += entriesPerPage)
        m_memory[entry] = {};
}

std::span<const PrefixedEntry> PrefixedBuffer::entriesOf(int partition) const
{
    // The partitions are in order whatever the comparator says.
    const std::span<const PrefixedEntry> all = entries();
    const auto endOf = [&](int last) {
        return std::partition_point(all.begin(), all.end(),
                                    [&](const PrefixedEntry &entry) { return partitionOf(entry) <= last; });
    };
    return {endOf(partition - 1), endOf(partition)};
}

std::unique_ptr<RecordStream> PrefixedBuffer::read(std::span<const PrefixedEntry> entries, size_t blockBytes) const
{
    return std::make_unique<SortedRecords>(records(), m_recordsEnd / m_count, entries, blockBytes);
}

// These two shift in two steps, since a shift by 64 is undefined, and a job with one reducer needs 0 bits.
PrefixWriter PrefixedBuffer::startPrefix(std::uint64_t partition) const
{
    PrefixWriter writer;
    writer.add(partition << 1 << (63 - m_partitionBits), m_partitionBits);
    return writer;
}

int PrefixedBuffer::partitionOf(const PrefixedEntry &entry) const
{
    return static_cast<int>(entry.high >> 1 >> (63 - m_partitionBits));
}

void PrefixedBuffer::grow(size_t neededBytes)
{
    // The lengths before each record, which Hadoop keeps in the index entry, add up to an eighth at most.
    const auto full = static_cast<size_t>(m_softLimit + m_softLimit / 8);
    // Once the job is not tiny it takes all, since a page costs nothing until it is touched.
    constexpr size_t tiny = 64 << 10;
    const size_t bytes = std::max(neededBytes + neededBytes / 8, neededBytes < tiny ? std::min(tiny, full) : full);

    // Large pages would save a tenth of the time at best. In a virtual machine they often cost a third more.
    const size_t capacity = bytes / sizeof(PrefixedEntry) + 1;
    auto memory = std::make_unique_for_overwrite<PrefixedEntry[]>(capacity);
    std::copy_n(records(), m_recordsEnd, reinterpret_cast<char *>(memory.get()));
    std::copy_n(entries().data(), m_count, memory.get() + capacity - m_count);
    m_memory = std::move(memory);
    m_capacity = capacity;
}

} // namespace shufflescope
