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

double epsilonOf(const CheckedRun &run)
{
    const auto isFloat = [](const Field &field) { return scalarTypeOf(field.type) == ScalarType::Float; };
    const bool hasFloat =
        (run.outline().combiner.source + run.outline().reducer.source).contains(u"float", Qt::CaseInsensitive) ||
        std::ranges::any_of(run.values().fields(), isFloat);
    return hasFloat ? std::numeric_limits<float>::epsilon() : std::numeric_limits<double>::epsilon();
}

bool isFraction(FieldType type)
{
    return scalarTypeOf(type) == ScalarType::Float || scalarTypeOf(type) == ScalarType::Double;
}

/// Each addition rounds once. A small group gets more room, for what reduce does with the sum.
double roundingShare(double epsilon, double terms)
{
    return epsilon * std::min(4 * terms, terms + 32);
}

/// Each fraction of the value moved up and down by the share that a call is given.
std::vector<Variation> nudgesOf(const RecordPart &values,
                                const std::function<std::function<double(qint64)>()> &newShares)
{
    std::vector<Variation> nudges;
    for (int field = 0; field < std::ssize(values.fields()); ++field) {
        if (!isFraction(values.fields()[field].type))
            continue;
        for (const double sign : {1.0, -1.0}) {
            nudges.push_back(withFieldNudged(
                values, field, [shareOf = newShares(), sign](qint64 call) { return sign * shareOf(call); }));
        }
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

/// The rounding share of each call of a reducer, which are asked for in order.
std::function<double(qint64)> sharesOfCalls(const CheckedRun &run, const ReducerInputs &inputs, int reducer)
{
    return [calls = std::make_shared<CallCursor>(run, inputs, reducer), epsilon = epsilonOf(run)](qint64 call) {
        calls->advanceTo(call);
        qint64 size = 0;
        for (; calls->group().hasNext(); ++size)
            calls->group().next();
        return roundingShare(epsilon, static_cast<double>(size));
    };
}

CallOutput outputOf(const CheckedRun &run, const HeldRecords &records, const Variation &variation = {})
{
    HeldGroups held(records, run.newOrder(CodePlace::Group));
    WatchedGroups varied(held.groups(), variation.alter);
    CallOutput output;
    run.reduce(varied, output);
    return output;
}

} // namespace

InnocentDifferences::InnocentDifferences(const CheckedRun &run, const ReducerInputs &uncombined, int reducer)
    : m_run(run), m_measured(run, uncombined, reducer), m_epsilon(epsilonOf(run))
{
    for (unsigned seed = 0; seed < tieOrdersTried; ++seed)
        m_inOtherOrders.push_back(run.replay(uncombined, reducer, withTiesReordered(run, seed)));
    for (const Variation &nudge : nudgesOf(run.values(), [&] { return sharesOfCalls(run, uncombined, reducer); }))
        m_nudged.push_back(run.replay(uncombined, reducer, nudge));
}

bool InnocentDifferences::explain(const ReduceReplay &plain, const CallOutput &combined)
{
    measure(plain.number());
    const bool mayBeRounding = combined.isCloseTo(plain.output(), m_rounding) || isAtRoundingEdge(plain, combined);
    return (mayBeRounding && !failsOnFewRecords()) || isUpToTies(plain, combined);
}

bool InnocentDifferences::explainClosing(const ReduceReplay &plain, const CallOutput &combined)
{
    // It may rest on all the groups together.
    Rounding ofAll;
    for (qint64 call = 0; call < plain.number(); ++call) {
        measure(call);
        ofAll = {ofAll.share + m_rounding.share, std::max(ofAll.scale, m_rounding.scale)};
    }
    m_rounding = ofAll;
    return combined.isCloseTo(plain.output(), m_rounding) || isAtRoundingEdge(plain, combined) ||
           isUpToTies(plain, combined);
}

void InnocentDifferences::measure(qint64 call)
{
    const RecordPart &values = m_run.values();
    m_measured.advanceTo(call);
    qint64 size = 0;
    qint64 stride = 1;
    m_rounding.scale = 0;
    m_few.clear();
    for (GroupReader &group = m_measured.group(); group.hasNext(); ++size) {
        const RecordView record = group.next();
        for (int field = 0; field < std::ssize(values.fields()); ++field) {
            if (const FieldType type = values.fields()[field].type; isFraction(type)) {
                const double number = fractionIn(type, values.payloadOf(record.value, field)).value_or(0);
                m_rounding.scale = std::max(m_rounding.scale, std::abs(number));
            }
        }
        if (size % stride == 0)
            m_few.push_back({std::string(record.key), std::string(record.value)});
        if (m_few.size() == mostRecordsTried) {
            for (size_t i = 1; i < mostRecordsTried / 2; ++i)
                m_few[i] = m_few[2 * i];
            m_few.resize(mostRecordsTried / 2);
            stride *= 2;
        }
    }
    if (size < largeGroup)
        m_few.clear();
    m_rounding.share = roundingShare(m_epsilon, static_cast<double>(size));
}

bool InnocentDifferences::failsOnFewRecords() const
{
    if (m_few.empty())
        return false;
    const Rounding rounding{roundingShare(m_epsilon, static_cast<double>(m_few.size())), m_rounding.scale};
    const auto hold = [](std::span<const FewRecord> records, HeldRecords &held) {
        for (const FewRecord &record : records)
            held.emitRecord({record.key, record.value});
    };
    bool fails = false;
    javaFailureOf([&] {
        HeldRecords all;
        HeldRecords first;
        HeldRecords partlyCombined;
        const size_t firstCount = m_few.size() * 2 / 3;
        hold(m_few, all);
        hold(std::span(m_few).first(firstCount), first);
        m_run.combine(HeldGroups(first, m_run.newOrder(CodePlace::Sort)).groups(), partlyCombined);
        hold(std::span(m_few).subspan(firstCount), partlyCombined);

        const CallOutput plain = outputOf(m_run, all);
        const CallOutput combined = outputOf(m_run, partlyCombined);
        bool isClose = combined.isCloseTo(plain, rounding);
        const auto sameShare = [&] { return [&](qint64) { return rounding.share; }; };
        for (const Variation &nudge : nudgesOf(m_run.values(), sameShare))
            isClose = isClose || isWithinNudge(combined, plain, outputOf(m_run, all, nudge), rounding);
        fails = !isClose;
    });
    return fails;
}

bool InnocentDifferences::isUpToTies(const ReduceReplay &plain, const CallOutput &combined)
{
    bool orderMatters = false;
    bool onlyJoins = true;
    for (const auto &replay : m_inOtherOrders) {
        const CallOutput &other = replay->outputOf(plain.number());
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
    return std::ranges::any_of(m_nudged, [&](const auto &replay) {
        const CallOutput &nudged = replay->outputOf(plain.number());
        return !replay->failure() && isWithinNudge(combined, plain.output(), nudged, m_rounding);
    });
}

} // namespace shufflescope::checks
