#include "core/record/wire.h"

#include "core/base/error.h"
#include "core/base/literals.h"
#include "core/base/utf8.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace shufflescope {
namespace {

template <typename Out, typename Number> void appendNumber(Out &out, Number number)
{
    if constexpr (std::is_floating_point_v<Number>) {
        // Java stores every NaN as the same bits.
        if (std::isnan(number))
            number = std::numeric_limits<Number>::quiet_NaN();
    }
    std::array<char, sizeof(Number)> bytes{};
    qToBigEndian(number, bytes.data());
    out.append(Bytes(bytes.data(), bytes.size()));
}

[[noreturn]] void refuseLongString(size_t size)
{
    Error error(Error::Kind::JobFailed,
                Message("Record", "java.io.UTFDataFormatException: a String field holds at most 65,535 bytes, and "
                                  "this one has %1. Give the field the type Text.")
                    .arg(size));
    error.javaException = u"java.io.UTFDataFormatException"_s;
    throw error;
}

template <typename Out> void appendWithLength(Out &out, FieldType type, Bytes payload)
{
    if (type == FieldType::Text) {
        std::array<char, maxVIntBytes> length{};
        for (const char &byte :
             Bytes(length.data(), writeVInt(length.data(), static_cast<std::uint32_t>(payload.size()))))
            out.append(Bytes(&byte, 1));
    } else if (payload.size() <= maxStringFieldBytes) {
        appendNumber(out, static_cast<quint16>(payload.size()));
    } else {
        refuseLongString(payload.size());
    }
    out.append(payload);
}

/// Modified UTF-8 encodes each UTF-16 unit on its own, and U+0000 in two bytes.
std::string modifiedUtf8(QStringView text)
{
    std::string bytes;
    for (const QChar character : text) {
        const char16_t unit = character.unicode();
        if (unit >= 1 && unit < 0x80) {
            bytes += static_cast<char>(unit);
            continue;
        }
        if (unit < 0x800) {
            bytes += static_cast<char>(0xC0 | unit >> 6);
        } else {
            bytes += static_cast<char>(0xE0 | unit >> 12);
            bytes += static_cast<char>(0x80 | (unit >> 6 & 0x3F));
        }
        bytes += static_cast<char>(0x80 | (unit & 0x3F));
    }
    return bytes;
}

bool differsInModifiedUtf8(Bytes utf8)
{
    // Taking 1 away turns 0 into the greatest byte, so one test finds both it and the leads of four bytes.
    return std::any_of(utf8.begin(), utf8.end(), [](char byte) { return static_cast<std::uint8_t>(byte - 1) >= 0xEF; });
}

template <typename Out> void appendScalar(Out &out, FieldType type, const Scalar &value)
{
    std::visit(
        [&]<typename Plain>(Plain plain) {
            if constexpr (!std::is_same_v<Plain, std::string_view>)
                appendNumber(out, plain);
            else if (type == FieldType::String && differsInModifiedUtf8(plain))
                appendWithLength(out, type, modifiedUtf8(decodeText(FieldType::Text, plain)));
            else
                appendWithLength(out, type, plain);
        },
        value);
}

} // namespace

Bytes fieldAt(const Shape &shape, Bytes serialised, int index)
{
    const char *in = serialised.data();
    for (int i = 0; i < index; ++i)
        takeField(shape.fields[i].type, in);
    return takeField(shape.fields[index].type, in);
}

void appendField(std::string &out, FieldType type, const Scalar &value)
{
    appendScalar(out, type, value);
}

void appendField(ByteBuffer &out, FieldType type, const Scalar &value)
{
    appendScalar(out, type, value);
}

void appendField(std::string &out, FieldType type, QStringView text)
{
    std::string payload;
    if (type == FieldType::String)
        payload = modifiedUtf8(text);
    else
        appendUtf8(payload, text);
    appendWithLength(out, type, payload);
}

QString decodeText(FieldType type, Bytes payload)
{
    if (type == FieldType::Text)
        return textOfUtf8(payload);
    QString text;
    text.reserve(std::ssize(payload));
    while (!payload.empty())
        text += QChar(takeUnit(payload));
    return text;
}

void appendUtf8(std::string &out, QStringView text)
{
    // Qt's stateless encoder writes a question mark for a lone surrogate, as Java does.
    const QByteArray bytes = text.toUtf8();
    out.append(bytes.constData(), bytes.size());
}

} // namespace shufflescope
