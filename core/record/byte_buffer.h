#pragma once

#include "core/record/record.h"

#include <cstring>
#include <vector>

namespace shufflescope {

/// Copies and returns the place after the copy. Most records are so short that a call of memcpy would cost more than
/// the copying, so those take two moves of a fixed size, which may overlap.
inline char *copyBytes(char *out, Bytes bytes)
{
    const size_t size = bytes.size();
    const auto copyBothEnds = [&](size_t width) {
        std::memcpy(out, bytes.data(), width);
        std::memcpy(out + size - width, bytes.data() + size - width, width);
    };
    if (size >= 8 && size <= 16)
        copyBothEnds(8);
    else if (size > 16 && size <= 32)
        copyBothEnds(16);
    else if (size >= 4 && size < 8)
        copyBothEnds(4);
    else if (size > 0)
        std::memcpy(out, bytes.data(), size);
    return out + size;
}

/// Bytes that are appended a few at a time, millions of times, for which std::string is too slow.
class ByteBuffer {
public:
    [[nodiscard]] Bytes bytes() const { return {m_storage.data(), m_size}; }
    [[nodiscard]] size_t size() const { return m_size; }
    void clear() { m_size = 0; }

    /// Adds `count` bytes for the caller to fill.
    char *extend(size_t count)
    {
        if (m_size + count > m_storage.size())
            grow(m_size + count);
        m_size += count;
        return m_storage.data() + m_size - count;
    }

    /// Gives back the unused end of what extend() added.
    void endAt(const char *end) { m_size = end - m_storage.data(); }

    void append(Bytes more) { copyBytes(extend(more.size()), more); }

private:
    void grow(size_t needed);

    std::vector<char> m_storage;
    size_t m_size = 0;
};

} // namespace shufflescope
