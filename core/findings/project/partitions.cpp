// Mistakes of a project's partitioner, and of the hash that Hadoop's own partitioner takes.

#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/findings/project/reachable_partitions.h"
#include "core/findings/steps.h"
#include "core/project/own_classes.h"
#include "core/record/field_text.h"

namespace shufflescope::checks {
namespace {

QString keyOf(const CitedRecord &cited)
{
    return tupleText(cited.record.keyFields);
}

std::optional<int> stepPlacing(const CopiedRun &run, const std::vector<CitedRecord> &records)
{
    const auto places = [&](const Step &step) {
        return step.kind() == StepKind::Place && step.record() == records.back().traced;
    };
    return areTraced(records) ? firstStepWhere(*run.trace, places) : std::nullopt;
}

/// The first record that gets another partition when all is done again in a task of its own.
std::vector<CitedRecord> placedOtherwiseInAnotherTask(const EndedJob &job, const CopiedRun &run)
{
    // Two tasks may agree by chance on an enum's few constants, so the first records are tried in more.
    constexpr std::uint32_t tasks = 12;
    constexpr int recordsForAll = 50;
    JobProbe first(job.start.job(), {.freshSeed = 1});
    for (std::uint32_t seed = 2; seed <= tasks; ++seed) {
        JobProbe other(job.start.job(), {.freshSeed = seed});
        qint64 number = 0;
        bool differs = false;
        std::vector<CitedRecord> cited = run.cite(1, [&](const Emitted &emitted) {
            differs =
                first.partitionOf(emitted.record, run.reducers()) != other.partitionOf(emitted.record, run.reducers());
            return differs || (seed > 2 && ++number > recordsForAll);
        });
        if (differs)
            return cited;
    }
    return {};
}

/// Two records with the same key that went to different reducers in the run itself.
std::vector<CitedRecord> partedCopies(const CopiedRun &run, Bytes key)
{
    int last = -1;
    std::vector<CitedRecord> cited = run.cite(2, [&](const Emitted &emitted) {
        return emitted.record.key == key &&
               std::exchange(last, emitted.placement.partition) != emitted.placement.partition;
    });
    return cited.size() == 2 ? cited : std::vector<CitedRecord>();
}

/// How many reducers the partitioner needs on any input, if its code shows that, and else on this one.
qint64 reducersNeeded(const EndedJob &job, int greatestSeen)
{
    constexpr int manyReducers = 64;
    java::Class *type = ownClassNamed(job.program, job.classOf(Role::Partitioner).name);
    const auto reach = type ? reachablePartitions(job.program, type, manyReducers) : std::nullopt;
    const qint64 greatest = reach && !reach->partitions.empty() ? *reach->partitions.rbegin() : 0;
    return std::max<qint64>(greatestSeen, greatest < manyReducers / 2 ? greatest : 0) + 1;
}

} // namespace

std::optional<Finding> findUnsteadyHash(const EndedJob &job, const CopiedRun &run)
{
    const QString keyClass = job.classOf(Role::MapOutputKey).name;
    if (run.reducers() < 2 || (run.outline().partitioner.source.isEmpty() && !isOwnClass(job.program, keyClass)))
        return std::nullopt;
    std::vector<CitedRecord> records;
    // A partitioner that needs the driver's static fields cannot be tried without them.
    if (javaFailureOf([&] { records = placedOtherwiseInAnotherTask(job, run); }) || records.empty())
        return std::nullopt;

    constexpr int tries = 32;
    const TracedRecord example = records.front().record;
    const auto place = [&] { return run.probe().partitionOf({example.key, example.value}, run.reducers()); };
    const int partition = place();
    const std::uint32_t hashes = run.probe().identityHashes();
    bool variesByObject = false;
    for (int turn = 0; turn < tries; ++turn)
        variesByObject |= place() != partition;
    // It deals the records out by chance, on purpose.
    if (variesByObject && run.probe().identityHashes() == hashes)
        return std::nullopt;

    Message evidence =
        variesByObject
            ? Message(
                  "Findings",
                  "Each new object of the key %1 gets a ReduceTask by chance, since its hashCode is that of Object.")
            : Message("Findings", "The key %1 gets another ReduceTask in another task, since its hash is not the same "
                                  "in every JVM. An enum's hash is one example.");
    if (const std::vector<CitedRecord> parted = partedCopies(run, example.key); !parted.empty()) {
        records = parted;
        evidence = Message("Findings", "%1 Here it went to ReduceTask %2 and ReduceTask %3.")
                       .arg(evidence.arg(keyOf(records[0])))
                       .arg(records[0].record.partition())
                       .arg(records[1].record.partition());
    }
    const bool isKeysFault = variesByObject || run.outline().partitioner.source.isEmpty();
    return Finding{
        .kind = Finding::Kind::NoHashCode,
        .evidence = evidence.arg(keyOf(records[0])),
        .consequence =
            Message("Findings",
                    "Equal keys can then reach different ReduceTasks, and each writes a result for a part of them."),
        .mend = variesByObject ? Message("Findings", "Give %1 a method public int hashCode() that is made from the "
                                                     "fields that compareTo reads, as with Objects.hash(a, b).")
                                     .arg(simpleNameOf(keyClass))
                               : Message("Findings", "In place of an enum itself, hash its name() or its ordinal()."),
        .records = records,
        .step = stepPlacing(run, records),
        .place = CodePlace::Partition,
        .source = isKeysFault ? job.placeOf(Role::MapOutputKey, u"hashCode"_s)
                              : job.placeOf(Role::Partitioner, u"getPartition"_s),
        .candidateFixes =
            variesByObject ? fixes::hashGroupFields(job, run) : fixes::hashEnumsByName(job.program, keyClass)};
}

std::optional<Finding> explainIllegalPartition(const EndedJob &job)
{
    const Error &failure = *job.result.failure;
    if (!failure.javaException.contains(u"Illegal partition"))
        return std::nullopt;
    // With one reducer the partitioner is not asked, so the maps get through all of the input.
    const CopiedRun run(job.start, nullptr, job.cancellation, {.reducers = 1});
    const int reducers = run.reducers();
    int least = std::numeric_limits<int>::max();
    int greatest = std::numeric_limits<int>::min();
    std::optional<int> illegal;
    std::vector<CitedRecord> records;
    javaFailureOf([&] {
        records = run.cite(1, [&](const Emitted &emitted) {
            const int partition = run.probe().partitionOf(emitted.record, reducers);
            illegal = partition < 0 || partition >= reducers ? std::optional(partition) : std::nullopt;
            return illegal.has_value();
        });
        run.forEachEmitted([&](const Emitted &emitted) {
            const int partition = run.probe().partitionOf(emitted.record, reducers);
            least = std::min(least, partition);
            greatest = std::max(greatest, partition);
            return true;
        });
    });
    if (!illegal || records.empty())
        return std::nullopt;
    records.front().record.placement = {-1};
    Finding finding = {
        .kind = Finding::Kind::IllegalPartition,
        .evidence =
            Message("Findings",
                    "For the key %1, getPartition returns %2, but the job's ReduceTasks have the numbers 0 to %3.")
                .arg(keyOf(records.front()))
                .arg(*illegal)
                .arg(reducers - 1),
        .records = records,
        .place = CodePlace::Partition,
        .source = job.placeOf(Role::Partitioner, u"getPartition"_s)};
    if (*illegal < 0) {
        finding.consequence = Message("Findings", "A hash can be negative, and in Java its remainder is then negative "
                                                  "too. The job fails at the first such key.");
        finding.mend =
            Message("Findings", "Drop the sign first: (key.hashCode() & Integer.MAX_VALUE) % numPartitions.");
        finding.candidateFixes = fixes::dropSignOfHash(job);
    } else if (least > 0 && greatest == reducers) {
        finding.consequence = Message("Findings", "The partitioner counts from 1: it gives no record the number 0. "
                                                  "Hadoop counts from 0, so the job fails.");
        finding.mend = Message("Findings", "Return one less for every key.");
    } else {
        finding.consequence = Message("Findings", "There are too few reducers: on this input the partitioner returns "
                                                  "numbers up to %1. So the job fails.")
                                  .arg(greatest);
        const qint64 needed = reducersNeeded(job, greatest);
        finding.mend = Message("Findings", "Call job.setNumReduceTasks(%1) in the driver, or let getPartition return "
                                           "only numbers below its third argument.")
                           .arg(needed);
        finding.candidateFixes = fixes::setReducerCount(job, needed);
    }
    return explaining(failure, finding);
}

std::optional<Finding> findUnusedPartitioner(const EndedJob &job, const CopiedRun &run)
{
    const CodePart &partitioner = run.outline().partitioner;
    if (run.reducers() != 1 || job.result.job.reducers != 1 || partitioner.source.isEmpty())
        return std::nullopt;
    int greatest = 0;
    std::vector<CitedRecord> records;
    javaFailureOf([&] {
        records = run.cite(1, [&](const Emitted &emitted) { return run.probe().partitionOf(emitted.record, 1) > 0; });
        run.forEachEmitted([&](const Emitted &emitted) {
            greatest = std::max(greatest, run.probe().partitionOf(emitted.record, 1));
            return !records.empty();
        });
    });
    // A secondary sort needs its partitioner as soon as it has more reducers, and is right to keep it.
    if (records.empty() && run.outline().group.exists())
        return std::nullopt;
    Finding finding = {
        .kind = Finding::Kind::PartitionerUnused,
        .evidence = Message("Findings", "The job has the partitioner %1, but only one reducer.").arg(partitioner.name),
        .consequence = Message(
            "Findings", "With one reducer Hadoop does not call the partitioner, and writes all records to one file."),
        .mend = Message("Findings", "Call job.setNumReduceTasks with the number of files that you want."),
        .records = records,
        .step = stepPlacing(run, records),
        .place = CodePlace::Partition,
        .source = job.choiceOf(Role::Partitioner)};
    if (!records.empty()) {
        finding.evidence =
            Message("Findings", "The job has only one ReduceTask, though %1 would send the key %2 to another.")
                .arg(partitioner.name)
                .arg(keyOf(records.front()));
        const qint64 needed = reducersNeeded(job, greatest);
        finding.mend =
            Message("Findings", "Call job.setNumReduceTasks with the number of partitions, which is at least %1.")
                .arg(needed);
        finding.candidateFixes = fixes::setReducerCount(job, needed);
    }
    return finding;
}

std::optional<Finding> findIdleReducers(const EndedJob &job, const CopiedRun &run)
{
    constexpr qsizetype mostNamed = 12;
    java::Class *type = ownClassNamed(job.program, job.classOf(Role::Partitioner).name);
    const auto reach =
        type && run.reducers() > 1 ? reachablePartitions(job.program, type, run.reducers()) : std::nullopt;
    if (!reach)
        return std::nullopt;
    QStringList idle;
    for (int reducer = 0; reducer < run.reducers(); ++reducer) {
        if (!reach->partitions.contains(reducer))
            idle += QString::number(reducer);
    }
    if (idle.isEmpty())
        return std::nullopt;
    if (idle.size() > mostNamed)
        idle = idle.first(mostNamed) << u"…"_s;
    std::set<int> seen;
    const std::vector<CitedRecord> records =
        run.cite(3, [&](const Emitted &emitted) { return seen.insert(emitted.placement.partition).second; });
    return Finding{
        .kind = Finding::Kind::IdleReducers,
        .evidence =
            Message("Findings", "The job has %1 reducers, but whatever the key, %2 never returns these numbers: %3.")
                .arg(run.reducers())
                .arg(run.outline().partitioner.name)
                .arg(idle.join(u", ")),
        .consequence = Message("Findings", "Those ReduceTasks write empty files, and the others do all the work."),
        .mend = reach->masks ? Message("Findings", "% binds more tightly than &, so the mask needs brackets: "
                                                   "(key.hashCode() & Integer.MAX_VALUE) % numPartitions.")
                             : Message("Findings", "Ask for as many reducers as there are partitions, and number the "
                                                   "partitions from 0."),
        .records = records,
        .step = stepPlacing(run, records),
        .place = CodePlace::Partition,
        .source = job.placeOf(Role::Partitioner, u"getPartition"_s),
        .candidateFixes = reach->masks ? fixes::bracketMask(job) : fixes::Candidates()};
}

} // namespace shufflescope::checks
