#pragma once

#include "core/record/field.h"
#include "core/record/record.h"
#include "core/record/vint.h"

#include <QtEndian>

#include <array>

namespace shufflescope {

/// How one field of a key is stored: by which method of DataOutput, or as a Text.
enum class Stored : std::uint8_t { Boolean, Byte, Short, Char, Int, Long, Float, Double, Utf, Text };

/// The fields that a key class stores, in the order of their bytes.
using KeyLayout = std::vector<Stored>;

constexpr bool isText(Stored type)
{
    return type == Stored::Utf || type == Stored::Text;
}

constexpr bool isFraction(Stored type)
{
    return type == Stored::Float || type == Stored::Double;
}

/// 0 for a text, whose length is stored in front of it.
constexpr size_t fixedBytes(Stored type)
{
    switch (type) {
    case Stored::Boolean:
    case Stored::Byte:
        return 1;
    case Stored::Short:
    case Stored::Char:
        return 2;
    case Stored::Int:
    case Stored::Float:
        return 4;
    case Stored::Long:
    case Stored::Double:
        return 8;
    default:
        return 0;
    }
}

/// Takes the field that starts at `in`, and moves `in` past it. A text is given without its length.
inline Bytes takeStored(Stored type, const char *&in)
{
    size_t size = fixedBytes(type);
    if (type == Stored::Text) {
        size = readVInt(in);
    } else if (type == Stored::Utf) {
        size = qFromBigEndian<quint16>(in);
        in += sizeof(quint16);
    }
    in += size;
    return {in - size, size};
}

/// The same as `a == b`. Keys are short, so a call of memcmp would cost more than the comparing.
inline bool areSameBytes(Bytes a, Bytes b)
{
    constexpr size_t word = sizeof(quint64);
    if (a.size() != b.size() || a.size() < word)
        return a == b;
    const auto differenceAt = [&](size_t at) {
        return qFromUnaligned<quint64>(a.data() + at) ^ qFromUnaligned<quint64>(b.data() + at);
    };
    quint64 difference = differenceAt(a.size() - word);
    for (size_t at = 0; at + word < a.size() && difference == 0; at += word)
        difference = differenceAt(at);
    return difference == 0;
}

/// The number in a field of a type from Boolean to Long.
inline std::int64_t wholeIn(Stored type, Bytes field)
{
    switch (type) {
    case Stored::Int:
        return qFromBigEndian<qint32>(field.data());
    case Stored::Long:
        return qFromBigEndian<qint64>(field.data());
    case Stored::Short:
        return qFromBigEndian<qint16>(field.data());
    case Stored::Char:
        return qFromBigEndian<quint16>(field.data());
    default:
        return static_cast<std::int8_t>(field.front());
    }
}

inline double fractionIn(Stored type, Bytes field)
{
    return type == Stored::Float ? qFromBigEndian<float>(field.data()) : qFromBigEndian<double>(field.data());
}

/// The layout of a key whose fields a job lists.
inline KeyLayout layoutOf(const Shape &key)
{
    KeyLayout layout;
    for (const Field &field : key.fields) {
        constexpr std::array byScalar = {Stored::Int, Stored::Long, Stored::Float, Stored::Double, Stored::Utf};
        layout.push_back(field.type == FieldType::Text ? Stored::Text
                                                       : byScalar.at(static_cast<size_t>(scalarTypeOf(field.type))));
    }
    return layout;
}

} // namespace shufflescope
