#include "core/marking/tie_survey.h"

#include "core/marking/group_ranking.h"
#include "core/marking/tie_reruns.h"

namespace shufflescope::marking {
namespace {

/// The turns of the ties are cut short so that, together, they sort about this many records.
constexpr qint64 recordsForTurns = 1'000'000;
/// Ties that have made so many other lines will make new ones in every order, and only a search can follow them.
constexpr qsizetype mostOtherLines = 100'000;

class TieSurvey {
public:
    TieSurvey(const SolutionRunner &runner, const Job &solution, const std::vector<JobOutput> &plain)
        : m_reruns{runner, solution, plain}, m_plainLines(sortedLines(linesOf(plain))),
          m_plainContent(contentOf(m_plainLines))
    {
        qint64 records = 1;
        for (const JobOutput &output : plain) {
            m_results.push_back({{output}, {}});
            records += output.mapOutputRecords;
        }
        m_reruns.turns = static_cast<int>(std::clamp<qint64>(recordsForTurns / records, 2, mostTurns));
    }

    std::vector<SurveyedResult> make()
    {
        const ReorderedOutput backwards = m_reruns.runWith(descending());
        keep(backwards);
        qsizetype longestTie = 0;
        std::set<int> rankingJobs;
        for (int job = 0; job < std::ssize(backwards.logs); ++job) {
            longestTie = std::max(longestTie, backwards.logs[job].longestTie);
            if (backwards.logs[job].writesOnlyAtEnd())
                rankingJobs.insert(job);
        }
        // A tie that cannot be turned all the way round is left to the search.
        if (longestTie > m_reruns.turns)
            m_reruns.turns = std::min(m_reruns.turns, turnsWithoutNews);
        // Three orders mostly show whether lines only change places. If not, each record must come first once.
        int turn = 0;
        for (; turn < std::min<qint64>(m_reruns.turns, longestTie) &&
               (turn < 2 || (m_reruns.changesLines && !isSwamped()));
             ++turn)
            keep(m_reruns.runWith(turnedBy(turn)));
        if (!m_reruns.changesLines && longestTie > 2)
            lookForRareChange();
        if (m_reruns.changesContent) {
            for (int number = 0; number < std::min(m_reruns.turns, commonTieBreaks) && !isSwamped(); ++number)
                keep(m_reruns.runWith(commonTieBreak(number)));
            m_reruns.areAllSeen = !isSwamped() && shuffle([](const ReorderedOutput &) { return true; });
            m_reruns.isThorough = turn >= longestTie && m_reruns.turns >= turnsWithoutNews;
        }
        if (!rankingJobs.empty())
            moveGroups(rankingJobs);
        if (m_reruns.changesLines)
            skipCombinersIfHarmless();
        for (size_t index = 0; index < m_results.size(); ++index) {
            if (!backwards.results.empty() && backwards.results.size() == m_reruns.plain.size())
                m_results[index].outputs.callOfLine = backwards.callsOf(index);
            m_results[index].effects = effectsOf(m_reruns, index, m_results[index].outputs);
        }
        return std::move(m_results);
    }

private:
    [[nodiscard]] bool isSwamped() const { return m_otherLines > mostOtherLines; }

    /// Whether a balance ever falls below zero, for example, may be the same in most orders.
    void lookForRareChange()
    {
        for (int number = 0; number < commonTieBreaks && m_reruns.turns == mostTurns && !m_reruns.changesLines;
             ++number) {
            const ReorderedOutput output = m_reruns.runWith(commonTieBreak(number));
            if (sortedLines(linesOf(output.results)) != m_plainLines)
                keep(output);
        }
    }

