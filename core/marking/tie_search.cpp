#include "core/marking/tie_search.h"

#include "core/marking/group_ranking.h"
#include "core/marking/map_choices.h"
#include "core/marking/order_seeker.h"

namespace shufflescope::marking {
namespace {

/// A run counts as a step for each of its records, and as so many more for its start.
constexpr qint64 stepsToStartRun = 1000;
constexpr qint64 stepsForSearch = 1'500'000;
/// Enough to find a rare order that the survey has missed among few.
constexpr int runsAfterFullSurvey = 200;
constexpr qint64 fewestRuns = 2 * ImpliedOrder::guessesFromLines;

class TieSearch {
public:
    using State = OrderSeeker::State;

    TieSearch(const SolutionRunner &runner, const Job &solution, size_t answer, const MatchRules &rules,
              const JobOutput &output)
        : m_runner(runner), m_solution(solution), m_answer(answer), m_rules(rules), m_output(output),
          m_student(output.lines()), m_implied(output.lines())
    {
    }

    /// What no order changes is not as it should be.
    [[nodiscard]] bool breaksWhatIsFixed(const TieEffects &effects) const
    {
        const QByteArrayList words = wordsOf(m_output.lines());
        return !m_student.contains(effects.fixedLines) ||
               !std::includes(words.begin(), words.end(), effects.fixedWords.begin(), effects.fixedWords.end()) ||
               effects.fixedCount.value_or(m_output.lineCount()) != m_output.lineCount() ||
               (effects.fixedContent && effects.fixedContent != contentOf(m_output.lines())) ||
               (effects.fixedScores && hasOneOrder(effects.seen.back()) &&
                !haveSameScores(*effects.fixedScores, m_output.lines()));
    }

    /// Takes its runs from `runsLeft`.
    State seek(const Reordering &reordering, std::optional<int> jobOfStretches, int &runsLeft)
    {
        m_reordering = reordering;
        m_jobOfStretches = jobOfStretches;
        m_mostRuns = runsLeft;
        m_seekers.clear();
        m_combinerHasTies = false;
        for (int run = 1;; ++run) {
            const ReorderedOutput output = runWith([&](const Tie &tie) {
                m_combinerHasTies |= tie.kind == Tie::Kind::InCombiner && !jobOfStretches;
                OrderSeeker *seeker = seekerOf(tie);
                return seeker ? seeker->propose(tie) : tie.ascending;
            });
            if (jobOfStretches)
                tellStretches(output);
            else
                tellWhole(output);
            // The guesses are all made even for a wrong output, so that its difference is a true one.
            const bool isLost = count(State::Impossible) > 0 && run >= ImpliedOrder::guessesFromLines;
            if (--runsLeft <= 0 || isLost || count(State::Seeking) == 0)
                break;
        }
        const ReorderedOutput best = runWith([&](const Tie &tie) {
            const OrderSeeker *seeker = seekerOf(tie);
            return seeker ? seeker->bestOrderOf(tie) : tie.ascending;
        });
        m_difference = differenceFrom(best);
        if (!m_difference)
            return State::Found;
        // With other spills a combiner has other ties, so having tried all of these proves nothing.
        if (count(State::Impossible) > 0 && !m_combinerHasTies)
            return State::Impossible;
        // Each stretch is right and no line is left over, so what is wrong is where they stand.
        return hasFoundEachStretch() && hasLinesOf(best) ? State::Impossible : State::GivenUp;
    }

    /// Even so the whole may be wrong, since a stretch may have taken lines that belong to another.
    [[nodiscard]] bool hasFoundEachStretch() const
    {
        return m_jobOfStretches && count(State::Found) == std::ssize(m_seekers);
    }

    /// From the solution in the best order of the last search.
    [[nodiscard]] const std::optional<Difference> &difference() const { return m_difference; }

private:
    /// Whether the student's lines must follow each other as the solution's do, through all the files.
    [[nodiscard]] bool hasOneOrder(const JobOutput &solution) const
    {
        const bool isOneFile = solution.files.size() == 1 && m_output.files.size() == 1;
        return m_rules.order == LineOrder::Total || (m_rules.order != LineOrder::Any && isOneFile);
    }

