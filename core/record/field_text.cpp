#include "core/record/field_text.h"

#include "core/record/wire.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace shufflescope {
namespace {

/// A number of up to eight digits is split into them all at once, with each in a byte of its own: first into two
/// halves of four digits, then into pairs, then into digits. A multiplication and a shift stand for each division.
char *writeWhole(char *out, std::int64_t number)
{
    if (number <= 0 || number > 99'999'999)
        return std::to_chars(out, out + mostNumberTextBytes, number).ptr;
    const auto size = static_cast<std::uint32_t>(number);
    const std::uint64_t halves = size / 10'000 | std::uint64_t{size % 10'000} << 32;
    const std::uint64_t hundreds = halves * 10'486 >> 20 & 0x0000007F'0000007F;
    const std::uint64_t pairs = hundreds | (halves - 100 * hundreds) << 16;
    const std::uint64_t tens = pairs * 103 >> 10 & 0x000F'000F'000F'000F;
    const std::uint64_t digits = tens | (pairs - 10 * tens) << 8;

    const int leadingZeros = std::countr_zero(digits) / 8;
    qToLittleEndian<quint64>((digits + 0x30303030'30303030) >> 8 * leadingZeros, out);
    return out + 8 - leadingZeros;
}

template <typename Number> char *writeFraction(char *out, Number number)
{
    if (!std::isfinite(number))
        return copyBytes(out, std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
    const double size = std::abs(number);
    if (size == 0 || (size >= 1e-3 && size < 1e7)) {
        char *end = std::to_chars(out, out + mostNumberTextBytes, number, std::chars_format::fixed).ptr;
        return std::find(out, end, '.') == end ? copyBytes(end, ".0") : end;
    }
    std::array<char, mostNumberTextBytes> buffer{};
    const auto print = [&](auto... digits) {
        const auto end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number,
                                       std::chars_format::scientific, digits...);
        return std::string_view(buffer.data(), end.ptr);
    };
    std::string_view text = print();
    // Java shows two digits at least, and then the nearest two: 4.9E-324, not 5.0E-324.
    if (text.find('.') == std::string_view::npos)
        text = print(1);
    const size_t mark = text.find('e');
    out = copyBytes(out, text.substr(0, mark));
    out = copyBytes(out, text[mark + 1] == '-' ? "E-" : "E");
    return copyBytes(out, text.substr(text.find_first_not_of('0', mark + 2)));
}

template <typename Number> void appendFraction(std::string &out, Number number)
{
    std::array<char, mostNumberTextBytes> buffer{};
    out.append(buffer.data(), writeFraction(buffer.data(), number));
}

/// Only the bytes of U+0000 and of surrogates differ between modified UTF-8 and UTF-8.
bool mayDifferFromUtf8(char byte)
{
    return byte == '\xC0' || byte == '\xED';
}

} // namespace

void appendJavaDouble(std::string &out, double number)
{
    appendFraction(out, number);
}

void appendJavaFloat(std::string &out, float number)
{
    appendFraction(out, number);
}

char *writeFieldText(char *out, FieldType type, Bytes payload)
{
    switch (scalarTypeOf(type)) {
    case ScalarType::Int:
        return writeWhole(out, qFromBigEndian<qint32>(payload.data()));
    case ScalarType::Long:
        return writeWhole(out, qFromBigEndian<qint64>(payload.data()));
    case ScalarType::Float:
        return writeFraction(out, qFromBigEndian<float>(payload.data()));
    case ScalarType::Double:
        return writeFraction(out, qFromBigEndian<double>(payload.data()));
    case ScalarType::String:
        break;
    }
    if (type == FieldType::Text || std::none_of(payload.begin(), payload.end(), mayDifferFromUtf8))
        return copyBytes(out, payload);
    std::string utf8;
    appendUtf8(utf8, decodeText(type, payload));
    return copyBytes(out, utf8);
}

void appendFieldText(std::string &out, FieldType type, Bytes payload)
{
    const size_t start = out.size();
    out.resize(start + payload.size() + mostNumberTextBytes);
    out.resize(writeFieldText(&out[start], type, payload) - out.data());
}

QStringList fieldTexts(const Shape &shape, Bytes serialised)
{
    QStringList texts;
    const char *in = serialised.data();
    for (const Field &field : shape.fields) {
        std::string text;
        appendFieldText(text, field.type, takeField(field.type, in));
        texts += decodeText(FieldType::Text, text);
    }
    return texts;
}

QString tupleText(const QStringList &fields)
{
    return fields.size() == 1 ? fields.front() : u'(' + fields.join(u", ") + u')';
}

} // namespace shufflescope
