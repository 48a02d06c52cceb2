#include "core/marking/map_choices.h"

#include "core/marking/group_ranking.h"
#include "core/marking/implied_order.h"

#include <numeric>

namespace shufflescope::marking {
namespace {

enum class FirstRow { Stays, Moves };

/// Each row is an item, in the form of a Text.
Tie tieOfRows(const QStringList &rows)
{
    constexpr qsizetype longestShortText = 127;
    Tie tie{.kind = Tie::Kind::OfGroups, .ascending = Arrangement(rows.size())};
    std::iota(tie.ascending.begin(), tie.ascending.end(), 0);
    for (const QString &row : rows) {
        const QByteArray text = row.trimmed().toUtf8().left(longestShortText);
        tie.items += static_cast<char>(text.size()) + text;
    }
    return tie;
}

/// A later job of a chain reads its rows in the order of an earlier job's groups, so those are arranged too.
ReorderedOutput runWithRowsArranged(const SolutionRunner &runner, const KeyedData &data, const Arranger &arrange,
                                    FirstRow firstRow = FirstRow::Stays)
{
    const auto arranged = [&](const QStringList &rows) {
        QStringList all = rows.first(firstRow == FirstRow::Stays ? 1 : 0);
        if (const QStringList moving = rows.sliced(all.size()); !moving.isEmpty()) {
            for (const int row : arrange(tieOfRows(moving)))
                all += moving[row];
        }
        return all;
    };
    Job job = data.solution;
    job.project->files.clear();
    for (const GivenFile &file : withRowsChanged(data.files, {}, std::numeric_limits<qint64>::max(), arranged))
        job.project->files.push_back(file.source);

    Reordering reordering;
    reordering.arrange = [&](const Tie &tie) { return tie.kind == Tie::Kind::OfGroups ? arrange(tie) : tie.ascending; };
    reordering.jobsWithFreeGroups = data.feedingJobs;
    return runner.run(job, reordering);
}

} // namespace

bool mapsMayChooseRows(const SolutionRunner &runner, const KeyedData &data)
{
    const ReorderedOutput forwards = runWithRowsArranged(runner, data, turnedBy(0));
    if (std::ranges::any_of(forwards.logs, &TieLog::mapHoldsRecords))
        return true;
    const std::vector<JobOutput> backwards = runWithRowsArranged(runner, data, descending()).results;
    return !backwards.empty() && !std::ranges::equal(forwards.results, backwards, {}, &JobOutput::mapOutputRecords,
                                                     &JobOutput::mapOutputRecords);
}

bool mayBeOtherChoiceOfMaps(const SolutionRunner &runner, const KeyedData &data, size_t answer, const MatchRules &rules,
                            const JobOutput &output)
{
    const auto linesWith = [&](const Arranger &arrange, FirstRow firstRow) {
        const std::vector<JobOutput> results = runWithRowsArranged(runner, data, arrange, firstRow).results;
        return answer < results.size() ? results[answer].lines() : QByteArrayList();
    };
    const QByteArrayList own = linesWith(turnedBy(0), FirstRow::Stays);
    const QByteArrayList students = output.lines();
    const ImpliedOrder implied(students);
    std::vector<Arranger> orders = {descending(), shuffled(1), shuffled(2)};
    for (int guess = 0; guess < ImpliedOrder::guessesFromLines; ++guess)
        orders.emplace_back([&, guess](const Tie &tie) { return implied.arrange(tie, guess); });

    std::vector<QByteArrayList> others;
    for (const Arranger &arrange : orders) {
        for (const FirstRow firstRow : {FirstRow::Stays, FirstRow::Moves}) {
            const QByteArrayList lines = linesWith(arrange, firstRow);
            if (lines.size() != students.size() || std::ranges::equal(lines, own, differOnlyInLastDigits))
                continue;
            if (lines == students)
                return true;
            // The first row may be a header, and then another row is lost when it moves.
            if (firstRow == FirstRow::Stays || haveSameScores(own, lines))
                others.push_back(lines);
        }
    }
    // The rows of a packed file cannot be moved, so there it stays open whether their order matters.
    const auto isPacked = [](const GivenFile &file) { return file.job && ownNameOf(file).endsWith(u".gz"); };
    if (others.empty())
        return std::ranges::any_of(data.files, isPacked) && own.size() == students.size();
    const bool showsScores =
        std::ranges::all_of(others, [&](const QByteArrayList &lines) { return haveSameScores(own, lines); });
    const bool hasOwnOrder = rules.order == LineOrder::Any || output.files.size() > 1;
    return !showsScores || haveSameScores(own, students) ||
           (hasOwnOrder && haveSameScores(sortedLines(own), sortedLines(students)));
}

} // namespace shufflescope::marking
