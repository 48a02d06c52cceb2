// LineWriter.append, which every line of a job's output passes. It knows the commonest Writables by heart, and asks
// any other object for its text.

#include "core/java/natives/library_fields.h"
#include "core/java/natives/natives.h"

#include <QVarLengthArray>

#include <algorithm>
#include <charconv>

namespace shufflescope::java {
namespace {

using LineBytes = QVarLengthArray<char, 256>;

bool isWritableNamed(const Object *object, QStringView name)
{
    return object->type->isLibrary && object->type->simpleName == name;
}

bool isLeftOut(const Object *object)
{
    return !object || isWritableNamed(object, u"NullWritable");
}

void appendBytes(LineBytes &line, std::span<const char> bytes)
{
    line.append(bytes.data(), std::ssize(bytes));
}

void appendTextOf(Machine &machine, const Object *writer, LineBytes &line, Object *object)
{
    if (isWritableNamed(object, u"Text")) {
        static const LibraryField bytes(machine, u"org.apache.hadoop.io.Text", u"bytes");
        static const LibraryField length(machine, u"org.apache.hadoop.io.Text", u"length");
        return appendBytes(line, arrayPart<char>(machine, bytes.of(object), 0, length.of(object).whole));
    }
    if (isWritableNamed(object, u"IntWritable") || isWritableNamed(object, u"LongWritable")) {
        std::array<char, 20> digits{};
        return appendBytes(
            line, {digits.data(),
                   std::to_chars(digits.data(), digits.data() + digits.size(), object->fields()[0].whole).ptr});
    }
    Object *text = objectOf(machine, machine.call(writer->type->methodsByName.value(u"textOf"_s), {object}));
    if (text->type->elementBytes == 1)
        return appendBytes(line, text->elements<char>());
    // Qt writes a question mark for a lone surrogate, as Java does.
    const QByteArray utf8 = text->text().toUtf8();
    line.append(utf8.constData(), utf8.size());
}

/// LineWriter.append(sink, key, value)
Value appendLine(Machine &machine, const Value *arguments)
{
    constexpr QStringView owner = u"shufflescope.hadoop.LineWriter";
    static const struct {
        LibraryField separator, keyEnd, valueStart;
    } field = {{machine, owner, u"separator"}, {machine, owner, u"keyEnd"}, {machine, owner, u"valueStart"}};
    const Value writer = arguments[0];
    const bool hasKey = !isLeftOut(arguments[2].object());
    const bool hasValue = !isLeftOut(arguments[3].object());
    if (!hasKey && !hasValue)
        return false;
    LineBytes line;
    if (hasKey)
        appendTextOf(machine, writer.object(), line, arguments[2].object());
    field.keyEnd.of(writer) = hasKey ? line.size() : -1;
    if (hasKey && hasValue)
        appendBytes(line, field.separator.of(writer).object()->elements<char>());
    field.valueStart.of(writer) = hasValue ? line.size() : -1;
    if (hasValue)
        appendTextOf(machine, writer.object(), line, arguments[3].object());
    line.append('\n');
    std::ranges::copy(line, extendSink(machine, arguments[1], line.size()));
    return true;
}

} // namespace

Natives lineNatives()
{
    return {{"shufflescope.hadoop.LineWriter.append", appendLine}};
}

} // namespace shufflescope::java
