#pragma once

#include <QString>

#include <vector>

namespace shufflescope::java {

constexpr char32_t replacementCharacter = QChar::ReplacementCharacter;

/// GBK, GB2312, GB18030 or Big5: ASCII, and two bytes for a Chinese character. Qt has their tables, but those of
/// Windows, so the few characters that Java maps otherwise are mended.
class ChineseCharset {
public:
    /// Null for any other name, or if this Qt lacks the charset.
    static const ChineseCharset *named(QStringView name);

    /// What a character is read as whose meaning in Java Qt cannot give: the kana and Cyrillic of Big5.
    static constexpr char32_t unknown = 0xffffffff;

    struct Character {
        /// U+FFFD for malformed bytes.
        char32_t codePoint;
        /// 0 if the bytes end before the character does.
        int length;
    };
    /// `bytes` start with one that is not ASCII.
    [[nodiscard]] Character read(QByteArrayView bytes) const;
    /// "?" for a character that the charset lacks, and empty for one that is `unknown`.
    [[nodiscard]] QByteArray write(char32_t codePoint) const;

private:
    enum class Kind { Gbk, Gb2312, Gb18030, Big5 };

    explicit ChineseCharset(Kind kind);
    [[nodiscard]] bool isLead(uchar byte) const;
    [[nodiscard]] bool hasInJava(int code, char16_t unit) const;
    void mend();

    Kind m_kind;
    /// By the two bytes as one number, and the other way round; 0 where there is none.
    std::vector<char16_t> m_units;
    std::vector<std::uint16_t> m_codes;
};

} // namespace shufflescope::java