    ReorderedOutput runWith(const Arranger &arrange, bool inOneFile = false)
    {
        Reordering reordering = m_reordering;
        m_lastOrders.clear();
        reordering.arrange = [&](const Tie &tie) { return m_lastOrders[tie.id] = arrange(tie); };
        return m_runner.run(inOneFile ? withReducers(m_solution, 1) : m_solution, reordering);
    }

    OrderSeeker &seekerOf(int stretch) { return m_seekers.try_emplace(stretch, m_implied, m_mostRuns).first->second; }

    /// Null for a tie that changes nothing.
    OrderSeeker *seekerOf(const Tie &tie)
    {
        if (m_jobOfStretches && (tie.job != *m_jobOfStretches || tie.stretch == noStretch))
            return nullptr;
        return &seekerOf(m_jobOfStretches ? tie.stretch : noStretch);
    }

    [[nodiscard]] qsizetype count(State state) const
    {
        return std::ranges::count_if(m_seekers, [&](const auto &entry) { return entry.second.state() == state; });
    }

    void tellStretches(const ReorderedOutput &output)
    {
        auto stretches = output.stretchesOf(m_answer);
        for (const auto &entry : stretches.value_or(std::map<int, StretchLines>()))
            seekerOf(entry.first);
        for (auto &[stretch, seeker] : m_seekers) {
            if (seeker.state() != State::Seeking)
                continue;
            OrderSeeker::Outcome outcome;
            if (stretches) {
                const StretchLines &written = (*stretches)[stretch];
                outcome.agreement = m_student.agreementOf(written.lines, m_rules.order != LineOrder::Any);
                const qsizetype right = outcome.agreement.leadingLines;
                outcome.isRight = right == written.lines.size();
                outcome.readWhileRight = right > 0 ? written.recordsRead[right - 1] : 0;
                outcome.readWhenWrong = outcome.isRight ? 0 : written.recordsRead[right];
            }
            seeker.hear(outcome);
        }
    }

    void tellWhole(const ReorderedOutput &output)
    {
        OrderSeeker::Outcome outcome;
        if (m_answer < output.results.size()) {
            const JobOutput &result = output.results[m_answer];
            outcome.agreement = m_student.agreementOf(result.lines(), hasOneOrder(result));
            outcome.isRight = hasLinesOf(output) && !differenceFrom(output);
        }
        seekerOf(noStretch).hear(outcome);
    }

    [[nodiscard]] bool hasLinesOf(const ReorderedOutput &output) const
    {
        return m_answer < output.results.size() && output.results[m_answer].lineCount() == m_output.lineCount() &&
               m_student.contains(output.results[m_answer].lines());
    }

    /// `output` is that of the last run.
    [[nodiscard]] std::optional<Difference> differenceFrom(const ReorderedOutput &output)
    {
        if (m_answer >= output.results.size())
            return Difference{.rightLines = -1};
        const auto exactly = [&](const ReorderedOutput &run) {
            return TurnedOutputs{run.results[m_answer], {}, run.callsOf(m_answer)};
        };
        std::optional<TurnedOutputs> inOneFile;
        if (output.results[m_answer].reducers > 1) {
            // There the stretches have other numbers, so the ties are known by their ids.
            const std::map<quint64, Arrangement> orders = m_lastOrders;
            const auto asBefore = [&](const Tie &tie) {
                return orders.contains(tie.id) ? orders.at(tie.id) : m_implied.arrange(tie, 0);
            };
            if (const ReorderedOutput joined = runWith(asBefore, true); m_answer < joined.results.size())
                inOneFile = exactly(joined);
        }
        return Answer(exactly(output), inOneFile).differenceOf(m_output, m_rules);
    }

