#pragma once

// Marking sees a record only as bytes, and does not know its layout. These functions guess at what the bytes say.

#include <QStringList>

namespace shufflescope::marking {

/// A number has one spelling for 90, 90.0 and a float that is nearly 90.
QStringList wordsOfText(const QByteArray &text);
bool isNumberWord(const QString &word);

struct RecordWords {
    /// In the record's order.
    QStringList inTexts;
    /// What the other bytes would be as a number of each type, read at every offset.
    QStringList possibleNumbers;
};

RecordWords wordsOfRecord(const QByteArray &bytes);

/// What students break ties by: one of the first four words, or a number in the last four or eight bytes.
constexpr int guessedFields = 6;
/// Keys that sort as that field of the records does. A number's sign is not known, and does not count.
std::pair<double, QByteArray> sortKeyOfField(const QByteArray &bytes, int field);

} // namespace shufflescope::marking
