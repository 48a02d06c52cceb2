#include "core/record/field_order.h"

#include "core/record/wire.h"

#include <algorithm>

namespace shufflescope {
namespace {

template <typename Number> int threeWay(Number a, Number b)
{
    return a < b ? -1 : a > b ? 1 : 0;
}

/// Double.compare's order, in which -0.0 is below 0.0 and NaN is above all, as that of whole numbers.
template <typename Bits> Bits orderedBits(Bytes payload)
{
    const auto bits = qFromBigEndian<Bits>(payload.data());
    return bits < 0 ? bits ^ std::numeric_limits<Bits>::max() : bits;
}

bool opensUnit(char byte)
{
    return (byte & 0xC0) != 0x80;
}

/// The difference of the first bytes (Text) or UTF-16 units (String) that differ, else of the lengths.
int compareTexts(FieldType type, Bytes a, Bytes b)
{
    const size_t shorter = std::min(a.size(), b.size());
    size_t same = 0;
    while (same + 8 <= shorter && qFromUnaligned<quint64>(&a[same]) == qFromUnaligned<quint64>(&b[same]))
        same += 8;
    while (same < shorter && a[same] == b[same])
        ++same;

    if (type == FieldType::Text) {
        return same < shorter ? static_cast<std::uint8_t>(a[same]) - static_cast<std::uint8_t>(b[same])
                              : static_cast<int>(std::ssize(a) - std::ssize(b));
    }
    while (same > 0 && same < shorter && !opensUnit(a[same]))
        --same;
    a.remove_prefix(same);
    b.remove_prefix(same);
    if (same < shorter)
        return takeUnit(a) - takeUnit(b);
    return static_cast<int>(std::count_if(a.begin(), a.end(), opensUnit) -
                            std::count_if(b.begin(), b.end(), opensUnit));
}

} // namespace

int compareFields(FieldType type, Bytes a, Bytes b)
{
    switch (scalarTypeOf(type)) {
    case ScalarType::Int:
        return threeWay(qFromBigEndian<qint32>(a.data()), qFromBigEndian<qint32>(b.data()));
    case ScalarType::Long:
        return threeWay(qFromBigEndian<qint64>(a.data()), qFromBigEndian<qint64>(b.data()));
    case ScalarType::Float:
        return threeWay(orderedBits<qint32>(a), orderedBits<qint32>(b));
    case ScalarType::Double:
        return threeWay(orderedBits<qint64>(a), orderedBits<qint64>(b));
    case ScalarType::String:
        break;
    }
    return compareTexts(type, a, b);
}

std::int32_t hashField(FieldType type, Bytes payload)
{
    std::uint32_t hash = 0;
    if (type == FieldType::Text) {
        hash = 1;
        for (const char byte : payload)
            hash = 31 * hash + static_cast<std::uint32_t>(static_cast<std::int8_t>(byte));
    } else if (type == FieldType::String) {
        while (!payload.empty())
            hash = 31 * hash + takeUnit(payload);
    } else if (payload.size() == sizeof(quint32)) {
        hash = qFromBigEndian<quint32>(payload.data());
    } else {
        const auto bits = qFromBigEndian<quint64>(payload.data());
        const bool lowHalfOnly = type == FieldType::LongWritable || type == FieldType::DoubleWritable;
        hash = static_cast<std::uint32_t>(lowHalfOnly ? bits : bits ^ bits >> 32);
    }
    return static_cast<std::int32_t>(hash);
}

std::int32_t hashFields(const Shape &shape, Bytes serialised, std::span<const int> fields)
{
    std::uint32_t hash = 0;
    for (const int index : fields) {
        const std::int32_t own = hashField(shape.fields[index].type, fieldAt(shape, serialised, index));
        hash = 31 * hash + static_cast<std::uint32_t>(own);
    }
    return static_cast<std::int32_t>(hash);
}

} // namespace shufflescope
