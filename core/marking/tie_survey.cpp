#include "core/marking/tie_survey.h"

#include "core/marking/group_ranking.h"
#include "core/marking/implied_order.h"

#include <bit>

namespace shufflescope::marking {
namespace {

/// The turns of the ties are cut short so that, together, they sort about this many records.
constexpr qint64 recordsForTurns = 1'000'000;
constexpr qint64 mostTurns = 200;
constexpr int turnsWithoutNews = 40;
/// Ties that have made so many other lines will make new ones in every order, and only a search can follow them.
constexpr qsizetype mostOtherLines = 100'000;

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

class TieSurvey {
public:
    TieSurvey(const SolutionRunner &runner, const Job &solution, const std::vector<JobOutput> &plain)
        : m_runner(runner), m_solution(solution), m_plain(plain), m_plainLines(sortedLines(linesOf(plain))),
          m_plainContent(contentOf(m_plainLines))
    {
        qint64 records = 1;
        for (const JobOutput &output : plain) {
            m_results.push_back({{output}, {}});
            records += output.mapOutputRecords;
        }
        m_turns = static_cast<int>(std::clamp<qint64>(recordsForTurns / records, 2, mostTurns));
    }

    std::vector<SurveyedResult> make()
    {
        const ReorderedOutput backwards = runWith(descending());
        keep(backwards);
        qsizetype longestTie = 0;
        std::set<int> rankingJobs;
        for (int job = 0; job < std::ssize(backwards.logs); ++job) {
            longestTie = std::max(longestTie, backwards.logs[job].longestTie);
            if (backwards.logs[job].writesOnlyAtEnd())
                rankingJobs.insert(job);
        }
        // A tie that cannot be turned all the way round is left to the search.
        if (longestTie > m_turns)
            m_turns = std::min(m_turns, turnsWithoutNews);
        // Three orders mostly show whether lines only change places. If not, each record must come first once.
        int turn = 0;
        for (; turn < std::min<qint64>(m_turns, longestTie) && (turn < 2 || (m_changesLines && !isSwamped())); ++turn)
            keep(runWith(turnedBy(turn)));
        if (!m_changesLines && longestTie > 2)
            lookForRareChange();
        if (m_changesContent) {
            for (int number = 0; number < std::min(m_turns, commonTieBreaks) && !isSwamped(); ++number)
                keep(runWith(commonTieBreak(number)));
            m_areAllSeen = !isSwamped() && shuffle([](const ReorderedOutput &) { return true; });
            m_isThorough = turn >= longestTie && m_turns >= turnsWithoutNews;
        }
        if (!rankingJobs.empty())
            moveGroups(rankingJobs);
        if (m_changesLines)
            skipCombinersIfHarmless();
        for (size_t index = 0; index < m_results.size(); ++index) {
            if (!backwards.results.empty() && backwards.results.size() == m_plain.size())
                m_results[index].outputs.callOfLine = backwards.callsOf(index);
            describeEffects(index);
        }
        return std::move(m_results);
    }

private:
    /// It has no results if they cannot be held against the plain ones.
    [[nodiscard]] ReorderedOutput runWith(Arranger arrange) const
    {
        Reordering reordering = m_reordering;
        reordering.arrange = std::move(arrange);
        ReorderedOutput output = m_runner.run(m_solution, reordering);
        if (output.results.size() != m_plain.size())
            output.results.clear();
        return output;
    }

    [[nodiscard]] bool isSwamped() const { return m_otherLines > mostOtherLines; }

    /// Whether a balance ever falls below zero, for example, may be the same in most orders.
    void lookForRareChange()
    {
        for (int number = 0; number < commonTieBreaks && m_turns == mostTurns && !m_changesLines; ++number) {
            const ReorderedOutput output = runWith(commonTieBreak(number));
            if (sortedLines(linesOf(output.results)) != m_plainLines)
                keep(output);
        }
    }

    void keep(const ReorderedOutput &output)
    {
        if (output.results.empty())
            return;
        const QByteArrayList lines = sortedLines(linesOf(output.results));
        m_changesLines |= lines != m_plainLines;
        m_otherLines += std::ranges::count_if(lines, [&](const QByteArray &line) {
            return !std::binary_search(m_plainLines.begin(), m_plainLines.end(), line);
        });
        m_changesContent = m_changesContent || (m_changesLines && contentOf(lines) != m_plainContent);
        for (size_t index = 0; index < m_plain.size(); ++index) {
            std::vector<JobOutput> &variants = m_results[index].outputs.variants;
            if (output.results[index] != m_plain[index] && std::ranges::count(variants, output.results[index]) == 0)
                variants.push_back(output.results[index]);
        }
    }

