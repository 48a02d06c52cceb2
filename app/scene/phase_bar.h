#pragma once

#include "app/scene/moment.h"
#include "app/scene/scene.h"

#include <array>

namespace shufflescope {

constexpr double phaseBarHeight = 26;

/// The ten stations of a record, as a lecture names them.
enum class Station { Split, Map, Partition, Buffer, Sort, Spill, Merge, Copy, Group, Reduce };

constexpr int stationCount = static_cast<int>(Station::Reduce) + 1;

Station stationOf(const Step &step);
QString nameOf(Station station);

/// For each station, the step at which the task of `now`, or else any task, first comes to it; -1 if none does.
std::array<int, stationCount> firstStepsAtStations(const Trace &trace, const Step &now);

/// The stations in a row, with that of the frame lit. A click on one leads to where the task on show, or else any
/// task, first comes to it.
Scene phaseBarScene(const Trace &trace, const Frame &frame, const Look &look, QSizeF size);

} // namespace shufflescope
