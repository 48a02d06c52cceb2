// Whether one reducer gets most of the records. That is no mistake, and with a few keys it happens by chance, so it
// takes a clear lead and more than a handful of records.

#include "core/findings/checks.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"

#include <numeric>

namespace shufflescope::checks {
namespace {

constexpr qint64 fewestSkewedRecords = 20;
/// How many times the mean of the other reducers the busiest must get.
constexpr qint64 skewFactor = 4;

struct GroupSize {
    std::string key;
    qint64 records = 0;
};

GroupSize largestGroupOf(const CheckedRun &run, const ReducerInputs &inputs, int reducer)
{
    GroupSize largest;
    for (CallCursor calls(run, inputs, reducer); calls.advance();) {
        GroupSize group{std::string(calls.group().current().key)};
        for (; calls.group().hasNext(); calls.group().next())
            ++group.records;
        if (group.records > largest.records)
            largest = std::move(group);
    }
    return largest;
}

std::optional<Finding> skewOf(CheckedRun &run)
{
    const ReducerInputs &inputs = run.combined();
    std::vector<qint64> counts(inputs.reducerCount());
    for (int reducer = 0; reducer < inputs.reducerCount(); ++reducer) {
        const auto stream = inputs.read(reducer);
        for (RecordCursor records(*stream); records.advance();)
            ++counts[reducer];
    }
    const int busiest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    const qint64 most = counts[busiest];
    const qint64 others = std::accumulate(counts.begin(), counts.end(), qint64{0}) - most;
    if (most < fewestSkewedRecords || most <= others || most * (inputs.reducerCount() - 1) < skewFactor * others)
        return std::nullopt;

    const GroupSize largest = largestGroupOf(run, inputs, busiest);
    const bool isOneKey = 2 * largest.records > most;
    const Message evidence =
        isOneKey ? Message("Findings", "ReduceTask %1 gets %2 of the %3 records. The group of the key %4 alone has %5.")
                 : Message("Findings", "ReduceTask %1 gets %2 of the %3 records, though its largest group, that of the "
                                       "key %4, has only %5.");
    Finding note = {
        .kind = Finding::Kind::Skew,
        .evidence =
            evidence.arg(busiest).arg(most).arg(most + others).arg(run.keyText(largest.key)).arg(largest.records),
        .consequence = Message("Findings", "This does not change the result. But a job ends only with its slowest "
                                           "task, so on large data all would wait for this one."),
        .mend = isOneKey ? Message("Findings", "More reducers do not help, since a group is never divided. If reduce "
                                               "can work on parts, as a sum can, use a combiner. Or salt the key: add "
                                               "a small number to it, and join the parts in a second job.")
                         : Message("Findings", "If the files need not be divided in this way, choose a partitioner "
                                               "that spreads the keys more evenly."),
        .records = run.citeKeys({largest.key}),
        .place = isOneKey ? CodePlace::Map : CodePlace::Partition};
    if (!note.records.empty() && areTraced(note.records))
        note.step = lastReadOf(*run.trace, largest.key);
    return note;
}

} // namespace

void checkSkew(CheckedRun &run, Findings &findings)
{
    // A mistake in the keys or the partitioner may be the cause, and comes first.
    if (run.reducers() < 2 || !findings.list.empty())
        return;
    javaFailureOf([&] {
        if (std::optional<Finding> note = skewOf(run))
            findings.advice.push_back(std::move(*note));
    });
}

} // namespace shufflescope::checks