    /// Stops, and keeps nothing, at an output that is not `acceptable`. Returns whether new lines ceased to come.
    bool shuffle(const std::function<bool(const ReorderedOutput &)> &acceptable)
    {
        std::vector<ReorderedOutput> outputs;
        std::set<std::pair<qsizetype, QByteArray>> seen;
        const qsizetype mostSeen = m_plainLines.size() + mostOtherLines;
        int turn = 0;
        int lastNews = 0;
        for (; turn < m_turns && turn < lastNews + turnsWithoutNews && std::ssize(seen) <= mostSeen; ++turn) {
            if (!acceptable(outputs.emplace_back(runWith(turn == 0 ? descending() : shuffled(turn)))))
                return false;
            const QByteArrayList lines = linesOf(outputs.back().results);
            for (qsizetype place = 0; place < lines.size(); ++place)
                lastNews = seen.emplace(place, lines[place]).second ? turn : lastNews;
        }
        for (const ReorderedOutput &output : outputs)
            keep(output);
        return turn == lastNews + turnsWithoutNews;
    }

    void moveGroups(const std::set<int> &jobs)
    {
        const auto isPlain = [&](const Arranger &arrange) { return runWith(arrange).results == m_plain; };
        m_reordering.jobsWithFreeGroups = jobs;
        if (std::ranges::all_of(std::array{descending(), shuffled(1), shuffled(2)}, isPlain)) {
            m_reordering.jobsWithFreeGroups.clear();
            return;
        }
        std::optional<GroupOrder> probed;
        const bool areAllSeen = shuffle([&](const ReorderedOutput &moved) {
            const auto isSameRanking = [](const JobOutput &a, const JobOutput &b) {
                return haveSameScores(a.lines(), b.lines());
            };
            if (!probed && !std::ranges::equal(m_plain, moved.results, isSameRanking))
                probed = groupOrderOf(m_runner, m_solution, m_reordering);
            return probed.value_or(GroupOrder::IsFree) == GroupOrder::IsFree;
        });
        if (probed.value_or(GroupOrder::IsFree) == GroupOrder::IsFree) {
            const auto anyOutput = [](const ReorderedOutput &) { return true; };
            m_isThorough = m_areAllSeen = splitGroupsIfHarmless() ? shuffle(anyOutput) : areAllSeen;
            return;
        }
        m_reordering.jobsWithFreeGroups.clear();
        if (probed == GroupOrder::IsUnclear)
            m_unclearJobs = jobs;
    }

    /// A reducer that only collects its rows does not care which group brought them. Returns whether any were split.
    bool splitGroupsIfHarmless()
    {
        const std::array whole = {runWith(turnedBy(0)), runWith(descending())};
        m_reordering.splitsFreeGroups = true;
        const std::array split = {runWith(turnedBy(0)), runWith(descending())};
        m_reordering.splitsFreeGroups =
            !std::ranges::equal(whole[0].logs, split[0].logs, {}, &TieLog::mostGroups, &TieLog::mostGroups) &&
            std::ranges::equal(whole, split, {}, &ReorderedOutput::results, &ReorderedOutput::results);
        return m_reordering.splitsFreeGroups;
    }

    void skipCombinersIfHarmless()
    {
        const QByteArrayList combined = contentOf(linesOf(runWith(turnedBy(0)).results));
        m_reordering.skipsCombiners = true;
        m_reordering.skipsCombiners = contentOf(linesOf(runWith(turnedBy(0)).results)) == combined;
    }

