// Each input of a merge is sorted already, so the least record of all must be the first record of one of them. That
// first record is the input's head. The merge takes the least head, moves that input on, and repeats. So it needs
// only one record of each input in memory, however long they are.
//
// To find the least head quickly, the inputs stand in a binary heap: an array in which the children of place i are at
// 2i + 1 and 2i + 2, and no child is less than its parent. The least is then at place 0. When that input moves on, it
// sinks until its new head is in order again, which takes about 2 × log₂ k comparisons for k inputs.
//
// An input never passes one with an equal head. So the order of equal keys depends on the shape of the heap, and is
// not the order of the inputs.

#include "core/engine/segment/merge.h"

namespace shufflescope {
namespace {

/// Hadoop's Merger.MergeQueue, with the heap of its PriorityQueue.
class MergeQueue final : public RecordStream {
public:
    MergeQueue(const SegmentStore &store, std::span<const Segment> segments, const KeyOrder &order, Observer &observer)
        : m_order(order), m_observer(observer)
    {
        for (const Segment &segment : segments)
            m_inputs.emplace_back(*m_readers.emplace_back(store.read(segment)));
    }

    Bytes nextBlock() override
    {
        if (!m_hasStarted)
            buildHeap();
        else if (!m_heap.empty())
            advanceLeastInput();
        if (m_heap.empty())
            return {};
        m_observer.headTaken(m_heap.front());
        return m_inputs[m_heap.front()].stored();
    }

private:
    void buildHeap()
    {
        m_hasStarted = true;
        for (int input = 0; input < std::ssize(m_inputs); ++input) {
            if (m_inputs[input].advance()) {
                m_heap.push_back(input);
                rise(m_heap.size() - 1);
            }
        }
    }

    void advanceLeastInput()
    {
        if (!m_inputs[m_heap.front()].advance()) {
            // It has no more records, so the last of the heap takes its place.
            m_heap.front() = m_heap.back();
            m_heap.pop_back();
        }
        sink(0);
    }

    void rise(size_t place)
    {
        for (size_t parent = (place - 1) / 2; place > 0 && isLess(place, parent); parent = (place - 1) / 2) {
            std::swap(m_heap[place], m_heap[parent]);
            place = parent;
        }
    }

    void sink(size_t place)
    {
        for (size_t child = 2 * place + 1; child < m_heap.size(); child = 2 * place + 1) {
            if (child + 1 < m_heap.size() && isLess(child + 1, child))
                ++child;
            if (!isLess(child, place))
                return;
            std::swap(m_heap[place], m_heap[child]);
            place = child;
        }
    }

    /// Compares the heads of the inputs at two places of the heap.
    [[nodiscard]] bool isLess(size_t placeA, size_t placeB) const
    {
        const int a = m_heap[placeA];
        const int b = m_heap[placeB];
        const Verdict verdict = m_observer.ask(m_order, m_inputs[a].record().key, m_inputs[b].record().key);
        m_observer.headsCompared(a, b, verdict);
        return verdict.result < 0;
    }

    const KeyOrder &m_order;
    Observer &m_observer;
    std::vector<std::unique_ptr<RecordStream>> m_readers;
    std::vector<RecordCursor> m_inputs;
    /// The numbers of the inputs that still have a head.
    std::vector<int> m_heap;
    bool m_hasStarted = false;
};

} // namespace

std::unique_ptr<RecordStream> mergePlainly(const SegmentStore &store, std::span<const Segment> segments,
                                           const KeyOrder &order, Observer &observer)
{
    return std::make_unique<MergeQueue>(store, segments, order, observer);
}

} // namespace shufflescope
