#include "core/engine/counters.h"

namespace shufflescope {
namespace {

/// In the order of Counter.
constexpr std::array<QStringView, counterCount> names = {
    u"Map input records",     u"Map output records",     u"Map output bytes",      u"Map output materialized bytes",
    u"Combine input records", u"Combine output records", u"Spilled Records",       u"Reduce shuffle bytes",
    u"Reduce input groups",   u"Reduce input records",   u"Reduce output records",
};

} // namespace

Counters &Counters::operator+=(const Counters &other)
{
    for (const Counter counter : allCounters())
        (*this)[counter] += other[counter];
    return *this;
}

std::array<Counter, counterCount> allCounters()
{
    std::array<Counter, counterCount> counters{};
    for (int i = 0; i < counterCount; ++i)
        counters[i] = static_cast<Counter>(i);
    return counters;
}

QString idOf(Counter counter)
{
    return nameOf(counter).toUpper().replace(u' ', u'_');
}

QString nameOf(Counter counter)
{
    return names.at(static_cast<size_t>(counter)).toString();
}

} // namespace shufflescope
