#include "core/marking/match_rules.h"

#include "core/job/validation.h"

namespace shufflescope::marking {
namespace {

/// What the solution's settings say of its task.
struct SolutionTraits {
    enum class Partitioner { Hash, Ranges, Own };

    bool groups = false;
    bool hasOwnSort = false;
    Partitioner partitioner = Partitioner::Hash;
    /// One of Hadoop's own classes, such as Text.
    bool hasPlainKey = true;
};

SolutionTraits traitsOf(const Job &job)
{
    using Partitioner = SolutionTraits::Partitioner;
    const PartitionSpec &partition = job.partition;
    return {!job.group.isDefault() && (!job.group.java.isEmpty() || job.group.by != job.sortRule()),
            !job.sort.java.isEmpty() || std::ranges::any_of(job.sort.by, &RuleTerm::descending),
            partition.autoSplitPoints || !partition.splitPoints.empty() ? Partitioner::Ranges
            : partition.java.isEmpty()                                  ? Partitioner::Hash
                                                                        : Partitioner::Own,
            job.key.fields.size() == 1};
}

SolutionTraits traitsOf(const SubmittedJob &job)
{
    using Role = ConfiguredClass::Role;
    SolutionTraits traits;
    for (const ConfiguredClass &part : job.classes) {
        traits.groups |= part.role == Role::GroupingComparator;
        traits.hasOwnSort |= part.role == Role::SortComparator;
        if (part.role == Role::MapOutputKey)
            traits.hasPlainKey = part.declaredAt.file.isEmpty();
        if (part.role == Role::Partitioner && !part.declaredAt.file.isEmpty())
            traits.partitioner = SolutionTraits::Partitioner::Own;
        else if (part.role == Role::Partitioner && part.name.endsWith(u"TotalOrderPartitioner"))
            traits.partitioner = SolutionTraits::Partitioner::Ranges;
    }
    return traits;
}

/// One that uses any further reducers only spreads the work. One that does not says which file a line belongs in.
bool partitionerFitsAnyNumber(const SolutionRunner &runner, const Job &solution, const JobOutput &own, size_t index)
{
    constexpr int further = 31;
    const RunOutput wider = runner.run(withReducers(solution, std::min(own.reducers + further, maxReducers)));
    return !wider.failure && index < wider.results.size() &&
           std::ranges::any_of(wider.results[index].files, [&](const ResultFile &file) {
               return !file.lines.isEmpty() && std::ranges::count(own.files, file) == 0;
           });
}

/// A count, a sum or a running total has a line for each record if the keys all differ, and so looks like a sort. But
/// it notices whether a second copy of a record is there, and whether that is in the same group. A sort does not do
/// both.
bool computesOverGroups(const SolutionRunner &runner, const Job &solution, const JobOutput &own, size_t index)
{
    const auto linesWith = [&](Reordering::Repeat repeat) {
        const std::vector<JobOutput> results =
            runner.run(solution, {.skipsCombiners = true, .repeat = repeat, .repeatingJob = own.job}).results;
        return index < results.size() ? results[index].lines() : QByteArrayList();
    };
    const QByteArrayList together = linesWith(Reordering::Repeat::InItsGroup);
    return together != linesWith(Reordering::Repeat::No) && together != linesWith(Reordering::Repeat::AsOwnGroups);
}

bool hasTies(const SolutionRunner &runner, const Job &solution, const JobOutput &own)
{
    const std::vector<TieLog> logs = runner.run(solution, Reordering()).logs;
    return own.job < std::ssize(logs) && logs[own.job].longestTie > 0;
}

} // namespace

MatchRules matchRulesFor(const SolutionRunner &runner, const AnswerKey &key, const RunOutput &first, size_t index,
                         bool joinsRecords)
{
    using Partitioner = SolutionTraits::Partitioner;
    const Job &solution = key.data.front().solution;
    const JobOutput &own = first.results[index];
    const SolutionTraits traits = solution.project ? traitsOf(first.program.jobs[own.job].job) : traitsOf(solution);
    const AssignmentSpec &assignment = key.assignment;
    MatchRules rules;
    rules.freeReducers = assignment.freeReducers ? *assignment.freeReducers
                                                 : own.reducers <= 1 || traits.partitioner != Partitioner::Own ||
                                                       partitionerFitsAnyNumber(runner, solution, own, index);

    const auto onlySorts = [&] {
        return !traits.groups && (traits.hasOwnSort || (!joinsRecords && !assignment.freeReducers.value_or(false) &&
                                                        !computesOverGroups(runner, solution, own, index)));
    };
    const auto isInTotalOrder = [&] {
        // With the number left out, the files are held against the order of one reducer.
        JobOutput joined = own;
        joined.reducers = -1;
        return !key.data.front().answers[index].differenceOf(joined, {true, LineOrder::Total});
    };
    const bool ranksAllGroups = !assignment.freeReducers.value_or(false) &&
                                key.data.front().tieEffects[index].reordering.jobsWithFreeGroups.contains(own.job);
    if (!assignment.orderCounts.value_or(own.reducers > 0))
        rules.order = LineOrder::Any;
    else if (own.reducers <= 1 ? own.reducers == 0 || ranksAllGroups || onlySorts()
                               : traits.partitioner == Partitioner::Ranges ||
                                     (traits.partitioner == Partitioner::Own && onlySorts() && isInTotalOrder()))
        rules.order = LineOrder::Total;
    else if (traits.groups)
        rules.order = LineOrder::WholeGroups;
    rules.mayOnlyGroup = rules.order == LineOrder::Total && own.reducers == 1 && !assignment.orderCounts &&
                         !ranksAllGroups && traits.hasPlainKey && !traits.hasOwnSort && hasTies(runner, solution, own);
    return rules;
}

} // namespace shufflescope::marking
