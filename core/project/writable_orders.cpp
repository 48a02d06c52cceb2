#include "core/project/writable_orders.h"

#include "core/base/literals.h"
#include "core/engine/shortcuts/key_prefix.h"

#include <QHash>

#include <bit>

namespace shufflescope {
namespace {

/// A number of `Bits`' size, stored with its highest byte first.
template <typename Bits> class NumberOrder final : public KeyOrder {
public:
    NumberOrder(bool isFraction, bool isDescending) : m_isFraction(isFraction), m_flip(isDescending ? ~Bits{0} : 0) {}

    [[nodiscard]] int compare(Bytes a, Bytes b) const override
    {
        const Bits first = rankOf(a);
        const Bits second = rankOf(b);
        return first < second ? -1 : first > second ? 1 : 0;
    }

    [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const override
    {
        PrefixWriter writer = start;
        writer.add(std::uint64_t{rankOf(key)} << (64 - width), width);
        return writer.prefix();
    }

    [[nodiscard]] bool isInert() const override { return true; }

private:
    static constexpr int width = 8 * sizeof(Bits);

    /// A number without a sign that orders as the key does.
    [[nodiscard]] Bits rankOf(Bytes key) const
    {
        constexpr Bits sign = Bits{1} << (width - 1);
        const Bits bits = key.size() >= sizeof(Bits) ? qFromBigEndian<Bits>(key.data()) : 0;
        return (m_isFraction && (bits & sign) != 0 ? ~bits : bits ^ sign) ^ m_flip;
    }

    bool m_isFraction;
    Bits m_flip;
};

/// Bytes without a sign, behind their length.
class BytesOrder final : public KeyOrder {
public:
    /// 0 for Text, whose length takes as many bytes as it needs.
    explicit BytesOrder(size_t lengthBytes) : m_lengthBytes(lengthBytes) {}

    [[nodiscard]] int compare(Bytes a, Bytes b) const override
    {
        const Bytes first = contentOf(a);
        const Bytes second = contentOf(b);
        const auto [x, y] = std::ranges::mismatch(first, second);
        if (x == first.end() || y == second.end())
            return static_cast<int>(std::ssize(first) - std::ssize(second));
        return static_cast<std::uint8_t>(*x) - static_cast<std::uint8_t>(*y);
    }

    [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const override
    {
        PrefixWriter writer = start;
        writer.addText(contentOf(key), false, false);
        return writer.prefix();
    }

    [[nodiscard]] bool isInert() const override { return true; }

private:
    [[nodiscard]] Bytes contentOf(Bytes key) const
    {
        // Text's first byte is a length up to 127, or else says how many bytes of length follow.
        const int lead = key.empty() ? 0 : static_cast<std::int8_t>(key.front());
        const size_t skipped = m_lengthBytes > 0 ? m_lengthBytes : lead >= -112 ? 1 : -111 - lead;
        return key.substr(std::min(skipped, key.size()));
    }

    size_t m_lengthBytes;
};

} // namespace

const KeyOrder *writableOrder(const QString &comparatorClass, const QString &keyClass)
{
    static const NumberOrder<quint32> ints(false, false);
    static const NumberOrder<quint32> floats(true, false);
    static const NumberOrder<quint64> longs(false, false);
    static const NumberOrder<quint64> fallingLongs(false, true);
    static const NumberOrder<quint64> doubles(true, false);
    static const BytesOrder texts(0);
    static const BytesOrder bytes(4);
    static const QHash<QString, const KeyOrder *> orders = {
        {u"org.apache.hadoop.io.IntWritable$Comparator"_s, &ints},
        {u"org.apache.hadoop.io.FloatWritable$Comparator"_s, &floats},
        {u"org.apache.hadoop.io.LongWritable$Comparator"_s, &longs},
        {u"org.apache.hadoop.io.LongWritable$DecreasingComparator"_s, &fallingLongs},
        {u"org.apache.hadoop.io.DoubleWritable$Comparator"_s, &doubles},
        {u"org.apache.hadoop.io.Text$Comparator"_s, &texts},
        {u"org.apache.hadoop.io.BytesWritable$Comparator"_s, &bytes},
    };
    return comparatorClass.startsWith(keyClass + u'$') ? orders.value(comparatorClass) : nullptr;
}

} // namespace shufflescope
