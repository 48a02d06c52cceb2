#include "core/engine/map/buffer_sort.h"

#include "core/engine/order/quick_sort.h"

namespace shufflescope {
namespace {

/// Below this, a range is sorted sooner than a thread starts.
constexpr int shortestToShare = 4096;

/// The top bits of a prefix hold the partition, so one comparison orders by both.
class PartitionBits {
public:
    explicit PartitionBits(int reducers)
        : m_count(static_cast<int>(std::bit_width(static_cast<unsigned>(reducers - 1))))
    {
    }

    [[nodiscard]] PrefixWriter startPrefix(std::uint64_t partition) const
    {
        PrefixWriter writer;
        writer.add(partition << 1 << (63 - m_count), m_count);
        return writer;
    }

    [[nodiscard]] int of(const Slot &slot) const { return static_cast<int>(slot.high >> 1 >> (63 - m_count)); }

private:
    int m_count;
};

/// What both kinds of slots below sort.
struct Sorting {
    const char *records;
    const KeyOrder &order;
    RunContext &run;
    int map;

    [[nodiscard]] Bytes keyOf(const Slot &slot) const
    {
        const char *in = records + slot.offset;
        return takeRecord(in).key;
    }

    [[nodiscard]] int compareKeys(const Slot &a, const Slot &b) const { return order.compare(keyOf(a), keyOf(b)); }
};

/// Makes every comparison in full, and tells the observer.
struct ObservedSlots : PlainSlots {
    Slot *all;
    const Sorting *sorting;

    [[nodiscard]] int compare(int a, int b, SortMove move) const
    {
        const PartitionBits partition(sorting->run.plan.reducers);
        Verdict verdict = {.result = partition.of(all[a]) - partition.of(all[b]), .byPartition = true};
        if (verdict.result == 0)
            verdict = sorting->run.observer->ask(sorting->order, sorting->keyOf(all[a]), sorting->keyOf(all[b]));
        sorting->run.observer->slotsCompared(a, b, move, verdict);
        return verdict.result;
    }

    void swap(int a, int b, SortMove move) const
    {
        std::swap(all[a], all[b]);
        sorting->run.observer->slotsSwapped(a, b, move);
    }

    void start(SortRange range) const
    {
        sorting->run.cancellation.throwIfRequested();
        sorting->run.observer->sortRangeStarted(range.begin, range.end);
    }
};

/// Gets the same answers from the prefixes where it can, and hands ranges to idle cores.
struct PrefixedSlots : PlainSlots {
    Slot *all;
    const Sorting *sorting;

    [[nodiscard]] int compare(int a, int b, SortMove /*move*/) const
    {
        return comparePrefixes(all[a], all[b], [&] { return sorting->compareKeys(all[a], all[b]); });
    }

    void swap(int a, int b, SortMove /*move*/) const { std::swap(all[a], all[b]); }
    [[nodiscard]] std::uint64_t rank(std::ptrdiff_t slot) const { return all[slot].high; }
    void expect(int slot) const { touch(sorting->records + all[slot].offset); }

    void start(SortRange range) const
    {
        if (range.size() >= shortestToShare)
            sorting->run.cancellation.throwIfRequested();
    }

    [[nodiscard]] bool sortBoth(SortRange first, SortRange second) const
    {
        return first.size() >= shortestToShare && share(first, second);
    }

    [[nodiscard]] bool share(SortRange first, SortRange second) const
    {
        const auto sortElsewhere = [&] {
            const auto code = sorting->run.code.newTask({TaskName::Kind::Map, sorting->map});
            const Sorting own = {sorting->records, code->sortOrder(), sorting->run, sorting->map};
            quickSort(PrefixedSlots{{}, all, &own}, first);
        };
        return sorting->run.cores.tryBoth(sortElsewhere, [&] { quickSort(*this, second); });
    }
};

} // namespace

std::vector<std::span<const Slot>> sortBuffer(RingBuffer &buffer, const KeyOrder &order, RunContext &run, int map)
{
    const std::span<Slot> all = buffer.allSlots();
    const Sorting sorting = {buffer.records(), order, run, map};
    const PartitionBits partitionBits(run.plan.reducers);
    bool isAnyRefused = false;
    for (Slot &slot : all) {
        const KeyPrefix prefix = order.prefixOf(sorting.keyOf(slot), partitionBits.startPrefix(slot.high));
        slot.high = prefix.high;
        slot.low = prefix.low;
        isAnyRefused |= prefix.isRefused;
    }
    for (Slot &slot : isAnyRefused ? all : std::span<Slot>())
        slot = {partitionBits.startPrefix(partitionBits.of(slot)).prefix().high, 1, slot.offset};

    const SortRange whole = SortRange::whole(static_cast<int>(all.size()));
    if (run.observer)
        quickSort(ObservedSlots{{}, all.data(), &sorting}, whole);
    else
        quickSort(PrefixedSlots{{}, all.data(), &sorting}, whole);

    // Like Hadoop, this trusts that the partitions are in order, which holds whatever the comparator says.
    std::vector<std::span<const Slot>> partitions;
    auto begin = all.begin();
    for (int partition = 0; partition < run.plan.reducers; ++partition) {
        const auto end = std::partition_point(begin, all.end(),
                                              [&](const Slot &slot) { return partitionBits.of(slot) <= partition; });
        partitions.emplace_back(begin, end);
        begin = end;
    }
    return partitions;
}

} // namespace shufflescope
