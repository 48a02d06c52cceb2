#pragma once

#include "app/scene/drawing/canvas.h"

namespace shufflescope {

/// Draws records very small: as a stack of slivers in their partitions' colours, of which the first `lit` are bright.
class Slivers {
public:
    Slivers(Canvas &canvas, const Trace &trace, std::vector<RecordId> followed);

    /// The height of a record in a room that must hold `capacity` of them.
    static double pitchFor(double height, int capacity);

    /// These two centre the stack in `room` and return what it takes.
    QRectF draw(const std::vector<RecordId> &records, const QRectF &room, int capacity, int lit);
    /// `starts` are the indexes at which groups start. Each group is one block.
    QRectF drawGroups(const std::vector<RecordId> &records, const std::vector<int> &starts, const QRectF &room,
                      int lit);

private:
    void drawBlock(RecordId record, const QRectF &rect, bool lit);
    void pointAtFollowed(const std::vector<RecordId> &records, const QRectF &stack);

    Canvas &m_canvas;
    const Trace &m_trace;
    std::vector<RecordId> m_followed;
};

} // namespace shufflescope
