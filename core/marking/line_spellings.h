#pragma once

#include <QByteArrayList>
#include <QHash>

#include <vector>

namespace shufflescope::marking {

/// Whether two lines are the same but for what adding fractions in another order can change.
bool differOnlyInLastDigits(const QByteArray &a, const QByteArray &b);

/// Whether the lines have the same list, and its items have changed places in more than one part of it.
bool isReorderedInSeveralPlaces(const QByteArray &line, const QByteArray &other);

/// Knows the lines that the order of a group's values could have made of a solution's line: the same list in another
/// order, or a sum of fractions that differs in its last digits.
class LineSpellings {
public:
    /// `others` are what became of the line when the ties were in other orders. There may be none.
    void add(const QByteArray &line, const QByteArrayList &others);
    /// The added line of which this is a spelling, or else the line itself.
    [[nodiscard]] QByteArray standardOf(const QByteArray &line) const;

    /// How a line holds a list.
    struct ListForm {
        qsizetype bytesBefore = 0;
        qsizetype bytesAfter = 0;
        QByteArray separator;
        /// Just past each stretch of items that may change places.
        std::vector<qsizetype> ends = {};
    };

private:
    struct List {
        QByteArray line;
        ListForm form;
    };
    struct Sum {
        QByteArray line;
        /// The solution's own digits change with the order.
        bool drifts = false;
    };

    /// By their bytes, sorted.
    QMultiHash<QByteArray, List> m_lists;
    /// By their text without the fractions.
    QMultiHash<QByteArray, Sum> m_sums;
};

} // namespace shufflescope::marking
