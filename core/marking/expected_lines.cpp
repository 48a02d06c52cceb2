#include "core/marking/expected_lines.h"

#include "core/base/literals.h"
#include "core/base/utf8.h"
#include "core/lesson/output_match.h"

#include <QRegularExpression>

namespace shufflescope::marking {
namespace {

/// For each place that the variant changes, `reach` becomes at least the end of the block that must hold it.
void widenReach(std::vector<qsizetype> &reach, const QByteArrayList &lines, const QByteArrayList &variant)
{
    // Where lines only change places, a block ends as soon as both have had the same ones.
    QHash<QByteArray, int> surplus;
    qsizetype open = 0;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        if (lines[place] == variant[place])
            continue;
        open = surplus.isEmpty() ? place : open;
        for (const auto &[line, change] : {std::pair(lines[place], 1), {variant[place], -1}}) {
            if ((surplus[line] += change) == 0)
                surplus.remove(line);
        }
        if (surplus.isEmpty())
            reach[open] = std::max(reach[open], place + 1);
    }
    if (surplus.isEmpty())
        return;
    // From there on the variant has other lines, and a block reaches as far as one of its lines has moved.
    QHash<QByteArray, qsizetype> end;
    for (qsizetype place = lines.size() - 1; place >= open; --place) {
        if (lines[place] == variant[place])
            continue;
        for (const QByteArray &line : {lines[place], variant[place]})
            reach[place] = std::max(reach[place], end[line] = end.value(line, place + 1));
    }
}

/// For each of the lines that may stand in one place, what is left of it without the words that they all have.
QHash<QByteArray, QString> rowsOf(const QByteArrayList &lines)
{
    static const QRegularExpression word(uR"(\d+|[A-Za-z]+|.)"_s);
    QHash<QByteArray, QStringList> words;
    for (const QByteArray &line : lines) {
        for (auto matches = word.globalMatch(QString::fromUtf8(line)); matches.hasNext();)
            words[line] += matches.next().captured();
    }
    const QStringList candidates = words.value(lines.front());
    for (const QString &shared : candidates) {
        if (std::all_of(words.cbegin(), words.cend(), [&](const QStringList &own) { return own.contains(shared); })) {
            for (QStringList &own : words)
                own.removeOne(shared);
        }
    }
    QHash<QByteArray, QString> rows;
    for (const QByteArray &line : lines)
        rows[line] = words.value(line).join(u' ');
    return rows;
}

} // namespace

Difference unsettled(Difference nearest, const Message &reason)
{
    nearest.reason = reason.arg(nearest.reason);
    nearest.isUnsettled = true;
    return nearest;
}

struct ExpectedLines::WrittenLine {
    const ResultFile *file = nullptr;
    qsizetype index = 0;
    /// As the solution spells it.
    QByteArray text;

    [[nodiscard]] QString shown() const { return shownLine(textOf(file->lines[index])); }
    /// `reason` takes the line's number, its file and its text.
    [[nodiscard]] Difference difference(const Message &reason) const
    {
        return {reason.arg(index + 1).arg(file->name).arg(shown()), file->name, index + 1};
    }

    static QString textOf(const QByteArray &line)
    {
        constexpr qsizetype longest = 500;
        const QString text = textOfUtf8(std::string_view(line.constData(), std::min(line.size(), 4 * longest)));
        return text.size() > longest ? text.left(longest) + u'…' : text;
    }
};

ExpectedLines::ExpectedLines(QByteArrayList lines, std::vector<QByteArrayList> variants, const std::vector<int> &calls)
    : m_lines(std::move(lines))
{
    std::erase_if(variants, [&](const QByteArrayList &variant) { return variant.size() != m_lines.size(); });
    std::vector<qsizetype> reach(m_lines.size());
    for (const QByteArrayList &variant : variants)
        widenReach(reach, m_lines, variant);
    for (qsizetype place = 0; place < m_lines.size(); ++place) {
        QByteArrayList others;
        for (const QByteArrayList &variant : variants) {
            if (variant[place] != m_lines[place])
                others += variant[place];
        }
        m_spellings.add(m_lines[place], others);
        if (std::ssize(calls) == m_lines.size()) {
            const int before = m_callOfLine.value(m_lines[place], calls[place]);
            m_callOfLine[m_lines[place]] = before == calls[place] ? before : -1;
        }
    }
    for (qsizetype first = 0, end = 0; first < m_lines.size(); first = end) {
        end = first + 1;
        for (qsizetype place = first; place < end; ++place)
            end = std::max(end, reach[place]);
        if (reach[first] > 0) {
            addBlock(first, end, variants);
        } else {
            m_blocksOfLine[m_lines[first]].push_back(std::ssize(m_blocks));
            m_blocks.push_back({first});
        }
    }
    linkPlacesOfTies(variants);
}

