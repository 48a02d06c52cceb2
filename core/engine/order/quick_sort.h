#pragma once

// The sort of a spill, as Hadoop's QuickSort and HeapSort do it.
//
// Quicksort picks one record as the pivot, and partitions the range: lesser records go to the left, greater ones to
// the right, and those equal to the pivot into the middle. The middle is then finished, and each side is sorted in
// the same way. A short range gets insertion sort, which is quicker there. If the pivots are bad for too long, heap
// sort takes over, so that no input takes quadratic time.
//
// The sort is not stable: records with equal keys end in an order that only these very swaps explain. And a faulty
// comparator makes it wrong in one particular way. So std::sort would not give Hadoop's output. Whatever the
// comparator says, this sort stays within its range and loses no record.

#include "core/engine/observer.h"

#include <bit>
#include <utility>

namespace shufflescope {

/// A shorter range gets insertion sort.
constexpr int shortestToPartition = 13;

/// The slots from `begin` to just before `end`.
struct SortRange {
    int begin;
    int end;
    /// How many more times it may be partitioned before heap sort takes over.
    int depthLeft;

    /// A whole sort may go 4 × log₂ n deep.
    static SortRange whole(int size)
    {
        return {0, size, 4 * static_cast<int>(std::bit_width(static_cast<unsigned>(size - 1)))};
    }
    [[nodiscard]] int size() const { return end - begin; }
};

/// As with Hadoop's IndexedSortable, the sort never sees a record, only the numbers of slots. What it sorts derives
/// from this, and adds:
///   int compare(int a, int b, SortMove) const
///   void swap(int a, int b, SortMove) const
struct IndexedSortable {
    /// Hide this to hear of each range that the sort takes up.
    static void start(SortRange /*range*/) {}
};

namespace quick_sort {

/// Each record moves left until its neighbour is no greater.
template <typename Sortable> void insertionSort(const Sortable &records, SortRange range)
{
    for (int next = range.begin + 1; next < range.end; ++next) {
        for (int at = next; at > range.begin && records.compare(at - 1, at, SortMove::Insertion) > 0; --at)
            records.swap(at - 1, at, SortMove::Insertion);
    }
}

/// Makes a heap with the greatest record on top, and then moves the top to the end again and again.
template <typename Sortable> void heapSort(const Sortable &records, SortRange range)
{
    // Nodes count from 1, so the children of node n are 2n and 2n + 1.
    const int base = range.begin - 1;
    const auto sink = [&](int node, int size) {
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
    const int size = range.size();
    for (int level = static_cast<int>(std::bit_floor(static_cast<unsigned>(size))) / 2; level > 0; level /= 2) {
        for (int node = level; node < 2 * level; ++node)
            sink(node, size);
    }
    for (int last = size; last > 1; --last) {
        records.swap(range.begin, base + last, SortMove::Heap);
        sink(1, last - 1);
    }
}

/// Moves the median of the first, middle and last record to the front.
template <typename Sortable> void choosePivot(const Sortable &records, SortRange range)
{
    const auto order = [&](int a, int b) {
        if (records.compare(a, b, SortMove::ChoosePivot) > 0)
            records.swap(a, b, SortMove::ChoosePivot);
    };
    const int middle = range.begin + range.size() / 2;
    order(middle, range.begin);
    order(middle, range.end - 1);
    order(range.begin, range.end - 1);
}

/// Moves a record that equals the pivot, unless it is in its place already.
template <typename Sortable> void gather(const Sortable &records, int a, int b)
{
    if (a != b)
        records.swap(a, b, SortMove::GatherEquals);
}

/// Bentley and McIlroy's three-way partition, with the first record as the pivot. Two cursors walk towards each other.
/// Records that equal the pivot wait at the two ends of the range, and go to the middle once the cursors have met:
///
///     | equal | less | not seen yet | greater | equal |    becomes    | less | equal | greater |
///                 left →         ← right
///
/// Returns where the equal records begin and end.
template <typename Sortable> std::pair<int, int> partition(const Sortable &records, SortRange range)
{
    const int pivot = range.begin;
    int left = range.begin;
    int right = range.end;
    int lastLeftEqual = range.begin;
    int firstRightEqual = range.end;
    while (true) {
        // The left cursor stops at a greater record,
        while (++left < right) {
            const int result = records.compare(left, pivot, SortMove::Scan);
            if (result > 0)
                break;
            if (result == 0)
                gather(records, ++lastLeftEqual, left);
        }
        // the right cursor stops at a lesser one,
        while (--right > left) {
            const int result = records.compare(pivot, right, SortMove::Scan);
            if (result > 0)
                break;
            if (result == 0)
                gather(records, --firstRightEqual, right);
        }
        if (left >= right)
            break;
        // and the two change sides.
        records.swap(left, right, SortMove::Scan);
    }

    right = left;
    while (lastLeftEqual >= range.begin)
        gather(records, lastLeftEqual--, --left);
    while (firstRightEqual < range.end)
        gather(records, firstRightEqual++, right++);
    return {left, right};
}

/// What is left to sort on both sides of the equal records. Hadoop sorts the shorter side first.
inline std::pair<SortRange, SortRange> shorterAndLongerSide(SortRange range, std::pair<int, int> equals)
{
    const SortRange less = {range.begin, equals.first, range.depthLeft - 1};
    const SortRange greater = {equals.second, range.end, range.depthLeft - 1};
    return less.size() < greater.size() ? std::pair(less, greater) : std::pair(greater, less);
}

} // namespace quick_sort

template <typename Sortable> void quickSort(const Sortable &records, SortRange range)
{
    if (range.size() < 2)
        return;
    records.start(range);
    if (range.size() < shortestToPartition)
        return quick_sort::insertionSort(records, range);
    if (range.depthLeft == 0)
        return quick_sort::heapSort(records, range);

    quick_sort::choosePivot(records, range);
    const auto [shorter, longer] = quick_sort::shorterAndLongerSide(range, quick_sort::partition(records, range));
    quickSort(records, shorter);
    quickSort(records, longer);
}

} // namespace shufflescope
