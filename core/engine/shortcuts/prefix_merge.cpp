// The heap of segment/merge.cpp, with two short cuts. Each place of the heap holds its head's prefix, which answers
// most comparisons. And an input may be another heap, which hands up its least head with the prefix that it has
// already, so that a merge of merges copies each record only once.

#include "core/engine/shortcuts/prefix_merge.h"

namespace shufflescope {
namespace {

/// What all the heaps of one merge share.
struct MergeOrder {
    const KeyOrder &keys;
    /// From the first refused prefix on, the merge uses none.
    bool hasMetRefusal = false;
};

/// The first record of an input.
struct Head {
    /// The two words of a KeyPrefix.
    std::uint64_t high;
    std::uint32_t low;
    /// With its lengths.
    std::uint32_t size;
    const char *start;

    [[nodiscard]] Bytes key() const
    {
        const char *in = start;
        return takeRecord(in).key;
    }
};

/// A segment as an input. It makes the prefixes of several records at a time, which a processor can overlap.
class SegmentHeads {
public:
    SegmentHeads(const SegmentStore &store, const Segment &segment, MergeOrder &order)
        : m_stream(store.read(segment)), m_order(&order)
    {
    }

    /// Null at the end. The head and its record last until the next call.
    const Head *next() { return m_next != m_end || readMore() ? m_next++ : nullptr; }

private:
    Q_NEVER_INLINE bool readMore()
    {
        if (m_unread.empty())
            m_unread = m_stream->nextBlock();
        // A merge of very many segments has small blocks, and must not take more memory for its heads.
        m_heads.resize(std::max(m_heads.size(), std::clamp<size_t>(m_unread.size() / 256, 1, 64)));
        const KeyOrder &keys = m_order->keys;
        const char *in = m_unread.data();
        const char *const end = in + m_unread.size();
        Head *head = m_heads.data();
        bool isAnyRefused = false;
        for (const Head *const full = head + m_heads.size(); head != full && in != end; ++head) {
            const char *start = in;
            const KeyPrefix prefix = keys.prefixOf(takeRecord(in).key, {});
            *head = {prefix.high, prefix.low, static_cast<std::uint32_t>(in - start), start};
            isAnyRefused |= prefix.isRefused;
        }
        m_order->hasMetRefusal |= isAnyRefused;
        m_unread = {in, end};
        m_next = m_heads.data();
        m_end = head;
        return m_next != m_end;
    }

