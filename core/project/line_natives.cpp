// LineWriter.append, which every line of a job's output passes. It knows the commonest Writables by heart, and asks
// any other object for its text.

#include "core/java/natives/library_fields.h"
#include "core/project/engine_natives.h"
#include "core/project/java_values.h"

#include <QVarLengthArray>

#include <charconv>

namespace shufflescope {
namespace {

using LineBytes = QVarLengthArray<char, 256>;

bool isWritableNamed(const java::Object *object, QStringView name)
{
    return object->type->isLibrary && object->type->simpleName == name;
}

bool isLeftOut(const java::Object *object)
{
    return !object || isWritableNamed(object, u"NullWritable");
}

void appendBytes(LineBytes &line, std::span<const char> bytes)
{
    line.append(bytes.data(), std::ssize(bytes));
}

void appendTextOf(java::Machine &machine, const java::Object *writer, LineBytes &line, java::Object *object)
{
    if (isWritableNamed(object, u"Text"))
        return appendBytes(line, bytesOfText(object));
    if (isWritableNamed(object, u"IntWritable") || isWritableNamed(object, u"LongWritable")) {
        std::array<char, 20> digits{};
        return appendBytes(
            line, {digits.data(),
                   std::to_chars(digits.data(), digits.data() + digits.size(), object->fields()[0].whole).ptr});
    }
    java::Object *text = objectOf(machine, machine.call(writer->type->methodsByName.value(u"textOf"_s), {object}));
    if (text->type->elementBytes == 1)
        return appendBytes(line, text->elements<char>());
    std::string utf8;
    appendEncoded(utf8, text->text());
    appendBytes(line, utf8);
}

/// LineWriter.append(sink, key, value)
java::Value appendLine(java::Machine &machine, const java::Value *arguments)
{
    constexpr QStringView owner = u"shufflescope.hadoop.LineWriter";
    static const struct {
        java::LibraryField separator, keyEnd, valueStart;
    } field = {{machine, owner, u"separator"}, {machine, owner, u"keyEnd"}, {machine, owner, u"valueStart"}};
    const java::Value writer = arguments[0];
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
    std::ranges::copy(line, java::extendSink(machine, arguments[1], line.size()));
    return true;
}

} // namespace

java::Natives lineNatives()
{
    return {{"shufflescope.hadoop.LineWriter.append", appendLine}};
}

} // namespace shufflescope