    void keep(const ReorderedOutput &output)
    {
        if (output.results.empty())
            return;
        const QByteArrayList lines = sortedLines(linesOf(output.results));
        m_reruns.changesLines |= lines != m_plainLines;
        m_otherLines += std::ranges::count_if(lines, [&](const QByteArray &line) {
            return !std::binary_search(m_plainLines.begin(), m_plainLines.end(), line);
        });
        m_reruns.changesContent =
            m_reruns.changesContent || (m_reruns.changesLines && contentOf(lines) != m_plainContent);
        for (size_t index = 0; index < m_reruns.plain.size(); ++index) {
            std::vector<JobOutput> &variants = m_results[index].outputs.variants;
            if (output.results[index] != m_reruns.plain[index] &&
                std::ranges::count(variants, output.results[index]) == 0)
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
        for (; turn < m_reruns.turns && turn < lastNews + turnsWithoutNews && std::ssize(seen) <= mostSeen; ++turn) {
            if (!acceptable(outputs.emplace_back(m_reruns.runWith(turn == 0 ? descending() : shuffled(turn)))))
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
        const auto isPlain = [&](const Arranger &arrange) {
            return m_reruns.runWith(arrange).results == m_reruns.plain;
        };
        m_reruns.reordering.jobsWithFreeGroups = jobs;
        if (std::ranges::all_of(std::array{descending(), shuffled(1), shuffled(2)}, isPlain)) {
            m_reruns.reordering.jobsWithFreeGroups.clear();
            return;
        }
        std::optional<GroupOrder> probed;
        const bool areAllSeen = shuffle([&](const ReorderedOutput &moved) {
            const auto isSameRanking = [](const JobOutput &a, const JobOutput &b) {
                return haveSameScores(a.lines(), b.lines());
            };
            if (!probed && !std::ranges::equal(m_reruns.plain, moved.results, isSameRanking))
                probed = groupOrderOf(m_reruns.runner, m_reruns.solution, m_reruns.reordering);
            return probed.value_or(GroupOrder::IsFree) == GroupOrder::IsFree;
        });
        if (probed.value_or(GroupOrder::IsFree) == GroupOrder::IsFree) {
            const auto anyOutput = [](const ReorderedOutput &) { return true; };
            m_reruns.isThorough = m_reruns.areAllSeen = splitGroupsIfHarmless() ? shuffle(anyOutput) : areAllSeen;
            return;
        }
        m_reruns.reordering.jobsWithFreeGroups.clear();
        if (probed == GroupOrder::IsUnclear)
            m_reruns.unclearJobs = jobs;
    }

    /// A reducer that only collects its rows does not care which group brought them. Returns whether any were split.
    bool splitGroupsIfHarmless()
    {
        const std::array whole = {m_reruns.runWith(turnedBy(0)), m_reruns.runWith(descending())};
        m_reruns.reordering.splitsFreeGroups = true;
        const std::array split = {m_reruns.runWith(turnedBy(0)), m_reruns.runWith(descending())};
        m_reruns.reordering.splitsFreeGroups =
            !std::ranges::equal(whole[0].logs, split[0].logs, {}, &TieLog::mostGroups, &TieLog::mostGroups) &&
            std::ranges::equal(whole, split, {}, &ReorderedOutput::results, &ReorderedOutput::results);
        return m_reruns.reordering.splitsFreeGroups;
    }

    void skipCombinersIfHarmless()
    {
        const QByteArrayList combined = contentOf(linesOf(m_reruns.runWith(turnedBy(0)).results));
        m_reruns.reordering.skipsCombiners = true;
        m_reruns.reordering.skipsCombiners = contentOf(linesOf(m_reruns.runWith(turnedBy(0)).results)) == combined;
    }

    TieReruns m_reruns;
    const QByteArrayList m_plainLines;
    const QByteArrayList m_plainContent;
    std::vector<SurveyedResult> m_results;
    /// How many lines of the kept outputs the plain one lacks.
    qsizetype m_otherLines = 0;
};

} // namespace

std::vector<SurveyedResult> surveyTies(const SolutionRunner &runner, const Job &solution,
                                       const std::vector<JobOutput> &plain)
{
    return TieSurvey(runner, solution, plain).make();
}

} // namespace shufflescope::marking
