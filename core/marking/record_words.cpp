#include "core/marking/record_words.h"

#include "core/base/literals.h"

#include <QRegularExpression>
#include <QtEndian>

#include <cmath>

namespace shufflescope::marking {
namespace {

/// It starts with a mark that no other word has.
QString wordOfNumber(double number)
{
    return u'#' + QString::number(std::abs(number), 'g', number == std::floor(number) ? 16 : 6);
}

/// Text and writeUTF put a short text's length in the byte before it. Empty if no text starts so.
QByteArray textAfterLength(const QByteArray &bytes, qsizetype offset)
{
    const qsizetype length = static_cast<uchar>(bytes[offset]);
    const QByteArray text = bytes.mid(offset + 1, length);
    const auto isControl = [](uchar byte) { return byte < ' ' && byte != '\t'; };
    return text.size() == length && std::ranges::none_of(text, isControl) ? text : QByteArray();
}

} // namespace

QStringList wordsOfText(const QByteArray &text)
{
    static const QRegularExpression word(uR"(\d+\.\d+|[\p{L}\p{N}_]+)"_s);
    QStringList words;
    for (auto matches = word.globalMatch(QString::fromUtf8(text)); matches.hasNext();) {
        const QString found = matches.next().captured();
        bool isNumber = false;
        const double number = found.toDouble(&isNumber);
        words += isNumber ? wordOfNumber(number) : found;
    }
    return words;
}

bool isNumberWord(const QString &word)
{
    return word.startsWith(u'#');
}

RecordWords wordsOfRecord(const QByteArray &bytes)
{
    constexpr qsizetype mostBytes = 1000;
    RecordWords words;
    for (qsizetype offset = 0; offset < std::min(bytes.size(), mostBytes); ++offset) {
        const QByteArray text = textAfterLength(bytes, offset);
        words.inTexts += wordsOfText(text);
        const char *start = bytes.constData() + offset;
        if (text.isEmpty() && offset + 4 <= bytes.size())
            words.possibleNumbers << wordOfNumber(qFromBigEndian<qint32>(start))
                                  << wordOfNumber(qFromBigEndian<float>(start));
        if (text.isEmpty() && offset + 8 <= bytes.size())
            words.possibleNumbers << wordOfNumber(static_cast<double>(qFromBigEndian<qint64>(start)))
                                  << wordOfNumber(qFromBigEndian<double>(start));
        // Where a text ends is less sure than where it starts: the last byte of a number may pass for a length.
        offset += offset == 0 || bytes[offset - 1] != 0 ? text.size() : 0;
    }
    return words;
}

std::pair<double, QByteArray> sortKeyOfField(const QByteArray &bytes, int field)
{
    constexpr int wordFields = 4;
    if (field >= wordFields)
        return {0, bytes.right(field == wordFields ? 4 : 8)};
    const QString word = wordsOfRecord(bytes).inTexts.value(field);
    const double number = isNumberWord(word) ? word.sliced(1).toDouble() : 0;
    // "NaN" is a number too, and has no order.
    return {std::isnan(number) ? 0 : number, word.toUtf8()};
}

} // namespace shufflescope::marking