    const Head *m_next = nullptr;
    const Head *m_end = nullptr;
    std::vector<Head> m_heads;
    Bytes m_unread;
    std::unique_ptr<RecordStream> m_stream;
    MergeOrder *m_order;
};

/// `Input` is SegmentHeads, or a HeadHeap of those.
template <typename Input> class HeadHeap {
public:
    HeadHeap(std::vector<Input> inputs, MergeOrder &order) : m_inputs(std::move(inputs)), m_order(&order) {}

    /// As SegmentHeads::next.
    Q_ALWAYS_INLINE const Head *next()
    {
        if (m_heap.empty()) [[unlikely]]
            return build();
        Place sinking = m_heap.front();
        if (const Head *head = sinking.input->next()) [[likely]] {
            sinking = {head->high, head->low, head, sinking.input};
        } else {
            sinking = m_heap.back();
            m_heap.pop_back();
            if (m_heap.empty())
                return nullptr;
        }

        Place *const heap = m_heap.data();
        const size_t size = m_heap.size();
        size_t at = 0;
        for (size_t child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size)
                child += isLess(heap[child + 1], heap[child]) ? 1 : 0;
            if (!isLess(heap[child], sinking))
                break;
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = sinking;
        return heap[0].head;
    }

private:
    struct Place {
        /// A copy of the head's prefix, which decides most comparisons.
        std::uint64_t high;
        std::uint64_t low;
        const Head *head;
        Input *input;
    };

    Q_NEVER_INLINE const Head *build()
    {
        if (std::exchange(m_hasStarted, true))
            return nullptr;
        for (Input &input : m_inputs) {
            const Head *head = input.next();
            if (!head)
                continue;
            m_heap.push_back({head->high, head->low, head, &input});
            for (size_t at = m_heap.size() - 1; at > 0 && isLess(m_heap[at], m_heap[(at - 1) / 2]); at = (at - 1) / 2)
                std::swap(m_heap[at], m_heap[(at - 1) / 2]);
        }
        return m_heap.empty() ? nullptr : m_heap.front().head;
    }

    [[nodiscard]] bool isLess(const Place &a, const Place &b) const
    {
        if (m_order->hasMetRefusal) [[unlikely]]
            return compareKeys(*a.head, *b.head) < 0;
        if (((a.high ^ b.high) | (a.low ^ b.low)) == 0) [[unlikely]]
            return comparePrefixes(*a.head, *b.head, [&] { return compareKeys(*a.head, *b.head); }) < 0;
        // As one number of 128 bits, this needs no branch.
        return (__uint128_t{a.high} << 64 | a.low) < (__uint128_t{b.high} << 64 | b.low);
    }

    [[nodiscard]] Q_NEVER_INLINE int compareKeys(const Head &a, const Head &b) const
    {
        return m_order->keys.compare(a.key(), b.key());
    }

    std::vector<Place> m_heap;
    std::vector<Input> m_inputs;
    MergeOrder *m_order;
    bool m_hasStarted = false;
};

HeadHeap<SegmentHeads> heapOf(const SegmentStore &store, std::span<const Segment> segments, MergeOrder &order)
{
    std::vector<SegmentHeads> inputs;
    inputs.reserve(segments.size());
    for (const Segment &segment : segments)
        inputs.emplace_back(store, segment, order);
    return {std::move(inputs), order};
}

HeadHeap<HeadHeap<SegmentHeads>> heapOf(const SegmentStore &store, std::span<const std::span<const Segment>> lists,
                                        MergeOrder &order)
{
    std::vector<HeadHeap<SegmentHeads>> inputs;
    inputs.reserve(lists.size());
    for (const std::span<const Segment> segments : lists)
        inputs.push_back(heapOf(store, segments, order));
    return {std::move(inputs), order};
}

template <typename Input> class alignas(cacheLineBytes) PrefixMerge final : public RecordStream {
public:
    template <typename Segments>
    PrefixMerge(const SegmentStore &store, Segments segments, const KeyOrder &order, size_t blockBytes)
        : m_order{order}, m_heap(heapOf(store, segments, m_order)), m_blockBytes(blockBytes)
    {
    }

    Bytes nextBlock() override
    {
        m_block.clear();
        for (const Head *head = nullptr; m_block.size() < m_blockBytes && (head = m_heap.next()) != nullptr;)
            m_block.append({head->start, head->size});
        return m_block.bytes();
    }

private:
    MergeOrder m_order;
    HeadHeap<Input> m_heap;
    size_t m_blockBytes;
    ByteBuffer m_block;
};

} // namespace

std::unique_ptr<RecordStream> mergeByPrefix(const SegmentStore &store, std::span<const Segment> segments,
                                            const KeyOrder &order, size_t blockBytes)
{
    if (segments.size() == 1)
        return store.read(segments.front());
    return std::make_unique<PrefixMerge<SegmentHeads>>(store, segments, order, blockBytes);
}

std::unique_ptr<RecordStream>
mergeMergesByPrefix(const SegmentStore &store, std::span<const std::span<const Segment>> lists, const KeyOrder &order)
{
    if (lists.size() == 1)
        return mergeByPrefix(store, lists.front(), order);
    std::vector<Segment> all;
    for (const std::span<const Segment> segments : lists)
        all.insert(all.end(), segments.begin(), segments.end());
    if (all.size() == lists.size())
        return mergeByPrefix(store, all, order);
    return std::make_unique<PrefixMerge<HeadHeap<SegmentHeads>>>(store, lists, order, streamBlockBytes);
}

} // namespace shufflescope
