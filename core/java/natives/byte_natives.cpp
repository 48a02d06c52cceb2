// The natives of shufflescope.files.Bytes, which says what each does.

#include "core/base/utf8.h"
#include "core/java/natives/array_part.h"
#include "core/java/natives/natives.h"

#include <QVarLengthArray>

#include <algorithm>
#include <array>

namespace shufflescope::java {

namespace {

std::uint8_t unsignedByte(char byte)
{
    return static_cast<std::uint8_t>(byte);
}

Value get(Machine &machine, const Value *arguments)
{
    std::uint64_t number = 0;
    for (const char byte : byteArguments(machine, arguments))
        number = number << 8 | unsignedByte(byte);
    return number;
}

Value put(Machine &machine, const Value *arguments)
{
    const std::span<char> bytes = byteArguments(machine, arguments);
    std::int64_t number = arguments[3].whole;
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte, number >>= 8)
        *byte = static_cast<char>(number);
    return {};
}

Value compare(Machine &machine, const Value *arguments)
{
    // Hadoop looks only at the bytes that both have, so a comparator may give a length that is too great.
    const qint64 shared = std::min(arguments[2].whole, arguments[5].whole);
    if (shared > 0) {
        const std::span<char> a = arrayPart<char>(machine, arguments[0], arguments[1].whole, shared);
        const std::span<char> b = arrayPart<char>(machine, arguments[3], arguments[4].whole, shared);
        if (const auto [left, right] = std::ranges::mismatch(a, b); left != a.end())
            return unsignedByte(*left) - unsignedByte(*right);
    }
    return static_cast<std::int32_t>(arguments[2].whole - arguments[5].whole);
}

Value hash(Machine &machine, const Value *arguments)
{
    std::uint32_t sum = 1;
    if (arguments[2].whole > 0) {
        for (const char byte : byteArguments(machine, arguments))
            sum = 31 * sum + static_cast<std::uint32_t>(static_cast<std::int8_t>(byte));
    }
    return static_cast<std::int32_t>(sum);
}

template <typename Unit> Value lineEnd(Machine &machine, const Value *arguments)
{
    // In pieces, so that a short line in a large buffer is not charged for all of it.
    for (qint64 at = arguments[1].whole; at < arguments[2].whole; at += 256) {
        const auto piece = arrayPart<Unit>(machine, arguments[0], at, std::min<qint64>(256, arguments[2].whole - at));
        const auto found = std::ranges::find_if(piece, [](Unit unit) { return unit == '\n' || unit == '\r'; });
        if (found != piece.end())
            return at + (found - piece.begin());
    }
    return arguments[2];
}

int encodedSize(char32_t point)
{
    return point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
}

char *encode(char32_t point, int size, char *out)
{
    static constexpr std::array<char32_t, 4> leads = {0, 0xC0, 0xE0, 0xF0};
    *out++ = static_cast<char>(leads[static_cast<size_t>(size - 1)] | point >> 6 * (size - 1));
    for (int left = size - 2; left >= 0; --left)
        *out++ = static_cast<char>(0x80 | (point >> 6 * left & 0x3F));
    return out;
}

/// Half a surrogate pair is '?', as for Java's encoder.
void forEachCodePoint(QStringView text, auto take)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!text[at].isSurrogate()) {
            take(text[at].unicode());
        } else if (text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate()) {
            take(QChar::surrogateToUcs4(text[at], text[at + 1]));
            ++at;
        } else {
            take(U'?');
        }
    }
}

Value utf8Size(Machine &machine, const Value *arguments)
{
    qint64 size = 0;
    forEachCodePoint(textOf(machine, arguments[0]), [&](char32_t point) { size += encodedSize(point); });
    return size;
}

Value putUtf8(Machine &machine, const Value *arguments)
{
    char *out = arrayPart<char>(machine, arguments[1], 0, utf8Size(machine, arguments).whole).data();
    forEachCodePoint(arguments[0].object()->text(),
                     [&](char32_t point) { out = encode(point, encodedSize(point), out); });
    return {};
}

Value fromUtf8(Machine &machine, const Value *arguments)
{
    const std::span<char> bytes = byteArguments(machine, arguments);
    if (std::ranges::all_of(bytes, [](char byte) { return unsignedByte(byte) < 0x80; })) {
        Object *string = machine.newString(std::ssize(bytes));
        std::ranges::copy(bytes, string->elements<char16_t>().begin());
        return string;
    }
    if (!QByteArrayView(bytes).isValidUtf8())
        return {};
    return machine.newString(textOfUtf8({bytes.data(), bytes.size()}));
}

Value toModifiedUtf8(Machine &machine, const Value *arguments)
{
    // Each unit is written alone, even half a pair, and U+0000 takes two bytes so that no byte is zero.
    const auto sizeOf = [](QChar unit) { return unit.isNull() ? 2 : encodedSize(unit.unicode()); };
    const QStringView text = textOf(machine, arguments[0]);
    qint64 size = 0;
    for (const QChar unit : text)
        size += sizeOf(unit);
    Object *bytes = machine.newByteArray(size + 2);
    char *out = bytes->elements<char>().data();
    *out++ = static_cast<char>(size >> 8);
    *out++ = static_cast<char>(size);
    for (const QChar unit : text)
        out = encode(unit.unicode(), sizeOf(unit), out);
    return bytes;
}

Value fromModifiedUtf8(Machine &machine, const Value *arguments)
{
    const std::span<char> bytes = arrayPart<char>(machine, arguments[0], 0, arguments[1].whole);
    const auto fail = [&](const QString &why) {
        machine.raise(u"java.io.UTFDataFormatException"_s, u"malformed input"_s + why);
    };
    QVarLengthArray<char16_t, 128> text;
    for (size_t at = 0; at < bytes.size();) {
        const std::uint8_t lead = unsignedByte(bytes[at]);
        const size_t size = lead < 0x80 ? 1 : static_cast<size_t>(std::countl_one(lead));
        if (lead >= 0x80 && size != 2 && size != 3)
            fail(u" around byte %1"_s.arg(at));
        if (at + size > bytes.size())
            fail(u": partial character at end"_s);
        unsigned unit = size == 1 ? lead : lead & (0x7Fu >> size);
        for (const char byte : bytes.subspan(at + 1, size - 1)) {
            if ((byte & 0xC0) != 0x80)
                fail(u" around byte %1"_s.arg(at + 2));
            unit = unit << 6 | (unsignedByte(byte) & 0x3Fu);
        }
        text.append(static_cast<char16_t>(unit));
        at += size;
    }
    return machine.newString(QStringView(text.data(), text.size()));
}

} // namespace

Natives byteNatives()
{
    return {
        {"shufflescope.files.Bytes.get", get},
        {"shufflescope.files.Bytes.put", put},
        {"shufflescope.files.Bytes.compare", compare},
        {"shufflescope.files.Bytes.hash", hash},
        {"shufflescope.files.Bytes.lineEnd", lineEnd<char>},
        {"shufflescope.files.Bytes.lineEndInChars", lineEnd<char16_t>},
        {"shufflescope.files.Bytes.utf8Size", utf8Size},
        {"shufflescope.files.Bytes.putUtf8", putUtf8},
        {"shufflescope.files.Bytes.fromUtf8", fromUtf8},
        {"shufflescope.files.Bytes.toModifiedUtf8", toModifiedUtf8},
        {"shufflescope.files.Bytes.fromModifiedUtf8", fromModifiedUtf8},
    };
}

} // namespace shufflescope::java
