// Whether a job writes the same without its combiner. What each reducer gets is stored both ways, and reduce is called
// on the two streams side by side, group by group.

#include "core/findings/checks.h"
#include "core/findings/innocent_differences.h"
#include "core/findings/steps.h"

#include <algorithm>
#include <array>

namespace shufflescope::checks {
namespace {

struct Difference {
    int reducer = 0;
    /// The key of the group, in the run without the combiner if it has that group. None for what the reducer writes
    /// after its last call.
    std::optional<std::string> key;
    Message with;
    Message without;
    /// Set in place of those two if reduce fails without the combiner.
    std::optional<Error> failure = {};
};

std::optional<Difference> firstDifference(const CheckedRun &run, const ReducerInputs &combined,
                                          const ReducerInputs &uncombined, int reducer)
{
    const auto sort = run.newOrder(CodePlace::Sort);
    const auto group = run.newOrder(CodePlace::Group);
    const CallOutput nothing;
    const std::array replays = {run.replay(combined, reducer, {}), run.replay(uncombined, reducer, {})};
    ReduceReplay &with = *replays[0];
    ReduceReplay &without = *replays[1];
    std::optional<InnocentDifferences> innocent;
    bool hasWith = with.advance();
    while (without.advance()) {
        // Calls are paired by group, since a combiner may drop a group that reduce would write nothing for.
        const auto isSameGroup = [&] { return group->compare(with.key(), without.key()) == 0; };
        const auto isAhead = [&] { return sort->compare(with.key(), without.key()) > 0; };
        while (hasWith && with.output().isEmpty() && !isSameGroup() && !isAhead())
            hasWith = with.advance();
        if (with.failure())
            return std::nullopt;
        const bool isPaired = hasWith && (isSameGroup() || with.output().isIdenticalTo(without.output()) || !isAhead());
        const CallOutput &output = isPaired ? with.output() : nothing;
        if (!output.isIdenticalTo(without.output())) {
            if (!innocent)
                innocent.emplace(run, uncombined, reducer);
            if (!innocent->explain(without, output))
                return Difference{reducer, without.key(), output.quoted(), without.output().quoted()};
        }
        if (isPaired)
            hasWith = with.advance();
    }
    if (without.failure())
        return Difference{
            reducer, without.key().empty() ? std::nullopt : std::optional(without.key()), {}, {}, without.failure()};
    for (; hasWith; hasWith = with.advance()) {
        if (!with.output().isEmpty())
            return Difference{reducer, with.key(), with.output().quoted(), nothing.quoted()};
    }
    if (with.failure() || with.closingOutput().isIdenticalTo(without.closingOutput()) ||
        InnocentDifferences(run, uncombined, reducer).explainClosing(without, with.output()))
        return std::nullopt;
    return Difference{reducer, std::nullopt, with.output().quoted(), without.output().quoted()};
}

/// The first call of the combiner on this key's group, best one with several records.
std::optional<int> combiningStep(const CheckedRun &run, Bytes key)
{
    const Trace &trace = *run.trace;
    const auto group = run.newOrder(CodePlace::Group);
    for (const size_t leastRecords : {2U, 1U}) {
        const auto found = firstStepWhere(trace, [&](const Step &step) {
            if (step.kind() != StepKind::SpillCombine)
                return false;
            const std::vector<RecordId> &records = trace.calls[step.call()].records;
            return records.size() >= leastRecords && group->compare(trace.records[records.front()].key, key) == 0;
        });
        if (found)
            return found;
    }
    return std::nullopt;
}

/// Whether the combiner, given a reducer's records, emits a key other than the one that it was given.
bool changesKeys(const CheckedRun &run, const ReducerInputs &uncombined, int reducer)
{
    struct KeyWatch final : RecordSink {
        void emitRecord(RecordView record) override
        {
            isChanged = isChanged || (given && sort->compare(*given, record.key) != 0);
        }

        std::shared_ptr<const KeyOrder> sort;
        std::optional<std::string> given;
        bool isChanged = false;
    };
    KeyWatch watch;
    watch.sort = run.newOrder(CodePlace::Sort);
    const auto stream = uncombined.read(reducer);
    Groups groups(*stream, *watch.sort);
    WatchedGroups watched(groups, [&](const GroupReader &group, qint64) {
        watch.given = group.current().key;
        return nullptr;
    });
    javaFailureOf([&] { run.combine(watched, watch); });
    return watch.isChanged;
}

Finding findingWith(const Message &evidence)
{
    return {Finding::Kind::CombinerChangesResult,
            evidence,
            Message("Findings", "Hadoop may run a combiner never, once or many times, so the result depends on the "
                                "buffer and the splits."),
            Message("Findings", "Combine only what can be done in parts, such as a sum or a maximum. For a mean, carry "
                                "the sum and the count, and divide in reduce."),
            {},
            std::nullopt,
            CodePlace::Combine};
}

Finding findingWith(const Error &failure)
{
    return findingWith(Message("Findings", "Without the combiner, the job fails: %1").arg(failure.message));
}

/// Reports the first difference, if there is one.
bool compareRuns(CheckedRun &run, const ReducerInputs &combined, const Message &evidence, Findings &findings)
{
    const ReducerInputs &uncombined = *run.uncombined();
    for (int reducer = 0; reducer < uncombined.reducerCount(); ++reducer) {
        const auto difference = firstDifference(run, combined, uncombined, reducer);
        if (!difference)
            continue;
        const Message opening = difference->key ? evidence.arg(run.keyText(*difference->key))
                                                : Message("Findings", "After its last call, the reducer writes %1 "
                                                                      "without the combiner. With it, it writes %2.");
        Finding finding = difference->failure ? findingWith(*difference->failure)
                                              : findingWith(opening.arg(difference->without).arg(difference->with));
        if (changesKeys(run, uncombined, reducer)) {
            finding.mend = Message("Findings", "Emit the key that the combiner was given. Its output is not sorted or "
                                               "partitioned again.");
        }
        if (difference->key) {
            const CitedGroup group = run.citeGroup(*difference->key);
            finding.records = group.records;
            finding.step = group.isTraced ? combiningStep(run, *difference->key) : std::nullopt;
        } else if (!difference->failure) {
            finding.step = closingStepOf(run.trace.get());
        }
        findings.list.push_back(finding);
        return true;
    }
    return false;
}

/// A combiner that runs once on each group can hide its fault. If no map spilled twice, this is the job with a buffer
/// so small that the largest does so several times. Null otherwise, or if the job then fails.
std::unique_ptr<const ReducerInputs> combinedInSeveralSpills(CheckedRun &run)
{
    constexpr qint64 spills = 5;
    qint64 largest = 0;
    for (const MapSummary &map : run.combined().maps) {
        if (map.spillBytes.size() > 1)
            return nullptr;
        largest = std::max(largest, map.spillBytes.empty() ? 0 : map.spillBytes.front());
    }
    std::unique_ptr<const ReducerInputs> inputs;
    javaFailureOf([&] { inputs = run.shuffled(largest / spills + 64); });
    return inputs;
}

void compareWithUncombined(CheckedRun &run, Findings &findings)
{
    if (run.uncombined() == nullptr) {
        findings.list.push_back(findingWith(*run.sortFailure()));
        return;
    }
    const auto differs =
        Message("Findings", "For the key %1, reduce writes %2 without the combiner. With it, it writes %3.");
    if (compareRuns(run, run.combined(), differs, findings))
        return;
    if (const auto spilled = combinedInSeveralSpills(run)) {
        compareRuns(run, *spilled,
                    Message("Findings", "For the key %1, reduce writes %2 without the combiner. With it and several "
                                        "spills, it writes %3."),
                    findings);
    }
}

} // namespace

void checkCombiner(CheckedRun &run, Findings &findings)
{
    if (run.outline().combiner.source.isEmpty() &&
        (!run.outline().combiner.exists() || run.outline().reducer.source.isEmpty()))
        return;
    if (const auto failure = javaFailureOf([&] { compareWithUncombined(run, findings); })) {
        findings.notes.push_back(
            Message("Findings", "The combiner was not checked, since a comparator fails: %1").arg(failure->message));
    }
}

} // namespace shufflescope::checks
