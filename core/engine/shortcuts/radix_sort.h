#pragma once

// Hadoop's very swaps matter only for ties. If no two records of a range have equal keys, the range has just one
// sorted order, and any sort finds it. The same is true if the records that tie are the same byte for byte.
//
// So a range that fits into the processor's cache is first sorted as a copy, by radix sort. That deals the entries
// into piles by the digits of their prefixes, and compares nothing. If the copy then shows no tie that matters, it
// replaces the range. Otherwise it is thrown away, and the quicksort goes on as if nothing had happened.

#include "core/engine/job_code.h"
#include "core/engine/shortcuts/prefixed_entry.h"

namespace shufflescope {

/// For one thread. It keeps its working memory from range to range.
class RadixSort {
public:
    static constexpr int shortestRange = 256;
    static constexpr int longestRange = 1 << 15;

    /// `inertOrder` settles entries whose prefixes are cut short and equal. With null, a range that has some is left.
    RadixSort(const char *records, const KeyOrder *inertOrder) : m_records(records), m_order(inertOrder) {}

    /// Returns false, having changed nothing, unless it can be sure of giving the records in Hadoop's order.
    /// After a range that it has had to leave, it leaves the next few without trying.
    bool trySort(std::span<PrefixedEntry> range);

private:
    bool sortCopyOf(std::span<const PrefixedEntry> range);
    bool finishPiles(size_t count);
    [[nodiscard]] bool settleTies(std::span<PrefixedEntry> tied) const;

    const char *m_records;
    const KeyOrder *m_order;
    /// Each holds an entry's digits in its upper half, and the entry's place in the range in its lower.
    std::vector<std::uint64_t> m_cards;
    std::vector<std::uint64_t> m_dealtCards;
    std::vector<std::uint32_t> m_pileStarts;
    std::vector<PrefixedEntry> m_sorted;
    int m_rangesToLeave = 0;
    int m_failuresInARow = 0;
};

} // namespace shufflescope
