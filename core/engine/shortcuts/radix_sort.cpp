#include "core/engine/shortcuts/radix_sort.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace shufflescope {
namespace {

/// Some neighbouring bits of a prefix.
struct BitRun {
    bool isInLow;
    int shift;
    int count;
};

/// The first `most` bits in which the prefixes differ. The others say nothing about the order, and are many: decimal
/// digits in a text, for example, differ in only four bits of each eight.
std::vector<BitRun> firstVaryingBits(std::span<const PrefixedEntry> range, int most)
{
    std::uint64_t inHigh = 0;
    std::uint32_t inLow = 0;
    for (const PrefixedEntry &entry : range) {
        inHigh |= entry.high ^ range.front().high;
        inLow |= entry.low ^ range.front().low;
    }
    std::vector<BitRun> runs;
    for (const bool isInLow : {false, true}) {
        for (std::uint64_t varying = isInLow ? inLow : inHigh; varying != 0 && most > 0;) {
            const int above = std::countl_zero(varying);
            const int count = std::min(most, std::countl_one(varying << above));
            const int shift = 64 - above - count;
            runs.push_back({isInLow, shift, count});
            varying &= (std::uint64_t{1} << shift) - 1;
            most -= count;
        }
    }
    return runs;
}

bool hasLowerPrefix(const PrefixedEntry &a, const PrefixedEntry &b)
{
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

} // namespace

bool RadixSort::trySort(std::span<PrefixedEntry> range)
{
    if (m_rangesToLeave > 0) {
        --m_rangesToLeave;
        return false;
    }
    if (!sortCopyOf(range) || !finishPiles(range.size())) {
        constexpr int mostDoublings = 6;
        m_rangesToLeave = (1 << std::min(m_failuresInARow++, mostDoublings)) - 1;
        return false;
    }
    m_failuresInARow = 0;
    std::copy_n(m_sorted.begin(), range.size(), range.begin());
    return true;
}

/// Sorts by two digits, which together have some 500 times as many values as there are entries. So few entries share
/// both. False if all the prefixes are equal.
bool RadixSort::sortCopyOf(std::span<const PrefixedEntry> range)
{
    const size_t count = range.size();
    const int digitBits = (static_cast<int>(std::bit_width(count - 1)) + 9) / 2;
    const std::vector<BitRun> runs = firstVaryingBits(range, 2 * digitBits);
    if (runs.empty())
        return false;
    if (m_sorted.size() < count) {
        m_cards.resize(count);
        m_dealtCards.resize(count);
        m_sorted.resize(count);
    }
    std::uint64_t *cards = m_cards.data();
    std::uint64_t *dealt = m_dealtCards.data();

    std::iota(cards, cards + count, std::uint64_t{0});
    int position = 32 + 2 * digitBits;
    for (const BitRun run : runs) {
        position -= run.count;
        const std::uint64_t mask = (std::uint64_t{1} << run.count) - 1;
        for (size_t i = 0; i < count; ++i)
            cards[i] |= ((run.isInLow ? range[i].low : range[i].high) >> run.shift & mask) << position;
    }

    const size_t piles = size_t{1} << digitBits;
    const auto minorDigit = [&](std::uint64_t card) { return card >> 32 & (piles - 1); };
    const auto majorDigit = [&](std::uint64_t card) { return card >> (32 + digitBits); };
    m_pileStarts.assign(2 * piles, 0);
    std::uint32_t *minorStarts = m_pileStarts.data();
    std::uint32_t *majorStarts = minorStarts + piles;
    for (size_t i = 0; i < count; ++i) {
        ++minorStarts[minorDigit(cards[i])];
        ++majorStarts[majorDigit(cards[i])];
    }
    for (std::uint32_t *starts : {minorStarts, majorStarts}) {
        for (std::uint32_t pile = 0, before = 0; pile < piles; ++pile)
            before += std::exchange(starts[pile], before);
    }

    // The second deal keeps the order of the first within each of its piles.
    for (size_t i = 0; i < count; ++i)
        dealt[minorStarts[minorDigit(cards[i])]++] = cards[i];
    for (size_t i = 0; i < count; ++i)
        cards[majorStarts[majorDigit(dealt[i])]++] = dealt[i];
    for (size_t i = 0; i < count; ++i)
        m_sorted[i] = range[static_cast<std::uint32_t>(cards[i])];
    return true;
}

/// Sorts the entries that share both digits by the rest of their prefixes. False if there is a tie that matters.
bool RadixSort::finishPiles(size_t count)
{
    // Each tie costs a look at the records. Where there are many, the quicksort's three-way partition is quicker.
    size_t tiesLeft = count / 8;
    for (size_t next = 1; next < count; ++next) {
        if ((m_cards[next - 1] ^ m_cards[next]) >> 32 != 0)
            continue;
        const auto pile = m_sorted.begin() + static_cast<std::ptrdiff_t>(next - 1);
        while (next < count && (m_cards[next - 1] ^ m_cards[next]) >> 32 == 0)
            ++next;
        const auto pileEnd = m_sorted.begin() + static_cast<std::ptrdiff_t>(next);
        // Prefixes are numbers, so their order is consistent whatever the comparator is.
        std::sort(pile, pileEnd, [](const PrefixedEntry &a, const PrefixedEntry &b) { return hasLowerPrefix(a, b); });

        for (auto first = pile, end = pile; first != pileEnd; first = end) {
            end = std::find_if(first + 1, pileEnd, [&](const PrefixedEntry &e) { return hasLowerPrefix(*first, e); });
            const std::span tied(first, end);
            if (tied.size() == 1)
                continue;
            if (tied.size() > tiesLeft || !settleTies(tied))
                return false;
            tiesLeft -= tied.size();
        }
    }
    return true;
}

/// Orders entries with equal prefixes. False unless each two are the same bytes, or have one clear order.
bool RadixSort::settleTies(std::span<PrefixedEntry> tied) const
{
    const auto areSame = [&](const PrefixedEntry &a, const PrefixedEntry &b) {
        return a.storedIn(m_records) == b.storedIn(m_records);
    };
    if (!tied.front().isCutShort())
        return std::all_of(tied.begin(), tied.end(), [&](const PrefixedEntry &e) { return areSame(e, tied.front()); });

    // Even an inert order may be inconsistent, so every pair is asked both ways. That is affordable only for a few.
    constexpr size_t mostToCompare = 8;
    if (!m_order || tied.size() > mostToCompare)
        return false;
    const auto compare = [&](size_t a, size_t b) {
        return m_order->compare(tied[a].keyIn(m_records), tied[b].keyIn(m_records));
    };
    for (size_t next = 1; next < tied.size(); ++next) {
        for (size_t at = next; at > 0 && compare(at - 1, at) > 0; --at)
            std::swap(tied[at - 1], tied[at]);
    }
    for (size_t b = 1; b < tied.size(); ++b) {
        for (size_t a = 0; a < b; ++a) {
            if (!areSame(tied[a], tied[b]) && !(compare(a, b) < 0 && compare(b, a) > 0))
                return false;
        }
    }
    return true;
}

} // namespace shufflescope
