// A merge of segments, or of merges. One heap hands its heads up to the next with the prefixes that they have already,
// so each record gets its prefix once and is copied once.

#include "core/engine/shortcuts/prefix_merge.h"

#include "core/engine/shortcuts/head_heap.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// A merge of very many segments has small blocks, and must not take more memory for its heads than for those.
size_t headsPerBatchFor(size_t blockBytes)
{
    return std::clamp<size_t>(blockBytes / 128, 1, 256);
}

class alignas(cacheLineBytes) PrefixMerge final : public RecordStream {
public:
    PrefixMerge(const SegmentStore &store, std::span<const std::span<const Segment>> lists, const KeyOrder &order,
                size_t blockBytes)
        : m_merge{order, headsPerBatchFor(std::min(blockBytes, store.blockBytes()))}, m_blockBytes(blockBytes)
    {
        std::vector<std::unique_ptr<HeadSource>> merges;
        for (const std::span<const Segment> segments : lists) {
            std::vector<std::unique_ptr<HeadSource>> inputs;
            for (const Segment &segment : segments)
                inputs.push_back(headsOf(store.read(segment), m_merge));
            merges.push_back(mergeHeads(std::move(inputs), m_merge));
        }
        m_heads = mergeHeads(std::move(merges), m_merge);
    }

    Bytes nextBlock() override
    {
        m_block.clear();
        while (m_block.size() < m_blockBytes) {
            const std::span<const Head> heads = m_heads->nextHeads();
            if (heads.empty())
                break;
            size_t bytes = 0;
            for (const Head &head : heads)
                bytes += head.size;
            char *out = m_block.extend(bytes);
            for (const Head &head : heads)
                out = copyBytes(out, {head.start, head.size});
        }
        return m_block.bytes();
    }

private:
    MergeState m_merge;
    std::unique_ptr<HeadSource> m_heads;
    size_t m_blockBytes;
    ByteBuffer m_block;
};

} // namespace

std::unique_ptr<RecordStream> mergeByPrefix(const SegmentStore &store, std::span<const Segment> segments,
                                            const KeyOrder &order, size_t blockBytes)
{
    if (segments.size() == 1)
        return store.read(segments.front());
    return std::make_unique<PrefixMerge>(store, std::span(&segments, 1), order, blockBytes);
}

std::unique_ptr<RecordStream>
mergeMergesByPrefix(const SegmentStore &store, std::span<const std::span<const Segment>> lists, const KeyOrder &order)
{
    if (lists.size() == 1)
        return mergeByPrefix(store, lists.front(), order);
    return std::make_unique<PrefixMerge>(store, lists, order, streamBlockBytes);
}

} // namespace shufflescope
