#include "core/trace/comparison.h"

#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope {
namespace {

/// Matching equal lines takes a table of one part's length times the other's.
constexpr qsizetype mostTableCells = 25'000'000;

QStringList linesOf(const Trace &trace, int reducer)
{
    QStringList lines;
    if (!trace.failure && reducer < partCountOf(trace)) {
        for (const TracedOutputLine &line : partOf(trace, reducer).lines)
            lines += line.text;
    }
    return lines;
}

/// The pairs of a longest common subsequence.
std::vector<LinePair> equalLines(const QStringList &a, const QStringList &b)
{
    const qsizetype width = b.size() + 1;
    std::vector<quint16> table((a.size() + 1) * width);
    const auto longestFrom = [&](qsizetype i, qsizetype j) -> quint16 & { return table[i * width + j]; };
    for (qsizetype i = a.size() - 1; i >= 0; --i) {
        for (qsizetype j = b.size() - 1; j >= 0; --j) {
            longestFrom(i, j) = a[i] == b[j] ? static_cast<quint16>(longestFrom(i + 1, j + 1) + 1)
                                             : std::max(longestFrom(i + 1, j), longestFrom(i, j + 1));
        }
    }
    std::vector<LinePair> pairs;
    for (int i = 0, j = 0; i < a.size() && j < b.size();) {
        if (a[i] == b[j])
            pairs.push_back({i++, j++});
        else
            ++(longestFrom(i + 1, j) >= longestFrom(i, j + 1) ? i : j);
    }
    return pairs;
}

std::vector<LinePair> pairLines(const QStringList &a, const QStringList &b)
{
    std::vector<LinePair> pairs;
    int i = 0;
    int j = 0;
    const auto pairByPositionUpTo = [&](qsizetype endOfA, qsizetype endOfB) {
        while (i < endOfA || j < endOfB) {
            const int first = i < endOfA ? i++ : -1;
            const int second = j < endOfB ? j++ : -1;
            pairs.push_back({first, second, first < 0 || second < 0 || a[first] != b[second]});
        }
    };
    if (a.size() != b.size() && a.size() * b.size() <= mostTableCells) {
        for (const LinePair &equal : equalLines(a, b)) {
            pairByPositionUpTo(equal.first, equal.second);
            pairs.push_back({i++, j++});
        }
    }
    pairByPositionUpTo(a.size(), b.size());
    return pairs;
}

/// What a step does, in terms that mean the same in another run.
struct StepSummary {
    StepKind kind;
    std::array<int, 4> place;
    int outcome = 0;
    QList<QStringList> texts = {};

    bool operator==(const StepSummary &) const = default;
};

StepSummary stepSummaryAt(const Trace &trace, int index)
{
    const Step &step = trace.steps[index];
    const SlotPair pair = step.slotPair() ? *step.slotPair() : SlotPair();
    StepSummary summary{step.kind(), {step.map, step.reducer, pair.a, pair.b}};
    const int result = step.comparison() ? step.comparison()->verdict.result : 0;
    summary.outcome = summary.kind == StepKind::Place          ? trace.records[step.record()].partition()
                      : summary.kind == StepKind::GroupCompare ? int{result != 0}
                                                               : (result > 0) - (result < 0);
    std::vector<RecordId> records = {step.record(), step.other()};
    if (summary.kind == StepKind::SpillCombine || summary.kind == StepKind::MergeCombine)
        records = trace.calls[step.call()].emitted;
    for (const RecordId record : records) {
        if (record >= 0)
            summary.texts << trace.records[record].keyFields << trace.records[record].valueFields;
    }
    for (const TracedOutputLine *line : linesWrittenAt(trace, index))
        summary.texts << QStringList(line->text);
    if (summary.kind == StepKind::Failure)
        summary.texts << QStringList(trace.failure->javaException);
    return summary;
}

} // namespace

std::vector<std::vector<LinePair>> pairOutputs(const Trace &first, const Trace &second)
{
    std::vector<std::vector<LinePair>> parts;
    for (int reducer = 0; reducer < std::max(partCountOf(first), partCountOf(second)); ++reducer)
        parts.push_back(pairLines(linesOf(first, reducer), linesOf(second, reducer)));
    return parts;
}

std::optional<int> partingStep(const Trace &first, const Trace &second)
{
    // A trace's last step is of a kind that no other has, so the shorter run cannot end unnoticed.
    for (int step = 0; step <= std::min(first.lastStep(), second.lastStep()); ++step) {
        if (stepSummaryAt(first, step) != stepSummaryAt(second, step))
            return step;
    }
    return std::nullopt;
}

} // namespace shufflescope
