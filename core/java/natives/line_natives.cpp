// Every row of a project's input is read as a line and counted, and every record of its output is written as a line and
// counted. These natives are the usual case of each. Whatever else can happen is left to the Java.

#include "core/java/natives/line_natives.h"

#include "core/java/natives/library_fields.h"
#include "core/java/natives/natives.h"
#include "core/java/runtime/arithmetic.h"

#include <QVarLengthArray>

#include <algorithm>
#include <charconv>

namespace shufflescope::java {
namespace {

/// LineReader.readBufferedLine(line, maxLength)
Value readBufferedLine(Machine &machine, const Value *arguments)
{
    static const struct {
        LibraryField delimiter, buffer, at, end, textBytes, textLength;
    } field = {{machine, u"org.apache.hadoop.util.LineReader", u"delimiter"},
               {machine, u"org.apache.hadoop.util.LineReader", u"buffer"},
               {machine, u"org.apache.hadoop.util.LineReader", u"at"},
               {machine, u"org.apache.hadoop.util.LineReader", u"end"},
               {machine, u"org.apache.hadoop.io.Text", u"bytes"},
               {machine, u"org.apache.hadoop.io.Text", u"length"}};
    const Value reader = arguments[0];
    const Value text = arguments[1];
    const qint64 at = field.at.of(reader).whole;
    // A subclass of Text is to see the calls that fill it.
    if (field.delimiter.of(reader).object() || !objectOf(machine, text)->type->isLibrary)
        return 0;
    const std::span<char> room = objectOf(machine, field.textBytes.of(text))->elements<char>();
    const std::span<char> buffer = objectOf(machine, field.buffer.of(reader))->elements<char>();
    const qint64 end = std::min<qint64>(field.end.of(reader).whole, std::ssize(buffer));
    if (at < 0 || at >= end)
        return 0;
    const std::span<char> unread = buffer.subspan(at, end - at);
    const auto stop = std::ranges::find_if(unread, [](char byte) { return byte == '\n' || byte == '\r'; });
    const qint64 length = stop - unread.begin();
    // A CR may be the first half of a CR LF, so the byte behind the line's end must be there too.
    if (unread.end() - stop < 2 || length > std::min<qint64>(std::ssize(room), arguments[2].whole))
        return 0;
    chargeFor(machine, length);
    std::copy(unread.begin(), stop, room.begin());
    field.textLength.of(text) = length;
    const qint64 used = length + (stop[0] == '\r' && stop[1] == '\n' ? 2 : 1);
    field.at.of(reader) = at + used;
    return used;
}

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

/// It knows the commonest Writables by heart, and asks any other object for its text.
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

} // namespace

bool nextLineInBuffer(Machine &machine, Value lines, Value offset, Value text)
{
    constexpr QStringView owner = u"shufflescope.hadoop.Lines";
    static const struct {
        LibraryField reader, longest, end, position, offset, count, number;
    } field = {{machine, owner, u"reader"},
               {machine, owner, u"longest"},
               {machine, owner, u"end"},
               {machine, owner, u"position"},
               {machine, owner, u"offset"},
               {machine, owner, u"count"},
               {machine, u"org.apache.hadoop.io.LongWritable", u"value"}};
    const qint64 position = field.position.of(lines).whole;
    if (position > field.end.of(lines).whole)
        return false;
    // With its CR LF, the line must be shorter than the longest that is allowed.
    const std::array<Value, 3> read = {field.reader.of(lines), text, field.longest.of(lines).whole - 3};
    const qint64 used = readBufferedLine(machine, read.data()).whole;
    if (used == 0)
        return false;
    field.number.of(offset) = field.offset.of(lines) = position;
    field.position.of(lines) = position + used;
    ++field.count.of(lines).whole;
    return true;
}

void incrementCounter(Machine &machine, Value counter, std::int64_t amount)
{
    static const LibraryField value(machine, u"org.apache.hadoop.mapreduce.counters.GenericCounter", u"value");
    value.of(counter) = compute(Op::Add, value.of(counter), amount);
}

bool appendLine(Machine &machine, Value writer, Value sink, Value key, Value value)
{
    constexpr QStringView owner = u"shufflescope.hadoop.LineWriter";
    static const struct {
        LibraryField separator, keyEnd, valueStart;
    } field = {{machine, owner, u"separator"}, {machine, owner, u"keyEnd"}, {machine, owner, u"valueStart"}};
    const bool hasKey = !isLeftOut(key.object());
    const bool hasValue = !isLeftOut(value.object());
    if (!hasKey && !hasValue)
        return false;
    LineBytes line;
    if (hasKey)
        appendTextOf(machine, writer.object(), line, key.object());
    field.keyEnd.of(writer) = hasKey ? line.size() : -1;
    if (hasKey && hasValue)
        appendBytes(line, field.separator.of(writer).object()->elements<char>());
    field.valueStart.of(writer) = hasValue ? line.size() : -1;
    if (hasValue)
        appendTextOf(machine, writer.object(), line, value.object());
    line.append('\n');
    std::ranges::copy(line, extendSink(machine, sink, line.size()));
    return true;
}

Natives lineNatives()
{
    return {
        {"org.apache.hadoop.util.LineReader.readBufferedLine", readBufferedLine},
        {"org.apache.hadoop.mapreduce.counters.GenericCounter.increment",
         [](Machine &machine, const Value *arguments) {
             incrementCounter(machine, arguments[0], arguments[1].whole);
             return Value();
         }},
        {"shufflescope.hadoop.LineWriter.append",
         [](Machine &machine, const Value *arguments) {
             return Value(appendLine(machine, arguments[0], arguments[1], arguments[2], arguments[3]));
         }},
    };
}

} // namespace shufflescope::java
