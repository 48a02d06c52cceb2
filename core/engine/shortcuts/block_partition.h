#pragma once

// The partition of order/quick_sort.h, with the same swaps and fewer wrong guesses.
//
// A processor guesses which way each `if` will go, and a wrong guess costs as much as some twenty instructions.
// Whether a record is on the right side of the pivot is a toss of a coin, so the plain loop guesses wrong at every
// second record. Here a cursor first looks at a block of 64 prefixes with no `if` at all, and sets a bit for each
// record at which it may have to stop. Then it goes straight from one set bit to the next.

#include "core/engine/job_code.h"
#include "core/engine/order/quick_sort.h"
#include "core/engine/shortcuts/prefixed_entry.h"

#include <algorithm>

namespace shufflescope {

/// A cursor that goes right (+1) or left (-1). It passes over the entries whose `high` word alone shows that they are
/// on their side of the pivot already.
template <int Direction> class BlockCursor {
public:
    BlockCursor(const PrefixedEntry *entries, const char *records, SortRange range)
        : m_entries(entries), m_records(records), m_pivot(entries[range.begin].high),
          m_unseen(Direction > 0 ? range.begin + 1 : range.end - 1), m_isBeyondCache(range.size() > 2048)
    {
    }

    /// Moves to the next slot that needs a comparison, but no further than `limit`.
    int step(int limit)
    {
        while (m_stops == 0) {
            const int unseen = (limit - m_unseen) * Direction;
            if (unseen <= 0)
                return limit;
            lookAtBlock(unseen);
        }
        const int slot = nextStop();
        dropStop();
        return Direction > 0 ? std::min(slot, limit) : std::max(slot, limit);
    }

    [[nodiscard]] bool knowsNextStop() const { return m_stops != 0; }
    [[nodiscard]] int nextStop() const { return m_blockStart + std::countr_zero(m_stops) * Direction; }
    void dropStop() { m_stops &= m_stops - 1; }

private:
    void lookAtBlock(int unseen)
    {
        const int count = std::min(64, unseen);
        const PrefixedEntry *block = m_entries + m_unseen;
        const auto stopsAt = [&](std::ptrdiff_t i) {
            const std::uint64_t high = block[i * Direction].high;
            return std::uint64_t{Direction > 0 ? high >= m_pivot : high <= m_pivot};
        };
        // A processor looks ahead by itself only within a page of memory.
        constexpr int lookAhead = 256;
        if (unseen >= lookAhead + count) {
            for (std::ptrdiff_t slot = lookAhead; slot < lookAhead + 64; slot += cacheLineBytes / sizeof(PrefixedEntry))
                prefetch(reinterpret_cast<const char *>(block + slot * Direction));
        }
        int i = count;
        for (; i >= 4; i -= 4)
            m_stops = 16 * m_stops + 8 * stopsAt(i - 1) + 4 * stopsAt(i - 2) + 2 * stopsAt(i - 3) + stopsAt(i - 4);
        for (; i > 0; --i)
            m_stops = 2 * m_stops + stopsAt(i - 1);

        // A stop at every slot suggests that the prefixes tell nothing, so the keys will be needed.
        if (m_stops == ~std::uint64_t{0} && m_isBeyondCache) {
            for (std::ptrdiff_t slot = 0; slot < count; ++slot) {
                const char *record = m_records + block[slot * Direction].offset;
                prefetch(record);
                prefetch(record + cacheLineBytes / 2);
            }
        }
        m_blockStart = m_unseen;
        m_unseen += count * Direction;
    }

    const PrefixedEntry *m_entries;
    const char *m_records;
    std::uint64_t m_pivot;
    /// A bit for each slot of the block at which the cursor has yet to stop. The lowest stands for m_blockStart.
    std::uint64_t m_stops = 0;
    int m_blockStart = 0;
    int m_unseen;
    /// The records of a short range are still in the cache from the range around it.
    bool m_isBeyondCache;
};

/// As quick_sort::partition. `sortable` also has the members `entries` and `records`.
template <typename Sortable> std::pair<int, int> partitionInBlocks(const Sortable sortable, SortRange range)
{
    using quick_sort::gather;
    const PrefixedEntry *entries = sortable.entries;
    BlockCursor<+1> leftCursor(entries, sortable.records, range);
    BlockCursor<-1> rightCursor(entries, sortable.records, range);
    const int pivot = range.begin;
    const std::uint64_t pivotHigh = entries[pivot].high;
    int left = range.begin;
    int right = range.end;
    int lastLeftEqual = range.begin;
    int firstRightEqual = range.end;
    while (true) {
        while ((left = leftCursor.step(right)) < right) {
            const int result = sortable.compare(left, pivot, SortMove::Scan);
            if (result > 0)
                break;
            if (result == 0)
                gather(sortable, ++lastLeftEqual, left);
        }
        while ((right = rightCursor.step(left)) > left) {
            const int result = sortable.compare(pivot, right, SortMove::Scan);
            if (result > 0)
                break;
            if (result == 0)
                gather(sortable, --firstRightEqual, right);
        }
        if (left >= right)
            break;
        sortable.swap(left, right, SortMove::Scan);

        // Further swaps need no comparison, as long as the `high` words show that both records are on the wrong side.
        while (leftCursor.knowsNextStop() && rightCursor.knowsNextStop()) {
            const int a = leftCursor.nextStop();
            const int b = rightCursor.nextStop();
            if (a >= b || entries[a].high == pivotHigh || entries[b].high == pivotHigh)
                break;
            sortable.swap(left = a, right = b, SortMove::Scan);
            leftCursor.dropStop();
            rightCursor.dropStop();
        }
    }

    right = left;
    while (lastLeftEqual >= range.begin)
        gather(sortable, lastLeftEqual--, --left);
    while (firstRightEqual < range.end)
        gather(sortable, firstRightEqual++, right++);
    return {left, right};
}

} // namespace shufflescope