/// Places that follow each other and may hold the same rows are taken for one tie.
void ExpectedLines::linkPlacesOfTies(const std::vector<QByteArrayList> &variants)
{
    constexpr qsizetype longestRow = 1000;
    std::map<qsizetype, qsizetype> tieEnds;
    QStringList rowsBefore;
    for (const Block &block : m_blocks) {
        const QByteArrayList lines = block.choices.keys();
        const auto isOnlyHere = [&](const QByteArray &line) {
            return line.size() <= longestRow && m_blocksOfLine[line].size() == 1;
        };
        if (block.size > 1 || lines.isEmpty() || !std::ranges::all_of(lines, isOnlyHere)) {
            rowsBefore.clear();
            continue;
        }
        const QHash<QByteArray, QString> rowOfLine = rowsOf(lines);
        QStringList rows = rowOfLine.values();
        rows.sort();
        const qsizetype tie = std::exchange(rowsBefore, rows) == rows ? tieEnds.rbegin()->first : block.first;
        tieEnds[tie] = block.first + 1;
        for (const QByteArray &line : lines)
            m_rowOfLine[line] = QString::number(tie) + u' ' + rowOfLine[line];
    }
    const auto allow = [&](const QByteArrayList &lines) {
        QHash<QString, int> counts;
        for (const auto &[first, end] : tieEnds) {
            for (qsizetype place = first; place < end; ++place) {
                const QString row = m_rowOfLine.value(lines[place]);
                int &room = m_roomOfRow[row];
                room = std::max(room, ++counts[row]);
            }
        }
    };
    allow(m_lines);
    std::ranges::for_each(variants, allow);
}

std::optional<Difference> ExpectedLines::repeatedRowIn(const WrittenLines &written) const
{
    QHash<QString, int> counts;
    for (const WrittenLine &line : written) {
        const auto row = m_rowOfLine.constFind(line.text);
        if (row != m_rowOfLine.cend() && ++counts[*row] > m_roomOfRow.value(*row)) {
            const Message reason =
                Message("Marking", "Line %1 of %2 repeats a row, where another row of the tie should be:\n%3");
            Difference difference = line.difference(reason);
            difference.rightLines = m_lines.size() - 1;
            return difference;
        }
    }
    return {};
}

void ExpectedLines::addBlock(qsizetype first, qsizetype end, const std::vector<QByteArrayList> &variants)
{
    Block block{first, end - first};
    const auto allow = [&](const QByteArrayList &lines) {
        QHash<QByteArray, int> counts;
        for (qsizetype place = first; place < end; ++place) {
            int &most = block.choices[lines[place]];
            most = std::max(most, ++counts[lines[place]]);
        }
    };
    allow(m_lines);
    std::ranges::for_each(variants, allow);
    for (auto line = block.choices.keyBegin(); line != block.choices.keyEnd(); ++line)
        m_blocksOfLine[*line].push_back(std::ssize(m_blocks));
    m_blocks.push_back(std::move(block));
}

int ExpectedLines::roomFor(const QByteArray &line, qsizetype block) const
{
    const Block &found = m_blocks[block];
    return found.choices.isEmpty() ? static_cast<int>(m_lines[found.first] == line) : found.choices.value(line);
}

