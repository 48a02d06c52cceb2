#include "core/project/java_values.h"

#include "core/base/literals.h"
#include "core/java/natives/arguments.h"
#include "core/record/wire.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// The fields of resources/java/org/apache/hadoop/io/Text.java.
enum TextSlot { TextBytes, TextLength };

bool isAscii(const auto &units)
{
    return std::ranges::all_of(units, [](auto unit) { return static_cast<char16_t>(unit) < 0x80; });
}

} // namespace

java::Object *newString(java::Machine &machine, FieldType type, Bytes text)
{
    if (!isAscii(text))
        return machine.newString(decodeText(type, text));
    java::Object *string = machine.newString(std::ssize(text));
    std::ranges::copy(text, string->elements<char16_t>().begin());
    return string;
}

void appendEncoded(std::string &out, QStringView text)
{
    const std::span units(text.utf16(), text.size());
    if (!isAscii(units))
        return appendUtf8(out, text);
    const size_t start = out.size();
    out.resize(start + units.size());
    std::ranges::transform(units, out.data() + start, [](char16_t unit) { return static_cast<char>(unit); });
}

void appendValue(java::Machine &machine, std::string &out, FieldType type, java::Value value)
{
    switch (scalarTypeOf(type)) {
    case ScalarType::Int:
        return appendField(out, type, Scalar(value.integer()));
    case ScalarType::Long:
        return appendField(out, type, Scalar(value.whole));
    case ScalarType::Float:
        return appendField(out, type, Scalar(static_cast<float>(value.fraction())));
    case ScalarType::Double:
        return appendField(out, type, Scalar(value.fraction()));
    case ScalarType::String:
        break;
    }
    const QStringView text = java::objectOf(machine, value)->text();
    try {
        if (!isAscii(std::span(text.utf16(), text.size())))
            return appendField(out, type, text);
        thread_local std::string ascii;
        ascii.clear();
        appendEncoded(ascii, text);
        appendField(out, type, Scalar(std::string_view(ascii)));
    } catch (Error &tooLong) {
        tooLong.location = machine.userLocation();
        throw;
    }
}

Bytes bytesOfText(java::Object *text)
{
    return {text->fields()[TextBytes].object()->elements<char>().data(),
            static_cast<size_t>(text->fields()[TextLength].whole)};
}

void setText(java::Machine &machine, java::Object *text, Bytes bytes)
{
    java::Value &array = text->fields()[TextBytes];
    if (const qsizetype room = array.object()->length; room < std::ssize(bytes))
        array = machine.newByteArray(std::max<qsizetype>(std::ssize(bytes), room + room / 2));
    std::ranges::copy(bytes, array.object()->elements<char>().begin());
    text->fields()[TextLength] = bytes.size();
}

} // namespace shufflescope
