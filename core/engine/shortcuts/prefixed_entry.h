#pragma once

#include "core/engine/segment/record_stream.h"
#include "core/engine/shortcuts/key_prefix.h"

namespace shufflescope {

/// An index entry that carries its key's prefix. Like Hadoop's, it takes 16 bytes.
struct PrefixedEntry {
    /// The two words of a KeyPrefix.
    std::uint64_t high;
    std::uint32_t low;
    /// Where the record starts, with its lengths, in the memory that holds all the records.
    std::uint32_t offset;

    [[nodiscard]] bool isCutShort() const { return (low & 1) != 0; }

    [[nodiscard]] Bytes keyIn(const char *records) const
    {
        const char *in = records + offset;
        return takeRecord(in).key;
    }

    /// The record with its lengths.
    [[nodiscard]] Bytes storedIn(const char *records) const
    {
        const char *end = records + offset;
        takeRecord(end);
        return {records + offset, end};
    }
};

/// Asks the processor to bring memory into its cache, without waiting for it. Sorted entries point all over the
/// buffer, and this lets the waits for many records overlap.
inline void prefetch([[maybe_unused]] const char *memory)
{
#ifdef __GNUC__
    __builtin_prefetch(memory);
#endif
}

} // namespace shufflescope
