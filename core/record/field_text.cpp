#include "core/record/field_text.h"

#include "core/record/wire.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace shufflescope {
namespace {

constexpr std::uint32_t tenToTheEighth = 100'000'000;
constexpr std::uint64_t eightZeros = 0x30303030'30303030;

/// The digits of each number up to 9,999, with zeros in front. The first is in the lowest byte.
constexpr auto fourDigits = [] {
    std::array<std::uint32_t, 10'000> table{};
    for (std::uint32_t n = 0; n < table.size(); ++n)
        table[n] = n / 1000 | n / 100 % 10 << 8 | n / 10 % 10 << 16 | n % 10 << 24;
    return table;
}();

std::uint64_t eightDigits(std::uint32_t number)
{
    return fourDigits[number / 10'000] | std::uint64_t{fourDigits[number % 10'000]} << 32;
}

/// A number of up to eight digits is written in one piece, with no `if` on its length.
Q_ALWAYS_INLINE char *writeWhole(char *out, std::int64_t number)
{
    if (number <= 0 || number >= tenToTheEighth)
        return std::to_chars(out, out + mostNumberTextBytes, number).ptr;
    const std::uint64_t digits = eightDigits(static_cast<std::uint32_t>(number));
    const int leadingZeros = std::countr_zero(digits) / 8;
    qToLittleEndian<quint64>((digits + eightZeros) >> 8 * leadingZeros, out);
    return out + 8 - leadingZeros;
}

/// Writes a number below 10,000,000 that eight decimals express exactly, as most prices and measurements are. Null for
/// any other. No two decimals of 15 digits are the same double, so these digits are also the shortest for it.
char *writeShortDecimal(char *out, double number)
{
    const double size = std::abs(number);
    const auto scaled = static_cast<std::int64_t>(std::rint(size * tenToTheEighth));
    if (static_cast<double>(scaled) / tenToTheEighth != size)
        return nullptr;
    if (std::signbit(number))
        *out++ = '-';
    out = writeWhole(out, scaled / tenToTheEighth);
    *out++ = '.';
    const std::uint64_t decimals = eightDigits(static_cast<std::uint32_t>(scaled % tenToTheEighth));
    qToLittleEndian<quint64>(decimals + eightZeros, out);
    // The zeros at the end are dropped, but the first decimal always stays.
    return out + 8 - std::countl_zero(decimals | 1) / 8;
}

template <typename Number> char *writeFraction(char *out, Number number)
{
    if (!std::isfinite(number))
        return copyBytes(out, std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity");
    const double size = std::abs(number);
    if (size == 0 || (size >= 1e-3 && size < 1e7)) {
        if constexpr (std::is_same_v<Number, double>) {
            if (char *end = writeShortDecimal(out, number))
                return end;
        }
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
