#pragma once

// Comparing two keys is slow: both must be fetched from memory and taken apart, field by field. So each key is first
// turned into a number that sorts as the key does, its prefix. For the key (50, 51) that is the 32 bits of 50 and
// then the 32 bits of 51. If two prefixes differ, they tell the order, and the keys are never touched.
//
// A prefix has room for 95 bits. A longer key is cut short, and two such keys with the same prefix go to the
// comparator. A key for which no number would be right, such as NaN under `<`, is refused.
//
// Hadoop has no prefixes. They give the answers that its comparisons would, so the same records are swapped.

#include "core/record/record.h"

#include <QtEndian>

namespace shufflescope {

struct KeyPrefix {
    std::uint64_t high;
    /// Its last bit says that the key was cut short.
    std::uint32_t low;
    /// See PrefixWriter::refuse. The bits then mean nothing.
    bool isRefused = false;
};

/// Below, at or above 0 as for any comparator. `compareKeys` is asked only if the prefixes cannot tell.
/// It takes any type with the two words of a prefix that was not refused.
template <typename Prefixed, typename CompareKeys>
inline int comparePrefixes(const Prefixed &a, const Prefixed &b, const CompareKeys &compareKeys)
{
    if (a.high != b.high)
        return a.high < b.high ? -1 : 1;
    if (a.low != b.low)
        return a.low < b.low ? -1 : 1;
    return (a.low & 1) != 0 ? compareKeys() : 0;
}

/// The same for prefixes that may have been refused.
template <typename CompareKeys>
inline int comparePrefixes(const KeyPrefix &a, const KeyPrefix &b, const CompareKeys &compareKeys)
{
    return a.isRefused || b.isRefused ? compareKeys() : comparePrefixes<KeyPrefix, CompareKeys>(a, b, compareKeys);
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

    /// Bytes that are compared without a sign. A 0 is added after them, so that "ab" comes before "abc". To keep 0 for
    /// that use, 1 is added to each byte. The two highest bytes then share a code, so the prefix ends at either.
    /// A Java String stores U+0000 as 0xC0 0x80, so there 0xC0 counts as the lowest byte.
    void addText(Bytes text, bool isJavaString, bool descending)
    {
        const std::uint64_t flip = flipFor(descending);
        constexpr std::uint64_t ones = 0x0101010101010101;
        if (text.size() >= 8 && (qFromUnaligned<quint64>(text.data()) & ones * 0x80) == 0) {
            add((qFromBigEndian<quint64>(text.data()) + ones) ^ flip, 64);
            text.remove_prefix(8);
        }
        for (size_t i = 0; i < text.size() && !isCutShort(); ++i) {
            const int byte = isJavaString && text[i] == '\xC0' ? 0 : static_cast<std::uint8_t>(text[i]);
            const std::uint64_t code = std::min(byte + 1, 0xFF);
            add((code ^ flip) << 56, 8);
            if (code == 0xFF)
                cutShort();
        }
        add(flip << 56, 8);
    }

    /// Leaves the rest to the comparator.
    void cutShort() { m_count = 128; }
    /// This key can have no prefix at all, since its order against other keys is not what any prefix would say.
    /// Every comparison that involves it goes to KeyOrder::compare. It may be called at any point, even after the
    /// prefix is full, and cuts the prefix short too.
    void refuse()
    {
        m_isRefused = true;
        cutShort();
    }
    [[nodiscard]] bool isCutShort() const { return m_count > 95; }

    [[nodiscard]] KeyPrefix prefix() const
    {
        return {m_high, (static_cast<std::uint32_t>(m_low >> 32) & ~1U) | (isCutShort() ? 1U : 0U), m_isRefused};
    }
    /// The prefix so far, with all the rest left to the comparator.
    [[nodiscard]] KeyPrefix leftToComparator() const
    {
        PrefixWriter writer = *this;
        writer.cutShort();
        return writer.prefix();
    }

private:
    static std::uint64_t flipFor(bool descending) { return descending ? ~std::uint64_t{0} : 0; }

    std::uint64_t m_high = 0;
    std::uint64_t m_low = 0;
    int m_count = 0;
    bool m_isRefused = false;
};

} // namespace shufflescope
