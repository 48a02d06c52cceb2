// Every record of a project is read as a line, written to bytes, read back, and written as a line. These natives are
// the usual case of each step, which is a copy from one array to another. Whatever else can happen is left to the Java.

#include "core/java/natives/library_fields.h"
#include "core/java/natives/natives.h"
#include "core/java/runtime/arithmetic.h"

#include <QtEndian>

#include <algorithm>

namespace shufflescope::java {
namespace {

struct SourceFields {
    explicit SourceFields(Machine &machine)
        : bytes(machine, source, u"bytes"), at(machine, source, u"at"), end(machine, source, u"end"),
          mark(machine, source, u"mark"), in(machine, stream, u"in"), direct(machine, stream, u"direct")
    {
    }

    static constexpr QStringView source = u"shufflescope.files.ByteSource";
    static constexpr QStringView stream = u"java.io.DataInputStream";
    LibraryField bytes, at, end, mark, in, direct;
};

/// DataInputStream.readInt and readLong.
template <typename Number> Value readNumber(Machine &machine, const Value *arguments)
{
    static const SourceFields field(machine);
    constexpr qint64 size = sizeof(Number);
    if (const Value source = field.direct.of(arguments[0]);
        source.object() && source.object() == field.in.of(arguments[0]).object()) {
        Object *bytes = field.bytes.of(source).object();
        const qint64 at = field.at.of(source).whole;
        if (bytes && at >= 0 && at + size <= std::min<qint64>(field.end.of(source).whole, bytes->length)) {
            field.at.of(source) = at + size;
            return qFromBigEndian<Number>(bytes->elements<char>().data() + at);
        }
    }
    Method *general = machine.program().libraryMethod(u"java.io.DataInputStream"_s, u"readNumber"_s);
    return static_cast<Number>(machine.call(general, {arguments[0], size}).whole);
}

/// DataInputBuffer.reset(bytes, at, count)
Value resetBuffer(Machine &machine, const Value *arguments)
{
    static const SourceFields field(machine);
    const Value source = objectOf(machine, field.direct.of(arguments[0]));
    field.bytes.of(source) = arguments[1];
    field.at.of(source) = field.mark.of(source) = arguments[2];
    field.end.of(source) = static_cast<std::int32_t>(arguments[2].whole + arguments[3].whole);
    return {};
}

Value writeByteToSink(Machine &machine, const Value *arguments)
{
    *extendSink(machine, arguments[0], 1) = static_cast<char>(arguments[1].whole);
    return {};
}

Value writeBytesToSink(Machine &machine, const Value *arguments)
{
    const std::span<char> bytes = byteArguments(machine, arguments + 1);
    std::memmove(extendSink(machine, arguments[0], std::ssize(bytes)), bytes.data(), bytes.size());
    return {};
}

/// DataOutputStream.writeInt and writeLong.
template <typename Number> Value writeNumber(Machine &machine, const Value *arguments)
{
    static const struct {
        LibraryField out, direct, written;
    } field = {{machine, u"java.io.DataOutputStream", u"out"},
               {machine, u"java.io.DataOutputStream", u"direct"},
               {machine, u"java.io.DataOutputStream", u"written"}};
    constexpr qint64 size = sizeof(Number);
    const Value stream = arguments[0];
    const Value sink = field.direct.of(stream);
    if (!sink.object() || sink.object() != field.out.of(stream).object()) {
        return machine.call(machine.program().libraryMethod(u"java.io.DataOutputStream"_s, u"writeNumber"_s),
                            {stream, arguments[1], size});
    }
    qToBigEndian(static_cast<Number>(arguments[1].whole), extendSink(machine, sink, size));
    Value &written = field.written.of(stream);
    written = std::min<qint64>(written.whole + size, std::numeric_limits<std::int32_t>::max());
    return {};
}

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

/// Lines.nextInBuffer(offset, into)
Value nextLineInBuffer(Machine &machine, const Value *arguments)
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
    const Value lines = arguments[0];
    const qint64 position = field.position.of(lines).whole;
    if (position > field.end.of(lines).whole)
        return false;
    // With its CR LF, the line must be shorter than the longest that is allowed.
    const std::array<Value, 3> read = {field.reader.of(lines), arguments[2], field.longest.of(lines).whole - 3};
    const qint64 used = readBufferedLine(machine, read.data()).whole;
    if (used == 0)
        return false;
    field.number.of(arguments[1]) = field.offset.of(lines) = position;
    field.position.of(lines) = position + used;
    ++field.count.of(lines).whole;
    return true;
}

Value incrementCounter(Machine &machine, const Value *arguments)
{
    static const LibraryField value(machine, u"org.apache.hadoop.mapreduce.counters.GenericCounter", u"value");
    value.of(arguments[0]) = compute(Op::Add, value.of(arguments[0]), arguments[1]);
    return {};
}

} // namespace

Natives streamNatives()
{
    return {
        {"java.io.DataInputStream.readInt", readNumber<std::int32_t>},
        {"java.io.DataInputStream.readLong", readNumber<std::int64_t>},
        {"java.io.DataOutputStream.writeInt", writeNumber<std::int32_t>},
        {"java.io.DataOutputStream.writeLong", writeNumber<std::int64_t>},
        {"org.apache.hadoop.io.DataInputBuffer.reset", resetBuffer},
        {"org.apache.hadoop.util.LineReader.readBufferedLine", readBufferedLine},
        {"shufflescope.files.ByteSink.writeByte", writeByteToSink},
        {"shufflescope.files.ByteSink.write", writeBytesToSink},
        {"org.apache.hadoop.mapreduce.counters.GenericCounter.increment", incrementCounter},
        {"shufflescope.hadoop.Lines.nextInBuffer", nextLineInBuffer},
    };
}

} // namespace shufflescope::java
