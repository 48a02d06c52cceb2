#pragma once

// What the charts show, as plain values.

#include "core/engine/run.h"
#include "core/trace/trace.h"

namespace shufflescope {

struct Bar {
    QString label;
    qint64 total = 0;
    /// The step at which each unit is counted, in order. If empty, the bar is whole from the start.
    std::vector<int> steps = {};
    /// It has this partition's colour; -1 for the accent.
    int partition = -1;
    bool isMuted = false;

    [[nodiscard]] qint64 valueAt(int step) const;
};

struct Bars {
    std::vector<Bar> bars;
    /// What the labels and heights mean.
    Message caption = {};
};

Bars recordsPerReducer(const Trace &trace);
Bars recordsPerReducer(const RunSummary &summary);
Bars groupSizes(const Trace &trace);
Bars groupSizes(const RunSummary &summary);
/// Its labels are in the language now installed.
Bars comparisonsByPhase(const Trace &trace);

/// How one map's buffer fills and empties.
struct BufferFill {
    int map = 0;
    /// The bytes in use at each spill.
    std::vector<qint64> peaks = {};
    /// The spills that are written, and the bytes in use since the last of them.
    qint64 spilled = 0;
    qint64 bytes = 0;
};

/// For the step's map, or else the one nearest in time.
BufferFill bufferFill(const Trace &trace, int step);
/// For the map with the most spills.
BufferFill bufferFill(const RunSummary &summary);

/// At most four characters and a point: 950, 1200, 12k, 3.4M.
QString compactNumber(qint64 number);

} // namespace shufflescope
