#include "core/engine/shortcuts/head_heap.h"

#include <bit>
#include <utility>

namespace shufflescope {
namespace {

/// With no `if`: which input has the lesser head is a toss of a coin, and a processor would often guess it wrong.
void swapIf(bool condition, const Head *&a, const Head *&b)
{
    const auto first = std::bit_cast<std::uintptr_t>(a);
    const auto second = std::bit_cast<std::uintptr_t>(b);
    const std::uintptr_t difference = (first ^ second) & -std::uintptr_t{condition};
    a = std::bit_cast<const Head *>(first ^ difference);
    b = std::bit_cast<const Head *>(second ^ difference);
}

class HeadHeap final : public HeadSource {
public:
    HeadHeap(std::vector<std::unique_ptr<HeadSource>> inputs, MergeState &merge)
        : m_inputs(std::move(inputs)), m_merge(merge), m_taken(merge.headsPerBatch + 1)
    {
    }

    std::span<Head> nextHeads() override
    {
        const bool isFirstBatch = !std::exchange(m_hasStarted, true);
        if (isFirstBatch)
            build();
        else if (!m_heap.empty() && m_heap.front()->isEndMark())
            refillTop();
        if (m_heap.empty())
            return {};

        Head *const first = m_taken.data();
        // A new heap is in order. From then on, the top input has moved on and must sink before a head is taken.
        if (isFirstBatch) {
            *first = *m_heap.front()++;
            return {first, 1};
        }
        if (m_heap.size() == 2 && !m_merge.hasMetRefusal)
            return {first, takeFromSmallHeap<2>()};
        if (m_heap.size() == 3 && !m_merge.hasMetRefusal)
            return {first, takeFromSmallHeap<3>()};
        return {first, takeFromAnyHeap()};
    }

private:
    /// Null at the input's end.
    const Head *nextBatchOf(size_t input)
    {
        const std::span<Head> batch = m_inputs[input]->nextHeads();
        if (batch.empty())
            return nullptr;
        *std::to_address(batch.end()) = Head::endMark(input);
        return batch.data();
    }

    void build()
    {
        for (size_t input = 0; input < m_inputs.size(); ++input) {
            const Head *head = nextBatchOf(input);
            if (!head)
                continue;
            m_heap.push_back(head);
            for (size_t at = m_heap.size() - 1; at > 0 && isLess(*m_heap[at], *m_heap[(at - 1) / 2]); at = (at - 1) / 2)
                std::swap(m_heap[at], m_heap[(at - 1) / 2]);
        }
    }

    void refillTop()
    {
        m_heap.front() = nextBatchOf(m_heap.front()->inputOfEndMark());
        if (!m_heap.front()) {
            m_heap.front() = m_heap.back();
            m_heap.pop_back();
        }
    }

    /// Fills m_taken and returns the end. It stops where an input's batch ends, since the next one replaces its
    /// records.
    Head *takeFromAnyHeap()
    {
        Head *out = m_taken.data();
        const Head *const full = &m_taken.back();
        const Head **const heap = m_heap.data();
        const size_t size = m_heap.size();
        const Head *top = heap[0];
        do {
            size_t at = 0;
            for (size_t child = 1; child < size; child = 2 * at + 1) {
                if (child + 1 < size)
                    child += isLess(*heap[child + 1], *heap[child]) ? 1 : 0;
                if (!isLess(*heap[child], *top))
                    break;
                heap[at] = heap[child];
                at = child;
            }
            heap[at] = top;
            top = heap[0];
            *out++ = *top++;
        } while (out != full && !top->isEndMark());
        heap[0] = top;
        return out;
    }

    /// The same for a heap that is only a top and its children, as most maps' merges are. It stays in registers.
    template <size_t Size> Head *takeFromSmallHeap()
    {
        Head *out = m_taken.data();
        const Head *const full = &m_taken.back();
        const Head *top = m_heap[0];
        const Head *left = m_heap[1];
        const Head *right = m_heap[Size - 1];
        do {
            // The lesser child stands on the left for as long as the top may change places with it.
            const bool isRightLess = Size == 3 && isLessByPrefix(*right, *left);
            swapIf(isRightLess, left, right);
            swapIf(isLessByPrefix(*left, *top), top, left);
            swapIf(isRightLess, left, right);
            *out++ = *top++;
        } while (out != full && !top->isEndMark());
        m_heap[Size - 1] = right;
        m_heap[1] = left;
        m_heap[0] = top;
        return out;
    }

    [[nodiscard]] bool isLess(const Head &a, const Head &b) const
    {
        return m_merge.hasMetRefusal ? compareKeys(a, b) < 0 : isLessByPrefix(a, b);
    }

    [[nodiscard]] bool isLessByPrefix(const Head &a, const Head &b) const
    {
        if (((a.high ^ b.high) | (a.low ^ b.low)) == 0) [[unlikely]]
            return comparePrefixes(a, b, [&] { return compareKeys(a, b); }) < 0;
        // As one number of 128 bits, this needs no branch.
        return (__uint128_t{a.high} << 64 | a.low) < (__uint128_t{b.high} << 64 | b.low);
    }

    [[nodiscard]] Q_NEVER_INLINE int compareKeys(const Head &a, const Head &b) const
    {
        return m_merge.order.compare(a.key(), b.key());
    }

    std::vector<std::unique_ptr<HeadSource>> m_inputs;
    MergeState &m_merge;
    /// Each points into the batch of its input.
    std::vector<const Head *> m_heap;
    std::vector<Head> m_taken;
    bool m_hasStarted = false;
};

} // namespace

std::unique_ptr<HeadSource> mergeHeads(std::vector<std::unique_ptr<HeadSource>> inputs, MergeState &merge)
{
    if (inputs.size() == 1)
        return std::move(inputs.front());
    return std::make_unique<HeadHeap>(std::move(inputs), merge);
}

} // namespace shufflescope