    void describeEffects(size_t index)
    {
        const TurnedOutputs &outputs = m_results[index].outputs;
        TieEffects &effects = m_results[index].effects;
        effects.reordering = m_reordering;
        effects.unclearJobs = m_unclearJobs;
        effects.changeLines = m_changesLines && std::ranges::any_of(outputs.variants, [&](const JobOutput &variant) {
                                  return !haveSameLines(variant, outputs.plain);
                              });
        if (!effects.changeLines)
            return;
        effects.seen = outputs.variants;
        effects.seen.push_back(outputs.plain);
        if (!m_changesContent || linesShowTheirOrder(index, effects.seen)) {
            effects.areAllSeen = m_changesContent ? m_areAllSeen : knowsShuffledLists(index);
            if (m_isThorough)
                noteWhatIsFixed(effects);
            else if (m_turns >= turnsWithoutNews)
                noteFixedScores(effects);
        } else if (m_turns >= turnsWithoutNews && isRanking(effects.seen)) {
            noteFixedScores(effects);
        }
        effects.stayInStretch = m_reordering.jobsWithFreeGroups.empty() && tiesStayInStretch(index);
        effects.linkLines = effects.stayInStretch ? stretchChangesSeveralLines(index) || linesHaveParallelLists(index)
                                                  : m_changesContent;
    }

    /// Where two outputs differ, the order that each implies must nearly always give its line again. A guess that the
    /// lines do not guide is the same for both, and so fails for one.
    [[nodiscard]] bool linesShowTheirOrder(size_t index, const std::vector<JobOutput> &seen) const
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
                const QByteArrayList again =
                    linesWith(index, [&](const Tie &tie) { return implied.arrange(tie, guess); });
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

    [[nodiscard]] QByteArrayList linesWith(size_t index, const Arranger &arrange) const
    {
        const std::vector<JobOutput> results = runWith(arrange).results;
        return results.empty() ? QByteArrayList() : results[index].lines();
    }

    /// The Answer knows a list by the marks between its items, and then accepts every order of it.
    [[nodiscard]] bool knowsShuffledLists(size_t index) const
    {
        const Answer answer(m_results[index].outputs, std::nullopt);
        for (int seed = 0; seed < std::min(m_turns, turnsWithoutNews); ++seed) {
            const std::vector<JobOutput> results = runWith(shuffled(mostTurns + seed)).results;
            if (results.empty() || answer.differenceOf(results[index], {false, LineOrder::Total}))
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
    [[nodiscard]] bool tiesStayInStretch(size_t index) const
    {
        auto ascending = runWith(turnedBy(0)).stretchesOf(index);
        if (!ascending)
            return false;
        for (const unsigned bits : {1U, 2U, 4U, ~7U}) {
            for (const int half : {0, 1}) {
                const auto isKept = [&](int stretch) { return std::popcount(stretch & bits) % 2 == half; };
                const auto arrange = [&](const Tie &tie) {
                    const bool keeps = tie.job == m_plain[index].job && tie.stretch != noStretch && isKept(tie.stretch);
                    return keeps ? tie.ascending : descending()(tie);
                };
                auto mixed = runWith(arrange).stretchesOf(index);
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

    [[nodiscard]] bool stretchChangesSeveralLines(size_t index) const
    {
        const auto ascending = runWith(turnedBy(0)).stretchesOf(index);
        for (const Arranger &arrange : {descending(), turnedBy(1), shuffled(1)}) {
            const auto other = runWith(arrange).stretchesOf(index);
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
    [[nodiscard]] bool linesHaveParallelLists(size_t index) const
    {
        constexpr int swaps = 8;
        const QByteArrayList ascending = linesWith(index, turnedBy(0));
        for (size_t place = 0; place < swaps; ++place) {
            std::set<int> swapped = {noStretch};
            const QByteArrayList lines = linesWith(index, [&](const Tie &tie) {
                Arrangement order = tie.ascending;
                if (place + 1 < order.size() && tie.job == m_plain[index].job && swapped.insert(tie.stretch).second)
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

    const SolutionRunner &m_runner;
    const Job &m_solution;
    const std::vector<JobOutput> &m_plain;
    const QByteArrayList m_plainLines;
    const QByteArrayList m_plainContent;
    std::vector<SurveyedResult> m_results;
    Reordering m_reordering;
    std::set<int> m_unclearJobs;
    int m_turns = 0;
    /// How many lines of the kept outputs the plain one lacks.
    qsizetype m_otherLines = 0;
    bool m_changesLines = false;
    /// The ties do more than to reorder a list within a line.
    bool m_changesContent = false;
    bool m_isThorough = true;
    bool m_areAllSeen = false;
};

} // namespace

std::vector<SurveyedResult> surveyTies(const SolutionRunner &runner, const Job &solution,
                                       const std::vector<JobOutput> &plain)
{
    return TieSurvey(runner, solution, plain).make();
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
