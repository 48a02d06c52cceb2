#pragma once

// Hadoop's ring buffer. Records grow clockwise from the equator, and their index entries the other way.

#include "app/scene/drawing/canvas.h"
#include "core/trace/task_state.h"

namespace shufflescope {

/// One map's ring in one state. Places on it are in turns, clockwise from the top, where the array starts.
class Ring {
public:
    /// A record's bytes, or its index entry.
    struct Wedge {
        RecordId record = -1;
        double from = 0;
        double to = 0;
        bool isEntry = false;
        bool hasDrained = false;
    };

    Ring(const Trace &trace, int map, const TaskState &state, const QRectF &outer);

    [[nodiscard]] const std::vector<Wedge> &wedges() const { return m_wedges; }
    [[nodiscard]] double equator() const { return m_equator; }
    /// That of the spill which is draining, if the equator has moved since.
    [[nodiscard]] std::optional<double> oldEquator() const { return m_oldEquator; }
    /// So little is ever in use that it is drawn larger than it is.
    [[nodiscard]] bool isMagnified() const { return m_shownBytes < m_capacity; }

    [[nodiscard]] QPointF at(double turn, double radiusShare) const;
    [[nodiscard]] QPointF centreOf(const Wedge &wedge) const;
    [[nodiscard]] QPainterPath shapeOf(double from, double to) const;
    [[nodiscard]] QRectF hole() const;
    [[nodiscard]] double radius() const { return m_outer.width() / 2; }

    /// The track, the wedges and the equators, without text. `copy` tells the rings of one scene apart.
    void draw(Canvas &canvas, int copy) const;

    static constexpr double holeShare = 0.66;

private:
    [[nodiscard]] double turnOf(qint64 position) const;
    void addRecords(const TracedSpill &spill, int count, int swaps, int drained);

    const Trace &m_trace;
    QRectF m_outer;
    double m_capacity;
    double m_shownBytes;
    double m_equator = 0;
    std::optional<double> m_oldEquator;
    std::vector<Wedge> m_wedges;
};

/// The bytes in use on the two sides of the new equator, and of the old one.
qint64 bytesFilling(const Trace &trace, const TaskState &state);
qint64 bytesDraining(const Trace &trace, const TaskState &state);

} // namespace shufflescope
