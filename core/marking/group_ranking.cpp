#include "core/marking/group_ranking.h"

#include "core/base/literals.h"

#include <QRegularExpression>

#include <numeric>

namespace shufflescope::marking {
namespace {

std::vector<QStringList> numbersOf(const QByteArrayList &lines)
{
    static const QRegularExpression number(uR"((?<![A-Za-z\d_.])\d+(\.\d+)?)"_s);
    std::vector<QStringList> numbers;
    for (const QByteArray &line : lines) {
        numbers.emplace_back();
        for (auto matches = number.globalMatch(QString::fromUtf8(line)); matches.hasNext();)
            numbers.back().prepend(matches.next().captured());
    }
    return numbers;
}

/// Asks what the solution writes if its reducers get only some groups, in some order.
class GroupProbe {
public:
    using Groups = QList<int>;

    GroupProbe(const SolutionRunner &runner, const Job &solution, const Reordering &moving)
        : m_runner(runner), m_solution(solution), m_moving(moving)
    {
        const std::vector<TieLog> logs = runner.run(solution, moving).logs;
        for (const int job : moving.jobsWithFreeGroups) {
            if (job < std::ssize(logs))
                m_all.resize(std::max<qsizetype>(m_all.size(), logs[job].mostGroups));
        }
        std::iota(m_all.begin(), m_all.end(), 0);
    }

    /// A dozen, spread over all.
    [[nodiscard]] Groups samples() const
    {
        const qsizetype count = std::min<qsizetype>(m_all.size(), 12);
        Groups groups;
        for (qsizetype index = 0; index < count; ++index)
            groups += m_all[index * m_all.size() / count];
        return groups;
    }

    /// The group is written when it has few rivals, but among all it is not, whether it comes first or last.
    [[nodiscard]] bool isOutranked(int group) const
    {
        const Groups others = allBut({group});
        const Output without = outputWith(others);
        if (!without || outputWith(Groups{group} + others) != without || outputWith(others + Groups{group}) != without)
            return false;
        // A top 3 may fail with fewer than three rows.
        const qsizetype rivals = std::max<qsizetype>(without->size() - 1, 0);
        return std::ranges::any_of(QList<Groups>{{}, others.mid(0, rivals)}, [&](const Groups &few) {
            const Output with = outputWith(few + Groups{group});
            return with && with != outputWith(few);
        });
    }

    /// Both change the output, but not by which of them comes first.
    [[nodiscard]] bool commute(int a, int b) const
    {
        const Groups others = allBut({a, b});
        const Output first = outputWith(Groups{a, b} + others);
        const Output last = outputWith(others + Groups{a, b});
        const auto isMissedWith = [&](int other) {
            return first != outputWith(Groups{other} + others) || last != outputWith(others + Groups{other});
        };
        return first && first == outputWith(Groups{b, a} + others) && last == outputWith(others + Groups{b, a}) &&
               isMissedWith(a) && isMissedWith(b);
    }

    /// With the groups backwards the same text is written, in other places.
    [[nodiscard]] bool keepsAllRows() const
    {
        const auto bytesOf = [&](const Groups &groups) {
            QByteArray bytes = outputWith(groups).value_or(QByteArrayList()).join();
            std::sort(bytes.begin(), bytes.end());
            return bytes;
        };
        return bytesOf(m_all) == bytesOf(Groups(m_all.rbegin(), m_all.rend()));
    }

private:
    /// None if the solution fails.
    using Output = std::optional<QByteArrayList>;

    [[nodiscard]] Groups allBut(const Groups &left) const
    {
        Groups groups = m_all;
        groups.removeIf([&](int group) { return left.contains(group); });
        return groups;
    }

    [[nodiscard]] Output outputWith(const Groups &groups) const
    {
        Reordering chosen = m_moving;
        chosen.arrange = [&](const Tie &tie) {
            if (tie.kind != Tie::Kind::OfGroups)
                return tie.ascending;
            Arrangement order(groups.begin(), groups.end());
            std::erase_if(order, [&](int group) { return group >= tie.items.size(); });
            return order;
        };
        const std::vector<JobOutput> results = m_runner.run(m_solution, chosen).results;
        return results.empty() ? Output() : linesOf(results);
    }

    const SolutionRunner &m_runner;
    const Job &m_solution;
    const Reordering &m_moving;
    Groups m_all;
};

} // namespace

bool haveSameScores(const QByteArrayList &lines, const QByteArrayList &others)
{
    if (lines == others || lines.size() != others.size())
        return lines == others;
    const std::vector<QStringList> own = numbersOf(lines);
    const std::vector<QStringList> theirs = numbersOf(others);
    for (qsizetype fromEnd = 0; fromEnd < own.front().size(); ++fromEnd) {
        bool isSame = true;
        bool countsLines = true;
        bool changes = false;
        for (size_t line = 0; line < own.size(); ++line) {
            const QString number = own[line].value(fromEnd);
            isSame &= !number.isEmpty() && number == theirs[line].value(fromEnd);
            countsLines &= number == QString::number(line + 1);
            changes |= number != own.front()[fromEnd];
        }
        if (isSame && !countsLines && (changes || fromEnd == 0))
            return true;
    }
    return false;
}

GroupOrder groupOrderOf(const SolutionRunner &runner, const Job &solution, const Reordering &moving)
{
    const GroupProbe probe(runner, solution, moving);
    const GroupProbe::Groups samples = probe.samples();
    if (std::ranges::any_of(samples, [&](int group) { return probe.isOutranked(group); }))
        return GroupOrder::IsFree;
    if (std::adjacent_find(samples.begin(), samples.end(), [&](int a, int b) { return probe.commute(a, b); }) ==
        samples.end())
        return GroupOrder::Counts;
    return probe.keepsAllRows() ? GroupOrder::IsFree : GroupOrder::IsUnclear;
}

} // namespace shufflescope::marking