    const SolutionRunner &m_runner;
    const Job &m_solution;
    size_t m_answer;
    MatchRules m_rules;
    const JobOutput &m_output;
    StudentLines m_student;
    ImpliedOrder m_implied;

    Reordering m_reordering;
    /// If there is one, each of its stretches has a seeker. Otherwise `noStretch` has the only one.
    std::optional<int> m_jobOfStretches;
    std::map<int, OrderSeeker> m_seekers;
    std::map<quint64, Arrangement> m_lastOrders;
    int m_mostRuns = 0;
    bool m_combinerHasTies = false;
    std::optional<Difference> m_difference;
};

} // namespace

bool needsTieSearch(const KeyedData &data, size_t answer, const JobOutput &output,
                    const std::optional<Difference> &difference)
{
    const TieEffects &effects = data.tieEffects[answer];
    if (difference)
        return effects.changeLines || !effects.unclearJobs.empty() || data.mapsMayChoose;
    return effects.linkLines &&
           std::ranges::none_of(effects.seen, [&](const JobOutput &seen) { return seen.files == output.files; });
}

std::optional<Difference> searchTieOrders(const SolutionRunner &runner, const KeyedData &data, size_t answer,
                                          const MatchRules &rules, const JobOutput &output)
{
    using State = TieSearch::State;
    const TieEffects &effects = data.tieEffects[answer];
    const std::optional<Difference> surveyed = data.answers[answer].differenceOf(output, rules);
    const int allRuns = static_cast<int>(std::max(fewestRuns, stepsForSearch / (data.records + stepsToStartRun)));
    TieSearch search(runner, data.solution, answer, rules, output);

    std::optional<Difference> difference = surveyed;
    if (effects.changeLines) {
        const bool isHopeless = search.breaksWhatIsFixed(effects) ||
                                (!rules.freeReducers && output.reducers != effects.seen.back().reducers);
        const bool hasUnseenLine = surveyed && effects.areAllSeen;
        int runsLeft = isHopeless      ? ImpliedOrder::guessesFromLines
                       : hasUnseenLine ? std::min(allRuns, runsAfterFullSurvey)
                                       : allRuns;
        State state = State::GivenUp;
        if (effects.stayInStretch)
            state = search.seek(effects.reordering, effects.seen.back().job, runsLeft);
        if (state == State::GivenUp && runsLeft > 0 && (!effects.stayInStretch || search.hasFoundEachStretch()))
            state = search.seek(effects.reordering, std::nullopt, runsLeft);
        if (state == State::Found)
            return {};
        // The survey knows few orders and may blame a right line, but it best explains a repeated or misplaced one.
        if (!surveyed || (search.difference()->rightLines >= 0 && surveyed->rightLines < output.lineCount() - 1))
            difference = search.difference();
        if (state == State::GivenUp && !isHopeless && !hasUnseenLine) {
            return unsettled(*difference,
                             Message("Marking",
                                     "Check this one yourself. The order of ties changes what the solution "
                                     "writes, and there are too many orders to try. In the nearest one:\n%1"));
        }
    }
    if (!effects.unclearJobs.empty()) {
        Reordering moving = effects.reordering;
        moving.jobsWithFreeGroups = effects.unclearJobs;
        if (int runsLeft = allRuns; search.seek(moving, std::nullopt, runsLeft) == State::Found) {
            return unsettled(*difference,
                             Message("Marking", "Check this one yourself. The solution writes this if it gets its "
                                                "groups in another order, which is right only if their rows tie. In "
                                                "the solution's own order:\n%1"));
        }
    }
    if (data.mapsMayChoose && mayBeOtherChoiceOfMaps(runner, data, answer, rules, output)) {
        return unsettled(*difference,
                         Message("Marking", "Check this one yourself. The solution's map chooses rows by their order "
                                            "in its input. Other rows are right if they tie with those:\n%1"));
    }
    return difference;
}

} // namespace shufflescope::marking
