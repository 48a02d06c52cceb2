#pragma once

// An output mostly tells the order of its ties: the row that is named first came first. So the words and numbers in
// each record's bytes are looked for in the student's lines. That is only a guess, which a run of the solution tests.

#include "core/marking/tie_orders.h"

#include <QHash>

namespace shufflescope::marking {

class ImpliedOrder {
public:
    static constexpr int guessesFromLines = 4;
    static constexpr int guesses = guessesFromLines + commonTieBreaks;

    explicit ImpliedOrder(const QByteArrayList &lines);

    /// The items in the order in which the lines name them, and then the rest. Odd guesses are that backwards. The
    /// first two take an item for unnamed if the lines show less of it than of another, as of a row that missed a
    /// top 3. The guesses after those from the lines are the common tie-breaks.
    [[nodiscard]] Arrangement arrange(const Tie &tie, int guess) const;
    /// Pairs of items that the lines call by the same name, so that a guess may have them the wrong way round.
    [[nodiscard]] std::vector<std::pair<int, int>> namesakesOf(const Tie &tie) const;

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

    struct NamedItem {
        int item = 0;
        /// As in Mention. An item that the lines do not name comes last.
        int place = std::numeric_limits<int>::max();
        int wordsShown = 0;
    };

    /// Other groups may have the same names. A mention is chosen by the words on its line, or else by its place.
    [[nodiscard]] std::vector<NamedItem> namedItemsOf(const Tie &tie, bool trustsWords) const;
    [[nodiscard]] std::vector<ItemWords> wordsOfItems(const Tie &tie) const;
    /// Where the run of so many lines starts that names most of the items.
    static int firstLineOf(const std::vector<ItemWords> &items, int lineCount);
    [[nodiscard]] QStringList mentionedWordsOf(const QByteArray &record) const;
    [[nodiscard]] int countOnLine(const QStringList &words, int line) const;

    /// In order.
    QHash<QString, std::vector<Mention>> m_mentions;
};

} // namespace shufflescope::marking
