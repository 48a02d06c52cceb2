// A difference is innocent if the job without its combiner can be made to differ too, by a change that Hadoop is free
// to make. So reduce is called again with the ties in other orders, and with each fraction moved by its rounding error.
//
// The rounding error that a sum of floats may have grows with its terms, to 2 % at 200,000. A wrong combiner could hide
// in that, so in a large group it must also prove itself on a few records, where the error is small.

#include "core/findings/innocent_differences.h"

#include "core/findings/key_sample.h"

#include <algorithm>
#include <cmath>

namespace shufflescope::checks {
namespace {

constexpr unsigned tieOrdersTried = 8;
constexpr qint64 largeGroup = 256;
constexpr size_t mostRecordsTried = 12;

double epsilonOf(const Job &job)
{
    const auto isFloat = [](const Field &field) { return scalarTypeOf(field.type) == ScalarType::Float; };
    const bool hasFloat = (job.combineJava + job.reduceJava).contains(u"float", Qt::CaseInsensitive) ||
                          std::ranges::any_of(job.value.fields, isFloat);
    return hasFloat ? std::numeric_limits<float>::epsilon() : std::numeric_limits<double>::epsilon();
}

/// Each addition rounds once. A small group gets more room, for what reduce does with the sum.
double roundingShare(double epsilon, double terms)
{
    return epsilon * std::min(4 * terms, terms + 32);
}

/// Each fraction of the value moved up and down by the share that `rounding` has at the time of the call.
std::vector<Variation> nudgesOf(const Job &job, const Rounding &rounding)
{
    std::vector<Variation> nudges;
    for (int field = 0; field < std::ssize(job.value.fields); ++field) {
        const ScalarType type = scalarTypeOf(job.value.fields[field].type);
        if (type != ScalarType::Float && type != ScalarType::Double)
            continue;
        for (const double sign : {1.0, -1.0})
            nudges.push_back(withFieldNudged(field, [&rounding, sign] { return sign * rounding.share; }));
    }
    return nudges;
}

/// Whether `combined` differs from `plain` by no more than a nudge of the values makes it differ.
bool isWithinNudge(const CallOutput &combined, const CallOutput &plain, const CallOutput &nudged,
                   const Rounding &rounding)
{
    return combined.isIdenticalTo(nudged) || combined.isCloseTo(plain, rounding, &nudged) ||
           combined.liesBetween(plain, nudged);
}

/// The records as reduce gets them if the combiner runs on the first `count` of them.
std::vector<HeldRecord> partlyCombined(const TaskRules &code, std::span<const HeldRecord> records, size_t count)
{
    HeldRecords combined;
    for (size_t start = 0, end = 0; start < count; start = end) {
        for (end = start + 1; end < count && code.sort.compare(records[start].key, records[end].key) == 0;)
            ++end;
        HeldGroup ties(records.subspan(start, end - start));
        code.machine->combine(ties, combined);
    }
    std::ranges::copy(records.subspan(count), std::back_inserter(combined.list));
    return combined.list;
}

} // namespace

InnocentDifferences::InnocentDifferences(const WholeRun &run, const ReducerInputs &uncombined, int reducer)
    : m_run(run), m_code(run.newCode()), m_measured(m_code, uncombined, reducer), m_epsilon(epsilonOf(run.job))
{
    for (unsigned seed = 0; seed < tieOrdersTried; ++seed)
        m_inOtherOrders.emplace_back(run, uncombined, reducer, withTiesReordered(seed, run.cancellation));
    for (const Variation &nudge : nudgesOf(run.job, m_rounding))
        m_nudged.emplace_back(run, uncombined, reducer, nudge);
}

bool InnocentDifferences::explain(const ReduceReplay &plain, const CallOutput &combined)
{
    measure(plain.number());
    const bool mayBeRounding = combined.isCloseTo(plain.output(), m_rounding) || isAtRoundingEdge(plain, combined);
    return (mayBeRounding && !failsOnFewRecords()) || isUpToTies(plain, combined);
}

void InnocentDifferences::measure(qint64 call)
{
    m_measured.advanceTo(call);
    qint64 size = 0;
    qint64 stride = 1;
    m_rounding.scale = 0;
    m_few.list.clear();
    for (GroupReader &group = m_measured.group(); group.hasNext(); ++size) {
        const RecordView record = group.next();
        const char *in = record.value.data();
        for (const Field &field : m_code.job.value.fields) {
            const double magnitude = std::abs(fractionIn(field.type, takeField(field.type, in)).value_or(0));
            m_rounding.scale = std::max(m_rounding.scale, magnitude);
        }
        if (size % stride == 0)
            m_few.emitRecord(record);
        if (m_few.list.size() == mostRecordsTried) {
            for (size_t i = 1; i < mostRecordsTried / 2; ++i)
                m_few.list[i] = m_few.list[2 * i];
            m_few.list.resize(mostRecordsTried / 2);
            stride *= 2;
        }
    }
    if (size < largeGroup)
        m_few.list.clear();
    m_rounding.share = roundingShare(m_epsilon, static_cast<double>(size));
}

bool InnocentDifferences::failsOnFewRecords() const
{
    const std::vector<HeldRecord> &few = m_few.list;
    if (few.empty())
        return false;
    const Rounding rounding{roundingShare(m_epsilon, static_cast<double>(few.size())), m_rounding.scale};
    // Each call gets new code, since reduce may keep something between calls.
    const auto outputOf = [this](std::span<const HeldRecord> records, const Variation &variation = {}) {
        const TaskRules code = m_run.newCode();
        HeldGroup group(records);
        CallOutput output;
        variation ? variation(code, group, output) : code.machine->reduce(group, output);
        return output;
    };
    bool fails = false;
    javaFailureOf([&] {
        const CallOutput plain = outputOf(few);
        const CallOutput combined = outputOf(partlyCombined(m_run.newCode(), few, few.size() * 2 / 3));
        bool isClose = combined.isCloseTo(plain, rounding);
        for (const Variation &nudge : nudgesOf(m_run.job, rounding)) {
            const CallOutput nudged = outputOf(few, nudge);
            isClose = isClose || isWithinNudge(combined, plain, nudged, rounding);
        }
        fails = !isClose;
    });
    return fails;
}

bool InnocentDifferences::isUpToTies(const ReduceReplay &plain, const CallOutput &combined)
{
    bool orderMatters = false;
    bool onlyJoins = true;
    for (ReduceReplay &replay : m_inOtherOrders) {
        const CallOutput &other = replay.outputOf(plain.number());
        orderMatters = orderMatters || !other.isCloseTo(plain.output(), m_rounding);
        onlyJoins = onlyJoins && other.isAnagramOf(plain.output());
        // Code that joins the values may join them in any order, but must get them all.
        if (orderMatters && (!onlyJoins || combined.isAnagramOf(plain.output())))
            return true;
    }
    return false;
}

/// A tiny error grows large where terms cancel, or where a result such as 2.4999999 is rounded for printing.
bool InnocentDifferences::isAtRoundingEdge(const ReduceReplay &plain, const CallOutput &combined)
{
    return std::ranges::any_of(m_nudged, [&](ReduceReplay &replay) {
        const CallOutput &nudged = replay.outputOf(plain.number());
        return !replay.failure() && isWithinNudge(combined, plain.output(), nudged, m_rounding);
    });
}

} // namespace shufflescope::checks
