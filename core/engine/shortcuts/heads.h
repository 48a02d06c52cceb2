#pragma once

// A merge looks at the first record of each input, its head. Here the inputs hand over their coming heads in batches,
// each with its prefix. So the merge moves an input on by moving a pointer, and has no call to make for each record.

#include "core/engine/job_code.h"
#include "core/engine/segment/record_stream.h"
#include "core/engine/shortcuts/key_prefix.h"

namespace shufflescope {

struct Head {
    /// The two words of a KeyPrefix.
    std::uint64_t high;
    std::uint32_t low;
    /// Of the record with its lengths.
    std::uint32_t size;
    const char *start;

    /// A heap puts this after each batch, to learn when and from which input it must fetch the next.
    static Head endMark(size_t input) { return {input, 0, 0, nullptr}; }
    [[nodiscard]] bool isEndMark() const { return size == 0; }
    [[nodiscard]] size_t inputOfEndMark() const { return high; }

    [[nodiscard]] Bytes key() const
    {
        const char *in = start;
        return takeRecord(in).key;
    }
};

/// What all the inputs and heaps of one merge share.
struct MergeState {
    const KeyOrder &order;
    size_t headsPerBatch;
    /// From the first refused prefix on, the merge uses none.
    bool hasMetRefusal = false;
};

/// An input of a merge: a segment, or another merge.
class HeadSource {
public:
    virtual ~HeadSource() = default;
    /// The next batch, with room for an end mark after it. Empty at the end. The heads and their records last until
    /// the next call.
    virtual std::span<Head> nextHeads() = 0;
};

std::unique_ptr<HeadSource> headsOf(std::unique_ptr<RecordStream> records, MergeState &merge);

} // namespace shufflescope
