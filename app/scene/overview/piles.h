#pragma once

// The records that lie in one place of a task: in its spills, in its output, among what it has copied or merged.

#include "app/scene/drawing/chips.h"
#include "core/trace/task_state.h"

namespace shufflescope {

struct Pile {
    /// All that will come, so that what is there already keeps its place.
    std::vector<RecordId> records = {};
    /// The indexes at which a file or a segment starts, but for 0. A gap parts it from the one before.
    std::vector<int> gaps = {};
    /// The first so many have come.
    int arrived = 0;
    /// The indexes at which a group is known to start. A line parts it from the one before.
    std::vector<int> cuts = {};

    void add(const std::vector<RecordId> &segment);
};

Pile spillsOf(const Trace &trace, int map, const TaskState &state);
Pile outputOf(const Trace &trace, int map, const TaskState &state);
Pile copiedBy(const Trace &trace, int reducer, const TaskState &state);
Pile mergedBy(const Trace &trace, int reducer, const TaskState &state);

/// The width in which a pile of that height can be read.
double readableWidth(const Pile &pile, double height, const Chips &chips);

/// Draws piles from the last that a record reaches to the first, so that each record is bright only where it is now.
class PileDrawer {
public:
    /// Unless they `travel`, records are still pictures.
    PileDrawer(Canvas &canvas, const Trace &trace, Chips &chips, bool travel);

    /// `scale` is the number of records that would fill the room as slivers.
    void draw(const Pile &pile, const QRectF &room, int scale, RecordId active);
    /// The record has gone on to where no pile shows it.
    void markAsGone(RecordId record) { m_isShown[record] = true; }

private:
    void drawRecord(RecordId record, const QRectF &rect, bool isActive);
    /// If each has columns of its own.
    void frameSegments(const Pile &pile, const std::vector<QRectF> &rects);
    void drawSample(const Pile &pile, const QRectF &stack);

    Canvas &m_canvas;
    const Trace &m_trace;
    Chips &m_chips;
    bool m_travel;
    std::vector<bool> m_isShown;
};

} // namespace shufflescope
