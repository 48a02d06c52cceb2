// Text as bytes. Qt's converters would put another number of U+FFFD in the place of malformed bytes than Java does,
// and a key that holds them would then sort and hash differently.

#include "core/java/natives/arguments.h"
#include "core/java/natives/chinese_charsets.h"
#include "core/java/natives/unicode.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

using Character = ChineseCharset::Character;

/// One U+FFFD stands for as many bytes as could have begun a character.
Character readUtf8(QByteArrayView bytes)
{
    const auto first = static_cast<uchar>(bytes[0]);
    if (first < 0xc2 || first > 0xf4)
        return {replacementCharacter, 1};
    const int length = std::countl_one(first);
    char32_t codePoint = first & (0x7f >> length);
    for (int i = 1; i < length; ++i) {
        if (i == bytes.size())
            return {replacementCharacter, 0};
        const auto next = static_cast<uchar>(bytes[i]);
        const int least = i > 1 ? 0x80 : first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
        if (next < least || next > (i == 1 && first == 0xf4 ? 0x8f : 0xbf))
            return {replacementCharacter, i};
        codePoint = codePoint << 6 | (next & 0x3f);
    }
    return {QChar::isSurrogate(codePoint) ? replacementCharacter : codePoint, length};
}

Character readUtf16(QByteArrayView bytes, bool isLittleEndian)
{
    const auto unitAt = [&](int at) {
        return static_cast<char16_t>(static_cast<uchar>(bytes[at + (isLittleEndian ? 1 : 0)]) << 8 |
                                     static_cast<uchar>(bytes[at + (isLittleEndian ? 0 : 1)]));
    };
    if (bytes.size() < 2 || (QChar::isHighSurrogate(unitAt(0)) && bytes.size() < 4))
        return {replacementCharacter, 0};
    if (!QChar::isHighSurrogate(unitAt(0)))
        return {QChar::isLowSurrogate(unitAt(0)) ? replacementCharacter : unitAt(0), 2};
    return {QChar::isLowSurrogate(unitAt(2)) ? QChar::surrogateToUcs4(unitAt(0), unitAt(2)) : replacementCharacter, 4};
}

const ChineseCharset &chineseCharset(Machine &machine, QStringView name)
{
    const ChineseCharset *charset = ChineseCharset::named(name);
    if (!charset)
        refuse(machine, name.toString());
    return *charset;
}

bool isUtf16(QStringView charset)
{
    return charset != u"UTF-8" && charset.startsWith(u"UTF-16");
}

/// Appends the finished characters to `text`, and returns how many bytes they had.
qsizetype decodeInto(QString &text, Machine &machine, QStringView charset, QByteArrayView bytes)
{
    text.reserve(bytes.size());
    qsizetype at = 0;
    const auto readAll = [&](bool keepsAscii, const auto &read) {
        while (at < bytes.size()) {
            const auto first = static_cast<uchar>(bytes[at]);
            const Character next = keepsAscii && first < 0x80 ? Character{first, 1} : read(bytes.sliced(at));
            if (next.length == 0)
                break;
            if (next.codePoint == ChineseCharset::unknown)
                refuse(machine, u"%1 0x%2"_s.arg(charset, QLatin1String(bytes.sliced(at, 2).toByteArray().toHex())));
            text += QChar::fromUcs4(next.codePoint);
            at += next.length;
        }
        return at;
    };
    if (charset == u"UTF-8")
        return readAll(true, readUtf8);
    if (charset == u"US-ASCII")
        return readAll(true, [](QByteArrayView) { return Character{replacementCharacter, 1}; });
    if (charset == u"ISO-8859-1")
        return readAll(true, [](QByteArrayView rest) { return Character{static_cast<uchar>(rest[0]), 1}; });
    if (isUtf16(charset)) {
        if (charset == u"UTF-16" && (bytes.startsWith("\xfe\xff") || bytes.startsWith("\xff\xfe")))
            at = 2;
        const bool isLittleEndian = charset == u"UTF-16LE" || (at == 2 && bytes[0] == '\xff');
        return readAll(false, [=](QByteArrayView rest) { return readUtf16(rest, isLittleEndian); });
    }
    const ChineseCharset &chinese = chineseCharset(machine, charset);
    return readAll(true, [&chinese](QByteArrayView rest) { return chinese.read(rest); });
}

