// Whether a job writes the same without its combiner. Two kinds of difference are innocent, since Hadoop promises
// neither: the rounding of floating-point sums, and whatever depends on the order of records that tie.

#include "core/base/literals.h"
#include "core/findings/checks.h"
#include "core/findings/replay.h"
#include "core/findings/steps.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"
#include "core/trace/tracing.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace shufflescope::checks {
namespace {

constexpr int tieOrdersTried = 8;

/// How far two printed fractions may lie apart by rounding alone.
struct Rounding {
    double share = 0;
    /// The largest number summed: a sum near 0 keeps the error of its terms.
    double scale = 0;
};

Rounding roundingOf(const Trace &trace, const std::vector<RecordId> &group)
{
    const Job &job = trace.job;
    bool hasFloat = (job.combineJava + job.reduceJava).contains(u"float", Qt::CaseInsensitive);
    double scale = 0;
    for (int field = 0; field < std::ssize(job.value.fields); ++field) {
        const ScalarType type = scalarTypeOf(job.value.fields[field].type);
        hasFloat = hasFloat || type == ScalarType::Float;
        if (type != ScalarType::Float && type != ScalarType::Double)
            continue;
        for (const RecordId record : group)
            scale = std::max(scale, std::abs(trace.records[record].valueFields[field].toDouble()));
    }
    const double epsilon = hasFloat ? std::numeric_limits<float>::epsilon() : std::numeric_limits<double>::epsilon();
    return {4 * epsilon * static_cast<double>(group.size()), scale};
}

bool isSameLine(const QString &a, const QString &b, const Rounding &rounding)
{
    static const QRegularExpression fraction(uR"(-?[0-9]+\.[0-9]+(E-?[0-9]+)?)"_s);
    if (a == b)
        return true;
    if (a.split(fraction) != b.split(fraction))
        return false;
    for (auto inA = fraction.globalMatch(a), inB = fraction.globalMatch(b); inA.hasNext();) {
        const double x = inA.next().captured().toDouble();
        const double y = inB.next().captured().toDouble();
        if (std::abs(x - y) > rounding.share * std::max({std::abs(x), std::abs(y), rounding.scale}))
            return false;
    }
    return true;
}

bool areSameLines(QStringList a, QStringList b, const Rounding &rounding)
{
    a.sort();
    b.sort();
    return std::ranges::equal(a, b, [&](const QString &x, const QString &y) { return isSameLine(x, y, rounding); });
}

/// What stays the same when values are joined into text in another order.
QString charactersOf(const QStringList &lines)
{
    QString text = lines.join(u'\n');
    std::sort(text.begin(), text.end());
    return text;
}

/// What a reducer writes when the records that tie in the sort come in other orders: reversed, then shuffled.
std::vector<LinesByCall> linesInOtherTieOrders(const Inquiry &inquiry, const Trace &trace, int reducer)
{
    Groups groups = groupsOf(trace, reducer);
    std::vector<std::span<RecordId>> ties;
    for (std::vector<RecordId> &group : groups) {
        for (auto begin = group.begin(); begin != group.end();) {
            const auto end = std::find_if(begin + 1, group.end(), [&](RecordId record) {
                return inquiry.probe.sort(trace.records[*begin].key, trace.records[record].key).result != 0;
            });
            ties.emplace_back(begin, end);
            begin = end;
        }
    }
    QRandomGenerator random(1);
    std::vector<LinesByCall> results;
    for (int order = 0; order < tieOrdersTried; ++order) {
        for (const std::span<RecordId> tie : ties) {
            if (order == 0)
                std::reverse(tie.begin(), tie.end());
            else
                std::shuffle(tie.begin(), tie.end(), random);
        }
        results.push_back(replayReduce(trace, groups, *inquiry.program.newMachine({}, inquiry.cancellation)));
    }
    return results;
}

struct Difference {
    int reducer = 0;
    QStringList with;
    QStringList without;
    /// The key of the group, in the run without the combiner if it has that group.
    std::string key;
};

std::optional<Difference> firstDifference(const Inquiry &inquiry, const Trace &combined, const Trace &plain,
                                          int reducer)
{
    const LinesByCall with = linesOf(combined, reducer);
    const LinesByCall without = linesOf(plain, reducer);
    const Groups groups = groupsOf(plain, reducer);
    if (std::ranges::equal(combined.reducers[reducer].lines, plain.reducers[reducer].lines, {}, &TracedOutputLine::text,
                           &TracedOutputLine::text))
        return std::nullopt;

    const std::vector<LinesByCall> others = linesInOtherTieOrders(inquiry, plain, reducer);
    const auto keyOfCall = [&](size_t call) -> const std::string & {
        return combined.records[combined.calls[combined.reducers[reducer].calls[call]].records.front()].key;
    };
    // Calls are paired by group, since a combiner may drop a group that reduce would write nothing for.
    size_t next = 0;
    for (size_t call = 0; call < groups.size(); ++call) {
        const std::string &key = plain.records[groups[call].front()].key;
        const bool isPaired = next < with.size() && (!without[call].isEmpty() || with.size() == without.size() ||
                                                     inquiry.probe.group(keyOfCall(next), key).result == 0);
        const QStringList lines = isPaired ? with[next++] : QStringList();
        const Rounding rounding = roundingOf(plain, groups[call]);
        if (areSameLines(lines, without[call], rounding))
            continue;
        const bool orderMatters = std::ranges::any_of(
            others, [&](const LinesByCall &other) { return !areSameLines(other[call], without[call], rounding); });
        const QString characters = charactersOf(without[call]);
        const bool onlyJoins = std::ranges::all_of(
            others, [&](const LinesByCall &other) { return charactersOf(other[call]) == characters; });
        if (!orderMatters || (onlyJoins && charactersOf(lines) != characters))
            return Difference{reducer, lines, without[call], key};
    }
    for (; next < with.size(); ++next) {
        if (!with[next].isEmpty())
            return Difference{reducer, with[next], {}, keyOfCall(next)};
    }
    return std::nullopt;
}

/// The first call of the combiner on this key's group, or else its first call at all.
int combiningStep(const Inquiry &inquiry, Bytes key)
{
    const Trace &trace = inquiry.trace;
    const auto combines = [](const Step &step) { return step.kind == StepKind::SpillCombine; };
    for (const size_t leastRecords : {2U, 1U}) {
        const int found = firstStepWhere(trace, [&](const Step &step) {
            if (!combines(step) || key.empty())
                return false;
            const std::vector<RecordId> &records = trace.calls[step.call].records;
            return records.size() >= leastRecords &&
                   inquiry.probe.group(trace.records[records.front()].key, key).result == 0;
        });
        if (found >= 0)
            return found;
    }
    return std::max(0, firstStepWhere(trace, combines));
}

bool changesKeys(const Inquiry &inquiry)
{
    const Trace &trace = inquiry.trace;
    return std::ranges::any_of(trace.records, [&](const TracedRecord &record) {
        if (record.madeByCall < 0)
            return false;
        const RecordId source = trace.calls[record.madeByCall].records.front();
        return inquiry.probe.sort(trace.records[source].key, record.key).result != 0;
    });
}

void report(const Inquiry &inquiry, const Message &evidence, Bytes key)
{
    const int step = combiningStep(inquiry, key);
    const int call = inquiry.trace.steps[step].call;
    inquiry.findings.list.push_back(
        {Finding::Kind::CombinerChangesResult, evidence,
         Message("Findings", "Hadoop may run a combiner never, once or many times, so the result depends on the buffer "
                             "and the splits."),
         changesKeys(inquiry)
             ? Message("Findings", "Emit the key that the combiner was given. Its output is not sorted or partitioned "
                                   "again.")
             : Message("Findings", "Combine only what can be done in parts, such as a sum or a maximum. For a mean, "
                                   "carry the sum and the count, and divide in reduce."),
         call < 0 ? std::vector<RecordId>() : inquiry.trace.calls[call].records, step, CodePlace::Combine});
}

/// Reports the first difference, if there is one.
bool compareRuns(const Inquiry &inquiry, const Trace &combined, const Trace &plain, const Message &evidence)
{
    for (int reducer = 0; reducer < std::ssize(plain.reducers); ++reducer) {
        if (const auto difference = firstDifference(inquiry, combined, plain, reducer)) {
            report(inquiry,
                   evidence.arg(tupleText(fieldTexts(plain.job.key, difference->key)))
                       .arg(quoted(difference->without))
                       .arg(quoted(difference->with)),
                   difference->key);
            return true;
        }
    }
    return false;
}

void compareWithPlainRun(const Inquiry &inquiry)
{
    const Trace &trace = inquiry.trace;
    const TraceOptions options{.rowLimit = inquiry.isSample ? std::ssize(trace.lines) : 0,
                               .cancellation = inquiry.cancellation};
    Job job = trace.job;
    job.combineJava.clear();
    const auto plain = traceJob(job, options);
    if (!plain)
        return;
    if (plain->failure) {
        report(inquiry, Message("Findings", "Without the combiner, the job fails: %1").arg(plain->failure->message),
               {});
        return;
    }
    const auto differs =
        Message("Findings", "For the key %1, reduce writes %2 without the combiner. With it, it writes %3.");
    if (compareRuns(inquiry, trace, *plain, differs) || !inquiry.isSample || trace.spills.size() > 1)
        return;

    // A sample fits in one spill where the whole input may not, and a combiner that runs once hides its fault.
    constexpr qint64 spills = 5;
    job = trace.job;
    for (const Step &step : trace.steps) {
        if (step.kind == StepKind::Store)
            job.shuffle.bufferBytes = step.bufferBytes / spills + 64;
    }
    if (const auto spilled = traceJob(job, options); spilled && !spilled->failure) {
        compareRuns(inquiry, *spilled, *plain,
                    Message("Findings", "For the key %1, reduce writes %2 without the combiner. With it and several "
                                        "spills, it writes %3."));
    }
}

} // namespace

void checkCombiner(const Inquiry &inquiry)
{
    if (inquiry.trace.job.combineJava.isEmpty() || inquiry.trace.failure)
        return;
    try {
        compareWithPlainRun(inquiry);
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed)
            throw;
        inquiry.findings.notes.push_back(
            Message("Findings", "The combiner was not checked, since a comparator fails: %1").arg(error.message));
    }
}

} // namespace shufflescope::checks
