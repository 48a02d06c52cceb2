#pragma once

#include "core/record/record.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace shufflescope {

/// Bytes that are appended a few at a time, millions of times. Unlike std::string it writes nothing but them.
class ByteBuffer {
public:
    [[nodiscard]] Bytes bytes() const { return {m_storage.data(), m_size}; }
    [[nodiscard]] size_t size() const { return m_size; }
    void clear() { m_size = 0; }

    /// Adds `count` bytes for the caller to fill.
    char *extend(size_t count)
    {
        if (m_size + count > m_storage.size())
            m_storage.resize(std::max(m_size + count, m_storage.size() * 3 / 2));
        m_size += count;
        return m_storage.data() + m_size - count;
    }

    /// Gives back the unused end of what extend() added.
    void endAt(const char *end) { m_size = end - m_storage.data(); }

    void append(Bytes more)
    {
        if (!more.empty())
            std::memcpy(extend(more.size()), more.data(), more.size());
    }

private:
    std::vector<char> m_storage;
    size_t m_size = 0;
};

} // namespace shufflescope
