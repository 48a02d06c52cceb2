#pragma once

// How fields are stored: the bytes that Java's DataOutput and Hadoop's Writables write.

#include "core/record/byte_buffer.h"
#include "core/record/field.h"
#include "core/record/record.h"
#include "core/record/vint.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <limits>
#include <string>

namespace shufflescope {

/// The most that DataOutput.writeUTF can store.
constexpr size_t maxStringFieldBytes = 65535;

/// The size of a field that is no String or Text.
constexpr size_t numberBytes(FieldType type)
{
    const ScalarType scalar = scalarTypeOf(type);
    return scalar == ScalarType::Int || scalar == ScalarType::Float ? 4 : 8;
}

/// Takes the field that starts at `in` and moves `in` past it.
/// The result is its payload: a number's big-endian bytes, or a text's bytes without the length.
inline Bytes takeField(FieldType type, const char *&in)
{
    size_t size = 0;
    if (type == FieldType::Text) {
        size = readVInt(in);
    } else if (type == FieldType::String) {
        size = qFromBigEndian<quint16>(in);
        in += sizeof(quint16);
    } else {
        size = numberBytes(type);
    }
    const Bytes payload(in, size);
    in += size;
    return payload;
}

/// The payload of one field of a serialised key or value.
Bytes fieldAt(const Shape &shape, Bytes serialised, int index);

/// The room that putField needs. In modified UTF-8, one byte of a text can become up to three.
inline size_t mostBytesFor(const Scalar &value)
{
    const auto *text = std::get_if<std::string_view>(&value);
    return text ? maxVIntBytes + 3 * text->size() : sizeof(quint64);
}

char *putText(char *out, FieldType type, Bytes utf8);

/// Stores a value whose alternative is scalarTypeOf(type), and returns the place after it. Throws JobFailed for a
/// String that is too long to store.
inline char *putField(char *out, FieldType type, const Scalar &value)
{
    return std::visit(
        [&]<typename Plain>(Plain plain) {
            if constexpr (std::is_same_v<Plain, std::string_view>) {
                return putText(out, type, plain);
            } else {
                // Java stores every NaN as the same bits.
                qToBigEndian(std::isnan(plain) ? std::numeric_limits<Plain>::quiet_NaN() : plain, out);
                return out + sizeof plain;
            }
        },
        value);
}

/// As putField.
void appendField(std::string &out, FieldType type, const Scalar &value);
/// The same for a Java string, which may hold a lone surrogate. `type` is String or Text.
void appendField(std::string &out, FieldType type, QStringView text);

/// Takes the first UTF-16 unit off a String payload that is not empty.
inline char16_t takeUnit(Bytes &payload)
{
    const auto lead = static_cast<std::uint8_t>(payload.front());
    const size_t size = std::min<size_t>(lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1, payload.size());
    unsigned unit = size == 1 ? lead : lead & (0x7F >> size);
    for (const char trailing : payload.substr(1, size - 1))
        unit = unit << 6 | (trailing & 0x3F);
    payload.remove_prefix(size);
    return static_cast<char16_t>(unit);
}

/// The UTF-16 units of a String or Text payload.
QString decodeText(FieldType type, Bytes payload);

/// UTF-8 as Java encodes it: a lone surrogate becomes a question mark.
void appendUtf8(std::string &out, QStringView text);

} // namespace shufflescope
