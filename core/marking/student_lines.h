#pragma once

#include "core/marking/line_spellings.h"

namespace shufflescope::marking {

/// How near some lines of the solution come to a student's output.
struct Agreement {
    /// So many lines, from the first on, are the student's too.
    qsizetype leadingLines = 0;
    /// How far the line after them starts like one of the student's.
    qsizetype furtherBytes = 0;
    /// One for each line that the student has anywhere, and one more if it follows the same line there.
    qsizetype likeness = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 in the generated comparison for a pointer.
    auto operator<=>(const Agreement &) const = default;
};

/// A student's output, ready to have many runs of the solution held against it.
class StudentLines {
public:
    explicit StudentLines(QByteArrayList lines);

    /// With `inOrder`, the leading lines must follow each other in the student's output too.
    [[nodiscard]] Agreement agreementOf(QByteArrayList lines, bool inOrder) const;
    /// In any order.
    [[nodiscard]] bool contains(const QByteArrayList &lines) const;

private:
    [[nodiscard]] qsizetype bytesLikeAnyLine(const QByteArray &line) const;

    QByteArrayList m_lines;
    QByteArrayList m_sorted;
    QHash<QByteArray, QList<qsizetype>> m_places;
    LineSpellings m_spellings;
};

} // namespace shufflescope::marking
