#include "core/java/natives/chinese_charsets.h"

#include <QList>
#include <QStringDecoder>
#include <QStringEncoder>

#include <array>

namespace shufflescope::java {
namespace {

constexpr int codeCount = 0x10000;

bool isWithin(std::uint32_t value, std::uint32_t first, std::uint32_t last)
{
    return value >= first && value <= last;
}

/// GB18030 writes the rest of Unicode in four bytes, of which the second and fourth are digits.
ChineseCharset::Character readFourBytes(QByteArrayView bytes)
{
    if (bytes.size() < 4)
        return {replacementCharacter, 0};
    if (!isWithin(static_cast<uchar>(bytes[2]), 0x81, 0xfe))
        return {replacementCharacter, 3};
    if (!isWithin(static_cast<uchar>(bytes[3]), '0', '9'))
        return {replacementCharacter, 4};
    thread_local QStringDecoder decoder("GB18030", QStringConverter::Flag::Stateless);
    return {QString(decoder(bytes.first(4))).toUcs4().value(0, replacementCharacter), 4};
}

} // namespace

const ChineseCharset *ChineseCharset::named(QStringView name)
{
    const auto made = []<Kind kind>() {
        static const ChineseCharset charset(kind);
        return charset.m_units.empty() ? nullptr : &charset;
    };
    return name == u"GBK"       ? made.operator()<Kind::Gbk>()
           : name == u"GB2312"  ? made.operator()<Kind::Gb2312>()
           : name == u"GB18030" ? made.operator()<Kind::Gb18030>()
           : name == u"Big5"    ? made.operator()<Kind::Big5>()
                                : nullptr;
}

ChineseCharset::ChineseCharset(Kind kind) : m_kind(kind)
{
    QStringDecoder decoder(kind == Kind::Big5      ? "Big5"
                           : kind == Kind::Gb18030 ? "GB18030"
                                                   : "GBK",
                           QStringConverter::Flag::Stateless);
    if (!decoder.isValid())
        return;
    m_units.resize(codeCount);
    m_codes.resize(codeCount);
    for (int code = 0; code < codeCount; ++code) {
        const std::array<char, 2> bytes = {static_cast<char>(code >> 8), static_cast<char>(code)};
        if (!isLead(bytes[0]) || !isWithin(code & 0xff, 0x40, 0xfe))
            continue;
        const QString text = decoder(QByteArrayView(bytes.data(), 2));
        if (text.size() == 1 && text[0].unicode() != replacementCharacter && hasInJava(code, text[0].unicode()))
            m_units[code] = text[0].unicode();
    }
    mend();
    for (int code = 0; code < codeCount; ++code)
        m_codes[m_units[code]] = static_cast<std::uint16_t>(code);
}

bool ChineseCharset::isLead(uchar byte) const
{
    if (m_kind == Kind::Gb2312)
        return isWithin(byte, 0xa1, 0xa9) || isWithin(byte, 0xb0, 0xf7);
    if (m_kind == Kind::Big5)
        return isWithin(byte, 0xa1, 0xf9) && byte != 0xc8;
    return isWithin(byte, 0x81, 0xfe);
}

bool ChineseCharset::hasInJava(int code, char16_t unit) const
{
    const bool isPrivate = QChar::category(unit) == QChar::Other_PrivateUse;
    if (m_kind == Kind::Gb2312) {
        return !isPrivate && (code & 0xff) > 0xa0 && !isWithin(code, 0xa2a1, 0xa2aa) &&
               !isWithin(code, 0xa6e0, 0xa6f5) && !isWithin(code, 0xa8bb, 0xa8c0);
    }
    return m_kind != Kind::Big5 || (!isPrivate && code < 0xf9d6);
}

void ChineseCharset::mend()
{
    const auto set = [this](std::initializer_list<std::pair<int, char16_t>> characters) {
        for (const auto &[code, unit] : characters)
            m_units[code] = unit;
    };
    if (m_kind == Kind::Gbk) {
        set({{0xa2e3, 0x20ac}, {0xa892, 0x2641}});
    } else if (m_kind == Kind::Gb2312) {
        set({{0xa1a4, 0x30fb}, {0xa1aa, 0x2015}});
    } else if (m_kind == Kind::Big5) {
        set({{0xa145, 0x2022},
             {0xa14e, 0xff64},
             {0xa15a, 0xff3f},
             {0xa1c2, 0x203e},
             {0xa1c3, 0},
             {0xa1c5, 0},
             {0xa1e3, 0x223c},
             {0xa1f2, 0x2641},
             {0xa1f3, 0x2609},
             {0xa1fe, 0x2571},
             {0xa240, 0x2572},
             {0xa241, 0xff0f},
             {0xa242, 0xff3c},
             {0xa244, 0xa5},
             {0xa246, 0xa2},
             {0xa247, 0xa3},
             {0xa3e1, 0}});
    }
}

ChineseCharset::Character ChineseCharset::read(QByteArrayView bytes) const
{
    const auto first = static_cast<uchar>(bytes[0]);
    if (!isLead(first))
        return {replacementCharacter, 1};
    if (bytes.size() < 2)
        return {replacementCharacter, 0};
    const auto second = static_cast<uchar>(bytes[1]);
    const int code = first << 8 | second;
    if (m_units[code] != 0)
        return {m_units[code], 2};
    if (m_kind == Kind::Big5 && isWithin(code, 0xc6a1, 0xc7fc))
        return {unknown, 2};
    if (m_kind == Kind::Gb18030)
        return isWithin(second, '0', '9') ? readFourBytes(bytes)
                                          : Character{replacementCharacter, second < '0' ? 1 : 2};
    // A second byte that could begin a character is read again.
    return {replacementCharacter, second < 0x80 || isLead(second) ? 1 : 2};
}

QByteArray ChineseCharset::write(char32_t codePoint) const
{
    if (const int code = codePoint < codeCount ? m_codes[codePoint] : 0)
        return QByteArray(1, static_cast<char>(code >> 8)).append(static_cast<char>(code));
    if (m_kind == Kind::Gb18030 && !QChar::isSurrogate(codePoint)) {
        thread_local QStringEncoder encoder("GB18030", QStringConverter::Flag::Stateless);
        return encoder(QStringView(QChar::fromUcs4(codePoint)));
    }
    const bool isUnknown =
        m_kind == Kind::Big5 && (isWithin(codePoint, 0x401, 0x451) || isWithin(codePoint, 0x2460, 0x247d) ||
                                 codePoint == 0x3005 || isWithin(codePoint, 0x3041, 0x30fe));
    return isUnknown ? "" : "?";
}

} // namespace shufflescope::java
