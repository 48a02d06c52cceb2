#include "core/record/wire.h"

#include "core/base/error.h"
#include "core/base/literals.h"
#include "core/base/utf8.h"

#include <algorithm>

namespace shufflescope {
namespace {

[[noreturn]] void refuseLongString(size_t size)
{
    Error error(Error::Kind::JobFailed,
                Message("Record", "java.io.UTFDataFormatException: a String field holds at most 65,535 bytes, and "
                                  "this one has %1. Give the field the type Text.")
                    .arg(size));
    error.javaException = u"java.io.UTFDataFormatException"_s;
    throw error;
}

Q_ALWAYS_INLINE char *putWithLength(char *out, FieldType type, Bytes payload)
{
    if (type == FieldType::Text)
        return copyBytes(writeVInt(out, static_cast<std::uint32_t>(payload.size())), payload);
    if (payload.size() > maxStringFieldBytes)
        refuseLongString(payload.size());
    qToBigEndian(static_cast<quint16>(payload.size()), out);
    return copyBytes(out + sizeof(quint16), payload);
}

/// Modified UTF-8 encodes each UTF-16 unit on its own, and U+0000 in two bytes.
std::string modifiedUtf8(QStringView text)
{
    std::string bytes;
    for (const QChar character : text) {
        const char16_t unit = character.unicode();
        if (unit >= 1 && unit < 0x80) {
            bytes += static_cast<char>(unit);
            continue;
        }
        if (unit < 0x800) {
            bytes += static_cast<char>(0xC0 | unit >> 6);
        } else {
            bytes += static_cast<char>(0xE0 | unit >> 12);
            bytes += static_cast<char>(0x80 | (unit >> 6 & 0x3F));
        }
        bytes += static_cast<char>(0x80 | (unit & 0x3F));
    }
    return bytes;
}

/// A quick test for the commonest texts: 4 to 16 bytes, each from 1 to 127.
bool isShortAscii(Bytes text)
{
    const auto bothEndsPass = [&]<typename Word>(Word ones) {
        const auto first = qFromUnaligned<Word>(text.data());
        const auto last = qFromUnaligned<Word>(text.data() + text.size() - sizeof(Word));
        // A byte above 127 has its top bit set, and a zero byte gets it when 1 is taken away.
        return ((first | (first - ones) | last | (last - ones)) & ones * 0x80) == 0;
    };
    return text.size() >= 8 ? text.size() <= 16 && bothEndsPass(quint64{0x0101010101010101})
                            : text.size() >= 4 && bothEndsPass(quint32{0x01010101});
}

bool differsInModifiedUtf8(Bytes utf8)
{
    // Taking 1 away turns 0 into the greatest byte, so one test finds both it and the leads of four bytes.
    const auto differs = [](char byte) { return static_cast<std::uint8_t>(byte - 1) >= 0xEF; };
    return !isShortAscii(utf8) && std::any_of(utf8.begin(), utf8.end(), differs);
}

Q_NEVER_INLINE char *putAsModifiedUtf8(char *out, Bytes utf8)
{
    return putWithLength(out, FieldType::String, modifiedUtf8(decodeText(FieldType::Text, utf8)));
}

} // namespace

Bytes fieldAt(const Shape &shape, Bytes serialised, int index)
{
    const char *in = serialised.data();
    for (int i = 0; i < index; ++i)
        takeField(shape.fields[i].type, in);
    return takeField(shape.fields[index].type, in);
}

char *putText(char *out, FieldType type, Bytes utf8)
{
    if (type == FieldType::String && differsInModifiedUtf8(utf8))
        return putAsModifiedUtf8(out, utf8);
    return putWithLength(out, type, utf8);
}

void appendField(std::string &out, FieldType type, const Scalar &value)
{
    const size_t start = out.size();
    out.resize(start + mostBytesFor(value));
    out.resize(putField(&out[start], type, value) - out.data());
}

void appendField(std::string &out, FieldType type, QStringView text)
{
    std::string payload;
    if (type == FieldType::String)
        payload = modifiedUtf8(text);
    else
        appendUtf8(payload, text);
    const size_t start = out.size();
    out.resize(start + maxVIntBytes + payload.size());
    out.resize(putWithLength(&out[start], type, payload) - out.data());
}

QString decodeText(FieldType type, Bytes payload)
{
    if (type == FieldType::Text)
        return textOfUtf8(payload);
    QString text;
    text.reserve(std::ssize(payload));
    while (!payload.empty())
        text += QChar(takeUnit(payload));
    return text;
}

void appendUtf8(std::string &out, QStringView text)
{
    // Qt's stateless encoder writes a question mark for a lone surrogate, as Java does.
    const QByteArray bytes = text.toUtf8();
    out.append(bytes.constData(), bytes.size());
}

} // namespace shufflescope