QByteArrayView bytesOf(Machine &machine, const Value *arguments)
{
    const std::span<char> bytes = objectOf(machine, arguments[1])->elements<char>();
    const int start = arguments[2].integer();
    const int count = arguments[3].integer();
    if (start < 0 || count < 0 || count > std::ssize(bytes) - start) {
        machine.raise(u"java.lang.StringIndexOutOfBoundsException"_s,
                      u"offset %1, count %2, length %3"_s.arg(start).arg(count).arg(bytes.size()));
    }
    chargeFor(machine, count);
    return {bytes.data() + start, count};
}

Value decode(Machine &machine, const Value *arguments)
{
    const QStringView charset = textOf(machine, arguments[0]);
    const QByteArrayView bytes = bytesOf(machine, arguments);
    if (!isUtf16(charset) && std::ranges::all_of(bytes, [](uchar byte) { return byte < 0x80; })) {
        Object *text = machine.newString(bytes.size());
        std::ranges::copy(bytes, text->elements<char16_t>().begin());
        return text;
    }
    QString text;
    if (decodeInto(text, machine, charset, bytes) < bytes.size())
        text += QChar::ReplacementCharacter;
    return machine.newString(text);
}

Value finishedLength(Machine &machine, const Value *arguments)
{
    QString text;
    return decodeInto(text, machine, textOf(machine, arguments[0]), bytesOf(machine, arguments));
}

void writeUtf8(QByteArray &bytes, char32_t codePoint)
{
    const int more = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    bytes += static_cast<char>(0xff80 >> more | codePoint >> 6 * more);
    for (int i = more - 1; i >= 0; --i)
        bytes += static_cast<char>(0x80 | (codePoint >> 6 * i & 0x3f));
}

QByteArray encodeUtf16(QStringView charset, QStringView text)
{
    QByteArray bytes = charset == u"UTF-16" && !text.isEmpty() ? "\xfe\xff" : "";
    const int firstShift = charset == u"UTF-16LE" ? 0 : 8;
    for (qsizetype at = 0; at < text.size();) {
        const char32_t codePoint = takeCodePoint(text, at);
        for (const char16_t unit : QChar::fromUcs4(QChar::isSurrogate(codePoint) ? replacementCharacter : codePoint))
            bytes.append(static_cast<char>(unit >> firstShift)).append(static_cast<char>(unit >> (8 - firstShift)));
    }
    return bytes;
}

Value encode(Machine &machine, const Value *arguments)
{
    const QStringView charset = textOf(machine, arguments[0]);
    const QStringView text = textOf(machine, arguments[1]);
    if (isUtf16(charset))
        return machine.newBytes(encodeUtf16(charset, text));
    const bool isUtf8 = charset == u"UTF-8";
    const bool isLatin1 = !isUtf8 && charset == u"ISO-8859-1";
    const bool isChinese = !isUtf8 && !isLatin1 && charset != u"US-ASCII";
    QByteArray bytes;
    bytes.reserve(text.size());
    for (qsizetype at = 0; at < text.size();) {
        const char32_t codePoint = takeCodePoint(text, at);
        if (codePoint < (isLatin1 ? 0x100 : 0x80)) {
            bytes += static_cast<char>(codePoint);
        } else if (isChinese) {
            const QByteArray code = chineseCharset(machine, charset).write(codePoint);
            if (code.isEmpty())
                refuse(machine, u"%1 U+%2"_s.arg(charset).arg(static_cast<uint>(codePoint), 4, 16, QChar(u'0')));
            bytes += code;
        } else if (isUtf8 && !QChar::isSurrogate(codePoint)) {
            writeUtf8(bytes, codePoint);
        } else {
            bytes += '?';
        }
    }
    return machine.newBytes(bytes);
}

} // namespace

Natives charsetNatives()
{
    return {
        {"shufflescope.runtime.Codec.encode", encode},
        {"shufflescope.runtime.Codec.decode", decode},
        {"shufflescope.runtime.Codec.finishedLength", finishedLength},
    };
}

} // namespace shufflescope::java
