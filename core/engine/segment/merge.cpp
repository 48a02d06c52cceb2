#include "core/engine/segment/merge.h"

namespace shufflescope {
namespace {

class alignas(cacheLineBytes) Merge final : public RecordStream {
public:
    Merge(std::vector<std::unique_ptr<RecordStream>> inputs, const KeyOrder &order, size_t blockBytes,
          Observer *observer)
        : m_inputs(std::move(inputs)), m_order(order), m_blockBytes(blockBytes), m_observer(observer)
    {
    }

    Bytes nextBlock() override
    {
        m_block.clear();
        do {
            // As in Hadoop, the heap is mended only when a further record is wanted.
            m_hasStarted ? replaceRoot() : buildHeap();
            if (m_heap.empty())
                break;
            if (m_observer)
                m_observer->headTaken(m_heap.front().input);
            m_block.append(m_cursors[m_heap.front().input].stored());
        } while (m_block.size() < m_blockBytes);
        return m_block.bytes();
    }

private:
    /// An input, with the prefix of its current key.
    struct Head {
        std::uint64_t high;
        std::uint32_t low;
        int input;
    };

    [[nodiscard]] Bytes keyOf(int input) const { return m_cursors[input].record().key; }

    [[nodiscard]] Head headOf(int input)
    {
        const KeyPrefix prefix = m_order.prefixOf(keyOf(input), {});
        m_hasMetRefusal |= prefix.isRefused;
        return {prefix.high, prefix.low, input};
    }

    [[nodiscard]] bool isLess(const Head &a, const Head &b) const
    {
        if (m_observer)
            return isLessObserved(a.input, b.input);
        if (m_hasMetRefusal)
            return m_order.compare(keyOf(a.input), keyOf(b.input)) < 0;
        if (a.high != b.high)
            return a.high < b.high;
        return comparePrefixes(a, b, [&] { return m_order.compare(keyOf(a.input), keyOf(b.input)); }) < 0;
    }

    [[nodiscard]] bool isLessObserved(int a, int b) const
    {
        const Verdict verdict = m_observer->ask(m_order, keyOf(a), keyOf(b));
        m_observer->headsCompared(a, b, verdict);
        return verdict.result < 0;
    }

    void buildHeap()
    {
        m_hasStarted = true;
        for (int input = 0; input < std::ssize(m_inputs); ++input) {
            if (!m_cursors.emplace_back(*m_inputs[input]).advance())
                continue;
            m_heap.push_back(headOf(input));
            for (size_t at = m_heap.size() - 1; at > 0 && isLess(m_heap[at], m_heap[(at - 1) / 2]); at = (at - 1) / 2)
                std::swap(m_heap[at], m_heap[(at - 1) / 2]);
        }
    }

    void replaceRoot()
    {
        if (m_heap.empty())
            return;
        Head sinking = m_heap.back();
        if (const int input = m_heap.front().input; m_cursors[input].advance()) {
            sinking = headOf(input);
        } else {
            m_heap.pop_back();
            if (m_heap.empty())
                return;
        }
        const size_t size = m_heap.size();
        size_t at = 0;
        for (size_t child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size)
                child += isLess(m_heap[child + 1], m_heap[child]) ? 1 : 0;
            if (!isLess(m_heap[child], sinking))
                break;
            m_heap[at] = m_heap[child];
            at = child;
        }
        m_heap[at] = sinking;
    }

    std::vector<std::unique_ptr<RecordStream>> m_inputs;
    std::vector<RecordCursor> m_cursors;
    const KeyOrder &m_order;
    size_t m_blockBytes;
    Observer *m_observer;
    bool m_hasStarted = false;
    bool m_hasMetRefusal = false;
    std::vector<Head> m_heap;
    ByteBuffer m_block;
};

} // namespace

std::unique_ptr<RecordStream> mergeStreams(std::vector<std::unique_ptr<RecordStream>> inputs, const KeyOrder &order,
                                           size_t blockBytes, Observer *observer)
{
    if (inputs.size() == 1 && !observer)
        return std::move(inputs.front());
    return std::make_unique<Merge>(std::move(inputs), order, blockBytes, observer);
}

std::unique_ptr<RecordStream> mergeSegments(const SegmentStore &store, std::span<const Segment> segments,
                                            const KeyOrder &order)
{
    std::vector<std::unique_ptr<RecordStream>> streams;
    for (const Segment &segment : segments)
        streams.push_back(store.read(segment));
    return mergeStreams(std::move(streams), order, store.blockBytes());
}

} // namespace shufflescope
