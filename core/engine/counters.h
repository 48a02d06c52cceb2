#pragma once

#include <QString>

#include <array>

namespace shufflescope {

/// Hadoop's TaskCounter, in the order in which it lists them.
enum class Counter {
    MapInputRecords,
    MapOutputRecords,
    MapOutputBytes,
    MapOutputMaterializedBytes,
    CombineInputRecords,
    CombineOutputRecords,
    SpilledRecords,
    ReduceShuffleBytes,
    ReduceInputGroups,
    ReduceInputRecords,
    ReduceOutputRecords,
};
constexpr int counterCount = static_cast<int>(Counter::ReduceOutputRecords) + 1;

/// A value for each Counter, as Hadoop's Counters.
class Counters {
public:
    qint64 &operator[](Counter counter) { return m_values[static_cast<size_t>(counter)]; }
    qint64 operator[](Counter counter) const { return m_values[static_cast<size_t>(counter)]; }
    Counters &operator+=(const Counters &other);
    bool operator==(const Counters &) const = default;

private:
    std::array<qint64, counterCount> m_values{};
};

std::array<Counter, counterCount> allCounters();
/// "MAP_INPUT_RECORDS"
QString idOf(Counter counter);
/// "Map input records", as Hadoop prints it in every language.
QString nameOf(Counter counter);

} // namespace shufflescope
