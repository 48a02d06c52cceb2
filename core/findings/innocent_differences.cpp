// A difference is innocent if the job without its combiner can be made to differ too, by a change that Hadoop is free
// to make. So reduce is called again with the ties in other orders, and with each fraction moved by its rounding error.

#include "core/findings/innocent_differences.h"

#include "core/findings/key_sample.h"

#include <algorithm>
#include <cmath>

namespace shufflescope::checks {
namespace {

constexpr unsigned tieOrdersTried = 8;

double epsilonOf(const Job &job)
{
    const auto isFloat = [](const Field &field) { return scalarTypeOf(field.type) == ScalarType::Float; };
    const bool hasFloat = (job.combineJava + job.reduceJava).contains(u"float", Qt::CaseInsensitive) ||
                          std::ranges::any_of(job.value.fields, isFloat);
    return hasFloat ? std::numeric_limits<float>::epsilon() : std::numeric_limits<double>::epsilon();
}

} // namespace

InnocentDifferences::InnocentDifferences(const WholeRun &run, const ReducerInputs &uncombined, int reducer)
    : m_code(run.newCode()), m_measured(m_code, uncombined, reducer), m_epsilon(epsilonOf(run.job))
{
    for (unsigned seed = 0; seed < tieOrdersTried; ++seed)
        m_inOtherOrders.emplace_back(run, uncombined, reducer, withTiesReordered(seed, run.cancellation));
    for (int field = 0; field < std::ssize(run.job.value.fields); ++field) {
        const ScalarType type = scalarTypeOf(run.job.value.fields[field].type);
        if (type != ScalarType::Float && type != ScalarType::Double)
            continue;
        for (const double sign : {1.0, -1.0}) {
            m_nudged.emplace_back(run, uncombined, reducer,
                                  withFieldNudged(field, [this, sign] { return sign * m_rounding.share; }));
        }
    }
}

bool InnocentDifferences::explain(const ReduceReplay &plain, const CallOutput &combined)
{
    measure(plain.number());
    return combined.isCloseTo(plain.output(), m_rounding) || isAtRoundingEdge(plain, combined) ||
           isUpToTies(plain, combined);
}

void InnocentDifferences::measure(qint64 call)
{
    m_measured.advanceTo(call);
    double size = 0;
    m_rounding.scale = 0;
    for (GroupReader &group = m_measured.group(); group.hasNext(); ++size) {
        const char *in = group.next().value.data();
        for (const Field &field : m_code.job.value.fields) {
            const double magnitude = std::abs(fractionIn(field.type, takeField(field.type, in)).value_or(0));
            m_rounding.scale = std::max(m_rounding.scale, magnitude);
        }
    }
    // Each addition rounds once. A small group gets more room, for what reduce does with the sum.
    m_rounding.share = m_epsilon * std::min(4 * size, size + 32);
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
        return !replay.failure() &&
               (combined.isIdenticalTo(nudged) || combined.isCloseTo(plain.output(), m_rounding, &nudged));
    });
}

} // namespace shufflescope::checks
