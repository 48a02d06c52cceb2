#include "core/marking/tie_effects.h"

#include "core/marking/group_ranking.h"
#include "core/marking/implied_order.h"

#include <bit>

namespace shufflescope::marking {
namespace {

/// The places at which both have a line, and not the same one.
std::vector<qsizetype> placesThatDiffer(const QByteArrayList &a, const QByteArrayList &b)
{
    std::vector<qsizetype> places;
    for (qsizetype place = 0; place < std::min(a.size(), b.size()); ++place) {
        if (a[place] != b[place])
            places.push_back(place);
    }
    return places;
}

bool haveSameLines(const JobOutput &a, const JobOutput &b)
{
    return std::ranges::equal(sortedLines(a.lines()), sortedLines(b.lines()), differOnlyInLastDigits);
}

/// Both are sorted. A text whose count varies at all may well be missing in some other order.
QByteArrayList equallyOftenIn(const QByteArrayList &texts, const QByteArrayList &others)
{
    QByteArrayList kept;
    for (const QByteArray &text : texts) {
        const auto countIn = [&](const QByteArrayList &list) {
            const auto [first, end] = std::equal_range(list.begin(), list.end(), text);
            return end - first;
        };
        if (countIn(texts) == countIn(others))
            kept += text;
    }
    return kept;
}

bool allHaveSameScores(const std::vector<JobOutput> &outputs)
{
    const QByteArrayList lines = outputs.back().lines();
    return std::ranges::all_of(outputs, [&](const JobOutput &output) { return haveSameScores(lines, output.lines()); });
}

/// The outputs name other rows, and all have the same scores. That holds however a heap shuffles its ties.
bool isRanking(const std::vector<JobOutput> &seen)
{
    const auto namesIn = [](const JobOutput &output) {
        QStringList words = wordsOfText(output.lines().join(' '));
        words.removeIf(isNumberWord);
        return words;
    };
    return namesIn(seen.front()) != namesIn(seen.back()) && allHaveSameScores(seen);
}

class EffectFinder {
public:
    EffectFinder(const TieReruns &reruns, size_t result, const TurnedOutputs &outputs)
        : m_reruns(reruns), m_result(result), m_outputs(outputs)
    {
    }

    [[nodiscard]] TieEffects describe() const
    {
        TieEffects effects;
        effects.reordering = m_reruns.reordering;
        effects.unclearJobs = m_reruns.unclearJobs;
        effects.changeLines =
            m_reruns.changesLines && std::ranges::any_of(m_outputs.variants, [&](const JobOutput &variant) {
                return !haveSameLines(variant, m_outputs.plain);
            });
        if (!effects.changeLines)
            return effects;
        effects.seen = m_outputs.variants;
        effects.seen.push_back(m_outputs.plain);
        if (!m_reruns.changesContent || linesShowTheirOrder(effects.seen)) {
            effects.areAllSeen = m_reruns.changesContent ? m_reruns.areAllSeen : knowsShuffledLists();
            if (m_reruns.isThorough)
                noteWhatIsFixed(effects);
            else if (m_reruns.turns >= turnsWithoutNews)
                noteFixedScores(effects);
        } else if (m_reruns.turns >= turnsWithoutNews && isRanking(effects.seen)) {
            noteFixedScores(effects);
        }
        effects.stayInStretch = m_reruns.reordering.jobsWithFreeGroups.empty() && tiesStayInStretch();
        effects.linkLines =
            effects.stayInStretch ? stretchChangesSeveralLines() || linesHaveParallelLists() : m_reruns.changesContent;
        return effects;
    }

private:
    /// Where two outputs differ, the order that each implies must nearly always give its line again. A guess that the
    /// lines do not guide is the same for both, and so fails for one.
    [[nodiscard]] bool linesShowTheirOrder(const std::vector<JobOutput> &seen) const
    {
        const size_t samples = std::min<size_t>(seen.size(), 4);
        for (int guess = 0; guess < ImpliedOrder::guessesFromLines; ++guess) {
            qsizetype differing = 0;
            qsizetype missed = 0;
            QByteArrayList before;
            QByteArrayList beforeAgain;
            for (size_t sample = 0; sample < samples; ++sample) {
                const QByteArrayList lines = seen[sample * (seen.size() - 1) / (samples - 1)].lines();
                const ImpliedOrder implied(lines);
                const QByteArrayList again = linesWith([&](const Tie &tie) { return implied.arrange(tie, guess); });
                for (const qsizetype place : placesThatDiffer(lines, before)) {
                    ++differing;
                    missed += again.value(place) != lines[place] || beforeAgain.value(place) != before[place];
                }
                before = lines;
                beforeAgain = again;
            }
            if (10 * missed < differing)
                return true;
        }
        return false;
    }

    [[nodiscard]] QByteArrayList linesWith(const Arranger &arrange) const
    {
        const std::vector<JobOutput> results = m_reruns.runWith(arrange).results;
        return results.empty() ? QByteArrayList() : results[m_result].lines();
    }

    /// The Answer knows a list by the marks between its items, and then accepts every order of it.
    [[nodiscard]] bool knowsShuffledLists() const
    {
        const Answer answer(m_outputs, std::nullopt);
        for (int seed = 0; seed < std::min(m_reruns.turns, turnsWithoutNews); ++seed) {
            const std::vector<JobOutput> results = m_reruns.runWith(shuffled(mostTurns + seed)).results;
            if (results.empty() || answer.differenceOf(results[m_result], {false, LineOrder::Total}))
                return false;
        }
        return true;
    }