std::optional<Difference> ExpectedLines::wrongLineIn(WrittenLines &written) const
{
    QHash<QByteArray, std::vector<WrittenLine *>> unplaced;
    bool hasUnknown = false;
    for (WrittenLine &line : written) {
        if (!hasUnknown && !m_blocksOfLine.contains(line.text)) {
            line.text = m_spellings.standardOf(line.text);
            hasUnknown = !m_blocksOfLine.contains(line.text);
        }
    }
    for (auto line = written.rbegin(); line != written.rend(); ++line)
        unplaced[line->text].push_back(&*line);
    const auto take = [&](const QByteArray &text) {
        const auto found = unplaced.find(text);
        if (found == unplaced.end() || found->empty())
            return false;
        found->pop_back();
        return true;
    };

    // Each place takes its own line if that was written. Only the places that are left try their other choices.
    std::vector<bool> isFilled(m_lines.size());
    for (const bool hasChoices : {false, true}) {
        for (const Block &block : m_blocks) {
            for (qsizetype place = block.first;
                 block.choices.isEmpty() != hasChoices && place < block.first + block.size; ++place)
                isFilled[place] = take(m_lines[place]);
        }
    }
    QStringList missing;
    for (const Block &block : m_blocks) {
        QHash<QByteArray, int> room = block.choices;
        for (qsizetype place = block.first; !room.isEmpty() && place < block.first + block.size; ++place)
            room[m_lines[place]] -= isFilled[place] ? 1 : 0;
        auto choice = room.begin();
        for (qsizetype place = block.first; place < block.first + block.size; ++place) {
            if (isFilled[place])
                continue;
            while (choice != room.end() && !(choice.value() > 0 && take(choice.key())))
                ++choice;
            if (choice == room.end())
                missing += WrittenLine::textOf(m_lines[place]);
            else
                --choice.value();
        }
    }

    const WrittenLine *wrong = nullptr;
    for (const std::vector<WrittenLine *> &lines : std::as_const(unplaced)) {
        if (!lines.empty() && (!wrong || lines.back() < wrong))
            wrong = lines.back();
    }
    if (!wrong && missing.isEmpty())
        return {};
    Difference difference;
    if (!wrong) {
        difference.reason = Message("Lesson", "The output lacks this line:\n%1").arg(shownLine(missing.front()));
    } else if (missing.isEmpty()) {
        difference = wrong->difference(Message("Lesson", "Line %1 of %2 should not be there:\n%3"));
    } else {
        const QString text = WrittenLine::textOf(wrong->text);
        const QString right = nearestLine(text, missing);
        difference = wrong->difference(
            text.simplified() == right.simplified()
                ? Message("Marking", "Line %1 of %2 has other tabs or spaces than it should:\n%3\nIt should be:\n%4")
                : Message("Lesson", "Line %1 of %2 is:\n%3\nIt should be:\n%4"));
        difference.reason = difference.reason.arg(shownLine(right));
    }
    difference.rightLines = m_lines.size() - missing.size();
    return difference;
}

std::optional<Difference> ExpectedLines::misplacedInTotal(const WrittenLines &written) const
{
    for (qsizetype block = 0; block < std::ssize(m_blocks); ++block) {
        QHash<QByteArray, int> counts;
        for (qsizetype place = m_blocks[block].first; place < m_blocks[block].first + m_blocks[block].size; ++place) {
            const WrittenLine &line = written[place];
            if (++counts[line.text] > roomFor(line.text, block)) {
                Difference difference = line.difference(
                    Message("Marking", "The lines are in the wrong order. Line %1 of %2 is:\n%3\nIt should be:\n%4"));
                difference.reason = difference.reason.arg(shownLine(WrittenLine::textOf(m_lines[place])));
                return difference;
            }
        }
    }
    return {};
}

std::optional<Difference> ExpectedLines::misplacedInFile(const WrittenLines &written) const
{
    qsizetype block = 0;
    QHash<QByteArray, int> counts;
    for (size_t index = 0; index < written.size(); ++index) {
        const WrittenLine &line = written[index];
        if (line.index == 0) {
            block = 0;
            counts.clear();
        }
        if (++counts[line.text] <= roomFor(line.text, block))
            continue;
        const std::vector<qsizetype> &blocks = *m_blocksOfLine.constFind(line.text);
        const auto later = std::ranges::upper_bound(blocks, block);
        if (later == blocks.end()) {
            Difference difference = line.difference(Message(
                "Marking", "The lines are in the wrong order. Line %1 of %2 is:\n%3\nIt should come before:\n%4"));
            difference.reason = difference.reason.arg(written[index - 1].shown());
            return difference;
        }
        block = *later;
        counts = {{line.text, 1}};
    }
    return {};
}

std::optional<Difference> ExpectedLines::splitGroupIn(const WrittenLines &written) const
{
    QHash<int, const WrittenLine *> firstOfCall;
    for (const WrittenLine &line : written) {
        const int call = m_callOfLine.value(line.text, -1);
        const WrittenLine *first = firstOfCall[call] = firstOfCall.value(call, &line);
        if (call >= 0 && first->file != line.file) {
            Difference difference = line.difference(Message(
                "Marking",
                "A group was split. Line %1 of %2 is:\n%3\nIt should be in one file with this line of %4:\n%5"));
            difference.reason = difference.reason.arg(first->file->name).arg(first->shown());
            return difference;
        }
    }
    return {};
}

std::optional<Difference> ExpectedLines::differenceOf(const Files &files, LineOrder order) const
{
    WrittenLines written;
    for (const ResultFile *file : files) {
        for (qsizetype index = 0; index < file->lines.size(); ++index)
            written.push_back({file, index, file->lines[index]});
    }
    std::optional<Difference> difference = wrongLineIn(written);
    if (!difference)
        difference = repeatedRowIn(written);
    if (difference || order == LineOrder::Any)
        return difference;
    difference = order == LineOrder::Total || files.size() == 1 ? misplacedInTotal(written) : misplacedInFile(written);
    if (!difference && order == LineOrder::WholeGroups)
        difference = splitGroupIn(written);
    if (difference)
        difference->rightLines = m_lines.size();
    return difference;
}

} // namespace shufflescope::marking
