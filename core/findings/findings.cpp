#include "core/findings/findings.h"

#include "core/base/literals.h"
#include "core/findings/checks.h"
#include "core/trace/tracing.h"

namespace shufflescope {
namespace {

Findings examine(std::shared_ptr<const Trace> trace, bool isSample, const Cancellation &cancellation)
{
    Findings findings{{}, {}, std::move(trace)};
    const Job &job = findings.trace->job;
    const auto program = snippets::compile(job);
    const auto probe = probeKeys(job, findings.trace->splitPoints, cancellation);
    const checks::Inquiry inquiry{*findings.trace, isSample, *program, *probe, cancellation, findings};

    checks::checkOverloads(inquiry);
    checks::checkKeyStorage(inquiry);
    const checks::Classes ranks = checks::checkSortComparator(inquiry);
    const checks::Classes groups = job.group.isDefault() ? ranks : checks::checkGroupingComparator(inquiry);
    checks::checkGroupsMeet(inquiry, groups);
    checks::checkGroupsAreAdjacent(inquiry, groups, ranks);
    checks::checkCombiner(inquiry);
    checks::checkTextNumbers(inquiry, ranks);
    checks::checkSavedValue(inquiry);
    return findings;
}

} // namespace

QString idOf(Finding::Kind kind)
{
    switch (kind) {
    case Finding::Kind::InconsistentComparator:
        return u"inconsistent-comparator"_s;
    case Finding::Kind::GroupSplitAcrossReducers:
        return u"group-split-across-reducers"_s;
    case Finding::Kind::GroupNotAdjacent:
        return u"group-not-adjacent"_s;
    case Finding::Kind::CombinerChangesResult:
        return u"combiner-changes-result"_s;
    case Finding::Kind::MethodNeverCalled:
        return u"method-never-called"_s;
    case Finding::Kind::NumbersSortedAsText:
        return u"numbers-sorted-as-text"_s;
    case Finding::Kind::SavedValueOverwritten:
        return u"saved-value-overwritten"_s;
    case Finding::Kind::KeyNotStoredAsWritten:
        return u"key-not-stored-as-written"_s;
    }
    return {};
}

Message titleOf(Finding::Kind kind)
{
    switch (kind) {
    case Finding::Kind::InconsistentComparator:
        return Message("Findings", "A comparator contradicts itself");
    case Finding::Kind::GroupSplitAcrossReducers:
        return Message("Findings", "A group is split across reducers");
    case Finding::Kind::GroupNotAdjacent:
        return Message("Findings", "The sort parts a group");
    case Finding::Kind::CombinerChangesResult:
        return Message("Findings", "The combiner changes the result");
    case Finding::Kind::MethodNeverCalled:
        return Message("Findings", "A compare method is never called");
    case Finding::Kind::NumbersSortedAsText:
        return Message("Findings", "Numbers are sorted as text");
    case Finding::Kind::SavedValueOverwritten:
        return Message("Findings", "A saved value is overwritten");
    case Finding::Kind::KeyNotStoredAsWritten:
        return Message("Findings", "write and readFields damage the key");
    }
    return {};
}

Findings findingsOf(std::shared_ptr<const Trace> trace, const Cancellation &cancellation)
{
    return examine(std::move(trace), false, cancellation);
}

Findings findingsOfFirstRows(const Job &job, const Cancellation &cancellation)
{
    const auto trace = traceFirstRows(job, {.cancellation = cancellation});
    if (!trace)
        return {{}, {Message("Findings", "Nothing was checked, since even the first row gives too much.")}, nullptr};
    Findings findings = examine(trace, true, cancellation);
    findings.notes.insert(findings.notes.begin(),
                          Message("Findings", "The input is large, so only a sample was checked: rows 1 to %1.")
                              .arg(trace->lines.size()));
    return findings;
}

} // namespace shufflescope