    static void noteWhatIsFixed(TieEffects &effects)
    {
        effects.fixedLines = sortedLines(effects.seen.back().lines());
        effects.fixedWords = wordsOf(effects.fixedLines);
        effects.fixedCount = effects.fixedLines.size();
        effects.fixedContent = contentOf(effects.fixedLines);
        for (const JobOutput &output : effects.seen) {
            const QByteArrayList lines = sortedLines(output.lines());
            effects.fixedLines = equallyOftenIn(effects.fixedLines, lines);
            effects.fixedWords = equallyOftenIn(effects.fixedWords, wordsOf(lines));
            if (effects.fixedCount != lines.size())
                effects.fixedCount.reset();
            if (effects.fixedContent && effects.fixedContent != contentOf(lines))
                effects.fixedContent.reset();
        }
    }

    /// However many rows tie in a ranking, its scores stay where they are.
    static void noteFixedScores(TieEffects &effects)
    {
        const QByteArrayList lines = effects.seen.back().lines();
        if (std::ranges::all_of(effects.seen, [&](const JobOutput &seen) { return seen.lineCount() == lines.size(); }))
            effects.fixedCount = lines.size();
        if (allHaveSameScores(effects.seen))
            effects.fixedScores = lines;
    }

    /// Half of the stretches keep their order while all other ties are reversed, and must write what they did before.
    [[nodiscard]] bool tiesStayInStretch() const
    {
        auto ascending = m_reruns.runWith(turnedBy(0)).stretchesOf(m_result);
        if (!ascending)
            return false;
        for (const unsigned bits : {1U, 2U, 4U, ~7U}) {
            for (const int half : {0, 1}) {
                const auto isKept = [&](int stretch) { return std::popcount(stretch & bits) % 2 == half; };
                const auto arrange = [&](const Tie &tie) {
                    const bool keeps =
                        tie.job == m_reruns.plain[m_result].job && tie.stretch != noStretch && isKept(tie.stretch);
                    return keeps ? tie.ascending : descending()(tie);
                };
                auto mixed = m_reruns.runWith(arrange).stretchesOf(m_result);
                const auto isSame = [&](const auto &entry) {
                    const int stretch = entry.first;
                    return !isKept(stretch) || entry.second.lines == linesOfStretch(*mixed, stretch);
                };
                if (!mixed || !std::ranges::all_of(*ascending, isSame))
                    return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool stretchChangesSeveralLines() const
    {
        const auto ascending = m_reruns.runWith(turnedBy(0)).stretchesOf(m_result);
        for (const Arranger &arrange : {descending(), turnedBy(1), shuffled(1)}) {
            const auto other = m_reruns.runWith(arrange).stretchesOf(m_result);
            if (!ascending || !other)
                return true;
            for (const auto &[stretch, own] : *ascending) {
                const QByteArrayList lines = linesOfStretch(*other, stretch);
                int changed = 0;
                for (qsizetype place = 0; place < std::max(lines.size(), own.lines.size()); ++place)
                    changed += lines.value(place) != own.lines.value(place);
                if (changed > 1)
                    return true;
            }
        }
        return false;
    }

    /// Such as one of names and one of their scores. Swapping two neighbours then changes a line in two places.
    [[nodiscard]] bool linesHaveParallelLists() const
    {
        constexpr int swaps = 8;
        const QByteArrayList ascending = linesWith(turnedBy(0));
        for (size_t place = 0; place < swaps; ++place) {
            std::set<int> swapped = {noStretch};
            const QByteArrayList lines = linesWith([&](const Tie &tie) {
                Arrangement order = tie.ascending;
                if (place + 1 < order.size() && tie.job == m_reruns.plain[m_result].job &&
                    swapped.insert(tie.stretch).second)
                    std::swap(order[place], order[place + 1]);
                return order;
            });
            if (!std::ranges::equal(ascending, lines, std::not_fn(isReorderedInSeveralPlaces)))
                return true;
        }
        return false;
    }

    static QByteArrayList linesOfStretch(const std::map<int, StretchLines> &stretches, int stretch)
    {
        return stretches.contains(stretch) ? stretches.at(stretch).lines : QByteArrayList();
    }

    const TieReruns &m_reruns;
    size_t m_result;
    const TurnedOutputs &m_outputs;
};

} // namespace

TieEffects effectsOf(const TieReruns &reruns, size_t result, const TurnedOutputs &outputs)
{
    return EffectFinder(reruns, result, outputs).describe();
}

QByteArrayList contentOf(QByteArrayList lines)
{
    for (QByteArray &line : lines)
        std::sort(line.begin(), line.end());
    return sortedLines(std::move(lines));
}

QByteArrayList wordsOf(const QByteArrayList &lines)
{
    constexpr qsizetype longestFraction = 7;
    const auto isMark = [](uchar byte) { return byte < 0x80 && byte != '.' && !QChar::isLetterOrNumber(byte); };
    QByteArray text = lines.join(' ');
    std::replace_if(text.begin(), text.end(), isMark, ' ');
    QByteArrayList words = text.split(' ');
    words.removeIf(
        [](const QByteArray &word) { return word.isEmpty() || (word.size() > longestFraction && word.contains('.')); });
    return sortedLines(std::move(words));
}

} // namespace shufflescope::marking
