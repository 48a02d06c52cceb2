#pragma once

// An output mostly tells the order of its ties: the row that is named first came first. So the words and numbers in
// each record's bytes are looked for in the student's lines. That is only a guess, which a run of the solution tests.

#include "core/marking/tie_orders.h"

#include <QHash>

namespace shufflescope::marking {

class ImpliedOrder {
public:
    static constexpr int guesses = 4;

    explicit ImpliedOrder(const QByteArrayList &lines);

    /// The items in the order in which the lines name them, and then the rest. Odd guesses are that backwards. The
    /// first two take an item for unnamed if the lines show less of it than of another, as of a row that missed a
    /// top 3.
    [[nodiscard]] Arrangement arrange(const Tie &tie, int guess) const;

private:
    struct Mention {
        int line = 0;
        /// Among all the words of the output.
        int place = 0;
    };

    struct ItemWords {
        QStringList all;
        /// Of the word that best tells the item from the others of its tie.
        std::vector<Mention> mentions = {};
    };

    [[nodiscard]] std::vector<ItemWords> wordsOfItems(const Tie &tie) const;
    /// Where the run of so many lines starts that names most of the items.
    static int firstLineOf(const std::vector<ItemWords> &items, int lineCount);
    /// Those that the output has too.
    [[nodiscard]] QStringList wordsOfRecord(const QByteArray &bytes) const;
    [[nodiscard]] int countOnLine(const QStringList &words, int line) const;

    /// In order.
    QHash<QString, std::vector<Mention>> m_mentions;
};

} // namespace shufflescope::marking
