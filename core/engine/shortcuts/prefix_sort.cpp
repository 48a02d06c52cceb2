// The loop of order/quick_sort.h, with four short cuts: prefixes answer most comparisons, the partition works in
// blocks, a range without ties gets radix sort, and the two sides of a long range may be sorted on two cores.

#include "core/engine/shortcuts/prefix_sort.h"

#include "core/engine/shortcuts/block_partition.h"
#include "core/engine/shortcuts/radix_sort.h"

namespace shufflescope {
namespace {

/// Below this, a range is sorted sooner than a thread starts.
constexpr int shortestToShare = 4096;

struct PrefixedSlots : IndexedSortable {
    PrefixedEntry *entries;
    const char *records;
    const KeyOrder *order;

    [[nodiscard]] int compare(int a, int b, SortMove /*move*/) const
    {
        return comparePrefixes(entries[a], entries[b],
                               [&] { return order->compare(entries[a].keyIn(records), entries[b].keyIn(records)); });
    }

    void swap(int a, int b, SortMove /*move*/) const { std::swap(entries[a], entries[b]); }
};

/// One thread's part in a sort.
class PrefixSort {
public:
    PrefixSort(PrefixedSlots sortable, const SortMeans &means)
        : m_slots(sortable), m_means(means), m_radix(sortable.records, means.asksFreely ? sortable.order : nullptr)
    {
    }

    /// Radix sort gets one try: if it has left a range, the parts of that range have the same ties.
    void sort(SortRange range, bool mayTryRadix)
    {
        const PrefixedSlots sortable = m_slots;
        while (range.size() >= shortestToPartition) {
            if (range.size() >= shortestToShare)
                m_means.cancellation.throwIfRequested();
            if (mayTryRadix && range.size() <= RadixSort::longestRange) {
                const std::span entries(sortable.entries + range.begin, sortable.entries + range.end);
                if (range.size() >= RadixSort::shortestRange && m_radix.trySort(entries))
                    return;
                mayTryRadix = false;
            }
            if (range.depthLeft == 0)
                return quick_sort::heapSort(sortable, range);

            quick_sort::choosePivot(sortable, range);
            const auto [shorter, longer] = quick_sort::shorterAndLongerSide(range, partitionInBlocks(sortable, range));
            if (shorter.size() >= shortestToShare && sortOnTwoCores(shorter, longer, mayTryRadix))
                return;
            sort(shorter, mayTryRadix);
            range = longer;
        }
        quick_sort::insertionSort(sortable, range);
    }

private:
    Q_NEVER_INLINE bool sortOnTwoCores(SortRange first, SortRange second, bool mayTryRadix)
    {
        const auto sortFirst = [&] {
            const auto code = m_means.asksFreely ? nullptr : m_means.newCode();
            const KeyOrder *order = code ? &code->sortOrder() : m_slots.order;
            PrefixSort({{}, m_slots.entries, m_slots.records, order}, m_means).sort(first, mayTryRadix);
        };
        return m_means.cores && m_means.cores->tryBoth(sortFirst, [&] { sort(second, mayTryRadix); });
    }

    const PrefixedSlots m_slots;
    const SortMeans &m_means;
    RadixSort m_radix;
};

} // namespace

void sortByPrefix(std::span<PrefixedEntry> entries, const char *records, const SortMeans &means)
{
    PrefixSort({{}, entries.data(), records, &means.order}, means)
        .sort(SortRange::whole(static_cast<int>(entries.size())), true);
}

} // namespace shufflescope
