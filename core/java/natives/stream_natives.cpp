// Every record of a project is written to bytes and read back. These natives are the usual case of both, which is a
// copy from one array to another. Whatever else can happen is left to the Java.

#include "core/java/natives/library_fields.h"
#include "core/java/natives/natives.h"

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

} // namespace

Natives streamNatives()
{
    return {
        {"java.io.DataInputStream.readInt", readNumber<std::int32_t>},
        {"java.io.DataInputStream.readLong", readNumber<std::int64_t>},
        {"java.io.DataOutputStream.writeInt", writeNumber<std::int32_t>},
        {"java.io.DataOutputStream.writeLong", writeNumber<std::int64_t>},
        {"org.apache.hadoop.io.DataInputBuffer.reset", resetBuffer},
        {"shufflescope.files.ByteSink.writeByte", writeByteToSink},
        {"shufflescope.files.ByteSink.write", writeBytesToSink},
    };
}

} // namespace shufflescope::java
