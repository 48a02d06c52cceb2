#pragma once

// Hadoop's sort. It is not stable, and a faulty comparator makes it wrong in a particular way, so to give Hadoop's
// output it must make Hadoop's swaps. It stays within its range whatever the comparator says.

#include "core/engine/observer.h"

#include <algorithm>
#include <bit>

namespace shufflescope {

/// A shorter range gets insertion sort.
constexpr int shortestToPartition = 13;

struct SortRange {
    int begin;
    int end;
    /// How many more times it may be partitioned before the heap sort takes over.
    int allowance;

    static SortRange whole(int size)
    {
        return {0, size, 4 * static_cast<int>(std::bit_width(static_cast<unsigned>(size - 1)))};
    }
    [[nodiscard]] int size() const { return end - begin; }
};

/// The sort works on any cheaply copied `Slots` that derives from this, may hide what it has, and adds:
///   int compare(int a, int b, SortMove)
///   void swap(int a, int b, SortMove)
struct PlainSlots {
    /// Hears of each range.
    static void start(SortRange /*range*/) {}
    /// A record of lower rank is surely less, so the two need not be compared.
    static std::uint64_t rank(std::ptrdiff_t /*slot*/) { return 0; }
    /// Hears that a record is soon to be compared.
    static void expect(int /*slot*/) {}
    /// May sort two ranges itself, such as on two threads.
    static bool sortBoth(SortRange /*first*/, SortRange /*second*/) { return false; }
};

namespace quick_sort {

template <typename Slots> void insertionSort(Slots records, int begin, int end)
{
    for (int next = begin + 1; next < end; ++next) {
        for (int at = next; at > begin && records.compare(at - 1, at, SortMove::Insertion) > 0; --at)
            records.swap(at - 1, at, SortMove::Insertion);
    }
}

template <typename Slots> void heapSort(Slots records, int begin, int end)
{
    // Nodes count from 1.
    const int base = begin - 1;
    const auto sift = [&](int node, int size) {
        while (node <= size / 2) {
            int child = 2 * node;
            if (child < size && records.compare(base + child, base + child + 1, SortMove::Heap) < 0)
                ++child;
            if (records.compare(base + node, base + child, SortMove::Heap) >= 0)
                return;
            records.swap(base + node, base + child, SortMove::Heap);
            node = child;
        }
    };
    const int size = end - begin;
    for (int level = static_cast<int>(std::bit_floor(static_cast<unsigned>(size))) / 2; level > 0; level /= 2) {
        for (int node = level; node < 2 * level; ++node)
            sift(node, size);
    }
    for (int last = size; last > 1; --last) {
        records.swap(begin, base + last, SortMove::Heap);
        sift(1, last - 1);
    }
}

/// Moves the median of the first, middle and last record to the front.
template <typename Slots> void choosePivot(Slots records, int begin, int end)
{
    const auto order = [&](int a, int b) {
        if (records.compare(a, b, SortMove::ChoosePivot) > 0)
            records.swap(a, b, SortMove::ChoosePivot);
    };
    const int middle = begin + (end - begin) / 2;
    order(middle, begin);
    order(middle, end - 1);
    order(begin, end - 1);
}

/// A cursor of the partition, going right (+1) or left (-1). It passes over the records whose rank shows that they are
/// on their side of the pivot already. A branch on each would be mispredicted half the time, so it notes the others of
/// the next 64 as bits, with no branch, and then hops from bit to bit.
template <int Direction> class Cursor {
public:
    Cursor(int start, int rangeSize, std::uint64_t pivotRank)
        : m_unseen(start + Direction), m_isBeyondCache(rangeSize > 2048), m_pivotRank(pivotRank)
    {
    }

    /// The next slot that needs a comparison, or else `limit`.
    template <typename Slots> int step(const Slots &records, int limit)
    {
        while (m_stops == 0) {
            const int count = std::min(64, (limit - m_unseen) * Direction);
            if (count <= 0)
                return limit;
            const auto note = [&](int i) {
                const std::uint64_t rank = records.rank(m_unseen + std::ptrdiff_t{i} * Direction);
                return std::uint64_t{Direction > 0 ? rank >= m_pivotRank : rank <= m_pivotRank};
            };
            int i = count;
            for (; i >= 4; i -= 4)
                m_stops = 16 * m_stops + 8 * note(i - 1) + 4 * note(i - 2) + 2 * note(i - 3) + note(i - 4);
            for (; i > 0; --i)
                m_stops = 2 * m_stops + note(i - 1);
            if (m_stops == ~std::uint64_t{0} && m_isBeyondCache) {
                for (i = 0; i < count; ++i)
                    records.expect(m_unseen + i * Direction);
            }
            m_first = m_unseen;
            m_unseen += count * Direction;
        }
        const int slot = nextStop();
        dropStop();
        return Direction > 0 ? std::min(slot, limit) : std::max(slot, limit);
    }

    [[nodiscard]] bool knowsNextStop() const { return m_stops != 0; }
    [[nodiscard]] int nextStop() const { return m_first + std::countr_zero(m_stops) * Direction; }
    void dropStop() { m_stops &= m_stops - 1; }

private:
    std::uint64_t m_stops = 0;
    /// The slot of the lowest bit.
    int m_first = 0;
    int m_unseen;
    /// The records of a short range are still in the cache from the range around it.
    bool m_isBeyondCache;
    std::uint64_t m_pivotRank;
};

/// Bentley and McIlroy's three-way partition about the first record. Returns where its equals then begin and end.
template <typename Slots> std::pair<int, int> partition(Slots records, int begin, int end)
{
    const auto gather = [&](int a, int b) {
        if (a != b)
            records.swap(a, b, SortMove::GatherEquals);
    };
    const int pivot = begin;
    int left = begin;
    int right = end;
    const std::uint64_t pivotRank = records.rank(pivot);
    Cursor<+1> leftCursor(left, end - begin, pivotRank);
    Cursor<-1> rightCursor(right, end - begin, pivotRank);
    // Equals wait at the two ends of the range.
    int lastLeftEqual = begin;
    int firstRightEqual = end;
    while (true) {
        while ((left = leftCursor.step(records, right)) < right) {
            const int result = records.compare(left, pivot, SortMove::Scan);
            if (result > 0)
                break;
            if (result == 0)
                gather(++lastLeftEqual, left);
        }
        while ((right = rightCursor.step(records, left)) > left) {
            const int result = records.compare(pivot, right, SortMove::Scan);
            if (result > 0)
                break;
            if (result == 0)
                gather(--firstRightEqual, right);
        }
        if (left >= right)
            break;
        records.swap(left, right, SortMove::Scan);

        // The same again, in short, for as long as the ranks alone show that both records are on the wrong side.
        while (leftCursor.knowsNextStop() && rightCursor.knowsNextStop()) {
            const int a = leftCursor.nextStop();
            const int b = rightCursor.nextStop();
            if (a >= b || records.rank(a) == pivotRank || records.rank(b) == pivotRank)
                break;
            records.swap(left = a, right = b, SortMove::Scan);
            leftCursor.dropStop();
            rightCursor.dropStop();
        }
    }

    right = left;
    while (lastLeftEqual >= begin)
        gather(lastLeftEqual--, --left);
    while (firstRightEqual < end)
        gather(firstRightEqual++, right++);
    return {left, right};
}

} // namespace quick_sort

template <typename Slots> void quickSort(Slots records, SortRange range)
{
    while (range.size() > 1) {
        records.start(range);
        if (range.size() < shortestToPartition)
            return quick_sort::insertionSort(records, range.begin, range.end);
        if (range.allowance == 0)
            return quick_sort::heapSort(records, range.begin, range.end);

        quick_sort::choosePivot(records, range.begin, range.end);
        const auto [equalsBegin, equalsEnd] = quick_sort::partition(records, range.begin, range.end);
        SortRange shorter = {equalsEnd, range.end, range.allowance - 1};
        SortRange longer = {range.begin, equalsBegin, range.allowance - 1};
        if (longer.size() < shorter.size())
            std::swap(shorter, longer);
        if (records.sortBoth(shorter, longer))
            return;
        quickSort(records, shorter);
        range = longer;
    }
}

} // namespace shufflescope
