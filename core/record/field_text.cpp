#include "core/record/field_text.h"

#include "core/record/wire.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace shufflescope {
namespace {

template <typename Number> void appendFraction(std::string &out, Number number)
{
    if (!std::isfinite(number)) {
        out += std::isnan(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity";
        return;
    }
    std::array<char, 40> buffer{};
    const auto print = [&](auto... format) {
        const char *end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format...).ptr;
        return std::string_view(buffer.data(), end);
    };
    const double size = std::abs(number);
    if (size == 0 || (size >= 1e-3 && size < 1e7)) {
        const std::string_view plain = print(std::chars_format::fixed);
        out += plain;
        if (plain.find('.') == std::string_view::npos)
            out += ".0";
        return;
    }
    std::string_view text = print(std::chars_format::scientific);
    // Java shows two digits at least, and then the nearest two: 4.9E-324, not 5.0E-324.
    if (text.find('.') == std::string_view::npos)
        text = print(std::chars_format::scientific, 1);
    const size_t mark = text.find('e');
    out += text.substr(0, mark);
    out += text[mark + 1] == '-' ? "E-" : "E";
    out += text.substr(text.find_first_not_of('0', mark + 2));
}

template <typename Number> void appendWhole(std::string &out, Bytes payload)
{
    std::array<char, 24> buffer{};
    char *end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), qFromBigEndian<Number>(payload.data())).ptr;
    out.append(buffer.data(), end);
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

void appendFieldText(std::string &out, FieldType type, Bytes payload)
{
    switch (scalarTypeOf(type)) {
    case ScalarType::Int:
        return appendWhole<qint32>(out, payload);
    case ScalarType::Long:
        return appendWhole<qint64>(out, payload);
    case ScalarType::Float:
        return appendJavaFloat(out, qFromBigEndian<float>(payload.data()));
    case ScalarType::Double:
        return appendJavaDouble(out, qFromBigEndian<double>(payload.data()));
    case ScalarType::String:
        break;
    }
    if (type == FieldType::String && std::any_of(payload.begin(), payload.end(), mayDifferFromUtf8))
        appendUtf8(out, decodeText(type, payload));
    else
        out += payload;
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
