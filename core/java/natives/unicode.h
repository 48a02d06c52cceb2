#pragma once

// Java's view of Unicode, on top of Qt's tables. A value that is no code point has no properties.

#include <QStringView>

namespace shufflescope::java {

/// The code point at `position`, which is moved past it. Half a surrogate pair stands for itself.
inline char32_t takeCodePoint(QStringView text, qsizetype &position)
{
    const QChar unit = text[position++];
    return unit.isHighSurrogate() && position < text.size() && text[position].isLowSurrogate()
               ? QChar::surrogateToUcs4(unit, text[position++])
               : unit.unicode();
}

/// The code point before `position`, which is moved to its start.
inline char32_t takeCodePointBefore(QStringView text, qsizetype &position)
{
    const QChar unit = text[--position];
    return unit.isLowSurrogate() && position > 0 && text[position - 1].isHighSurrogate()
               ? QChar::surrogateToUcs4(text[--position], unit)
               : unit.unicode();
}

/// The JVM stores such text in another way, which shows in a few results.
bool isLatin1(QStringView text);
/// As String.trim: without the spaces and control characters at its ends.
inline QStringView trimmed(QStringView text)
{
    while (!text.isEmpty() && text.front() <= u' ')
        text = text.sliced(1);
    while (!text.isEmpty() && text.back() <= u' ')
        text.chop(1);
    return text;
}

/// The general category, numbered as by Character.getType.
int typeOf(char32_t c);
char32_t upperCaseOf(char32_t c);
char32_t lowerCaseOf(char32_t c);
/// Two characters are equal ignoring case if this is the same for both.
char32_t foldedCaseOf(char32_t c);
bool isUpperCase(char32_t c);
bool isLowerCase(char32_t c);
/// The value as a digit of any script, or as a Latin letter from 10 on; -1 if it is neither or too large for the radix.
int digitOf(char32_t c, int radix);

} // namespace shufflescope::java
