#pragma once

#include "core/record/record.h"

#include <QtEndian>

namespace shufflescope {

/// The first 95 bits of a code for a key that orders as the key does. Most comparisons need nothing else, and so
/// never touch the records. The last bit says that the code was cut short.
struct KeyPrefix {
    std::uint64_t high;
    std::uint32_t low;
};

/// Below, at or above 0 as for any comparator. `compareKeys` is asked only if the prefixes cannot tell.
template <typename Prefixed, typename CompareKeys>
inline int comparePrefixes(const Prefixed &a, const Prefixed &b, const CompareKeys &compareKeys)
{
    if (a.high != b.high)
        return a.high < b.high ? -1 : 1;
    if (a.low != b.low)
        return a.low < b.low ? -1 : 1;
    return (a.low & 1) != 0 ? compareKeys() : 0;
}

/// Builds a KeyPrefix from the most significant part on.
class PrefixWriter {
public:
    /// Adds the top `count` bits of `bits`, whose others are 0.
    void add(std::uint64_t bits, int count)
    {
        if (m_count < 64) {
            m_high |= bits >> m_count;
            m_low |= bits << 1 << (63 - m_count);
        } else if (m_count < 128) {
            m_low |= bits >> (m_count - 64);
        }
        m_count += count;
    }

    /// `payload` is the 4 or 8 big-endian bytes of an int or long or, if it `isFraction`, of a float or double.
    void addNumber(Bytes payload, bool isFraction, bool descending)
    {
        const bool isWide = payload.size() == sizeof(quint64);
        std::uint64_t bits = isWide ? qFromBigEndian<quint64>(payload.data())
                                    : std::uint64_t{qFromBigEndian<quint32>(payload.data())} << 32;
        // With the sign flipped, negative numbers come first. Negative fractions also count the other way round.
        constexpr std::uint64_t sign = std::uint64_t{1} << 63;
        const bool isNegativeFraction = isFraction && (bits & sign) != 0;
        bits = (isNegativeFraction ? ~bits : bits ^ sign) ^ flipFor(descending);
        isWide ? add(bits, 64) : add(bits >> 32 << 32, 32);
    }

    /// Requires valid UTF-8, or the modified UTF-8 of a String.
    /// A 0 ends the text, so that it comes before any longer one. To free the 0, each byte goes up by one, which UTF-8
    /// has room for. The bytes of a String order as its UTF-16 units do, but for the 0xC0 that opens U+0000.
    void addText(Bytes text, bool descending)
    {
        const std::uint64_t flip = flipFor(descending);
        constexpr std::uint64_t ones = 0x0101010101010101;
        if (text.size() >= 8 && (qFromUnaligned<quint64>(text.data()) & ones * 0x80) == 0) {
            add((qFromBigEndian<quint64>(text.data()) + ones) ^ flip, 64);
            text.remove_prefix(8);
        }
        for (size_t i = 0; i < text.size() && !isCutShort(); ++i) {
            const std::uint64_t code = text[i] == '\xC0' ? 1 : static_cast<std::uint8_t>(text[i]) + 1;
            add((code ^ flip) << 56, 8);
        }
        add(flip << 56, 8);
    }

    /// Leaves the rest to the comparator.
    void cutShort() { m_count = 128; }
    [[nodiscard]] bool isCutShort() const { return m_count > 95; }

    [[nodiscard]] KeyPrefix prefix() const
    {
        return {m_high, (static_cast<std::uint32_t>(m_low >> 32) & ~1U) | (isCutShort() ? 1U : 0U)};
    }

private:
    static std::uint64_t flipFor(bool descending) { return descending ? ~std::uint64_t{0} : 0; }

    std::uint64_t m_high = 0;
    std::uint64_t m_low = 0;
    int m_count = 0;
};

} // namespace shufflescope
