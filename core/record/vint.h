#pragma once

#include <cstddef>
#include <cstdint>

namespace shufflescope {

constexpr size_t maxVIntBytes = 5;

/// Writes a length as Hadoop's vint and returns the place after it. `out` needs room for maxVIntBytes.
inline char *writeVInt(char *out, std::uint32_t length)
{
    if (length <= 127) {
        *out++ = static_cast<char>(length);
        return out;
    }
    const int size = length > 0xFFFFFF ? 4 : length > 0xFFFF ? 3 : length > 0xFF ? 2 : 1;
    *out++ = static_cast<char>(-112 - size);
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8)
        *out++ = static_cast<char>(length >> shift);
    return out;
}

/// Reads what writeVInt wrote and moves `in` past it.
inline std::uint32_t readVInt(const char *&in)
{
    const auto first = static_cast<std::uint8_t>(*in++);
    if (first <= 127)
        return first;
    std::uint32_t length = 0;
    for (int size = 256 - 112 - first; size > 0; --size)
        length = length << 8 | static_cast<std::uint8_t>(*in++);
    return length;
}

} // namespace shufflescope
