#pragma once

// The solution's lines are cut into blocks. Most are one line. Where the order of ties matters, a block has several
// places, or several lines that may stand in its one place, and within a block the order is free.

#include "core/base/message.h"
#include "core/marking/line_spellings.h"
#include "core/marking/run_output.h"

namespace shufflescope::marking {

struct Difference {
    Message reason;
    /// The student's file and its line, from 1. A difference that lies in no line has neither.
    QString file = {};
    qsizetype line = 0;
    /// How many lines are right, wherever they stand.
    qsizetype rightLines = 0;
    /// It may be no mistake, so a person must decide.
    bool isUnsettled = false;
};

/// `reason` takes the difference's own.
Difference unsettled(Difference nearest, const Message &reason);

enum class LineOrder {
    Any,
    /// Each file is in order by itself.
    EachFile,
    /// The same, and the lines of one reduce call are in one file.
    WholeGroups,
    /// The files are in order when they are read in turn.
    Total,
};

class ExpectedLines {
public:
    using Files = std::vector<const ResultFile *>;

    ExpectedLines() = default;
    /// `variants` are the lines with the ties in other orders. `calls` has the reduce call of each line, or is empty.
    ExpectedLines(QByteArrayList lines, std::vector<QByteArrayList> variants, const std::vector<int> &calls = {});

    /// A wrong line if there is one, else a missing one, else one that is out of place.
    [[nodiscard]] std::optional<Difference> differenceOf(const Files &files, LineOrder order) const;

private:
    struct Block {
        qsizetype first = 0;
        qsizetype size = 1;
        /// How often each line may be there. Empty for a block that is always its one line.
        QHash<QByteArray, int> choices = {};
    };
    struct WrittenLine;
    using WrittenLines = std::vector<WrittenLine>;

    void addBlock(qsizetype first, qsizetype end, const std::vector<QByteArrayList> &variants);
    void linkPlacesOfTies(const std::vector<QByteArrayList> &variants);
    [[nodiscard]] std::optional<Difference> repeatedRowIn(const WrittenLines &written) const;
    [[nodiscard]] std::optional<Difference> wrongLineIn(WrittenLines &written) const;
    [[nodiscard]] std::optional<Difference> misplacedInTotal(const WrittenLines &written) const;
    [[nodiscard]] std::optional<Difference> misplacedInFile(const WrittenLines &written) const;
    [[nodiscard]] std::optional<Difference> splitGroupIn(const WrittenLines &written) const;
    [[nodiscard]] int roomFor(const QByteArray &line, qsizetype block) const;

    QByteArrayList m_lines;
    std::vector<Block> m_blocks;
    /// The blocks that may hold each line, in order.
    QHash<QByteArray, std::vector<qsizetype>> m_blocksOfLine;
    /// -1 for a line that several calls write.
    QHash<QByteArray, int> m_callOfLine;
    /// Where a line also tells its place, as a rank does, one row of a tie makes another line in each place. These
    /// give the row of such a line, and how often that row may be written.
    QHash<QByteArray, QString> m_rowOfLine;
    QHash<QString, int> m_roomOfRow;
    LineSpellings m_spellings;
};

} // namespace shufflescope::marking
