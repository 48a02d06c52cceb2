#pragma once

#include "core/trace/trace.h"

#include <QColor>
#include <QHash>
#include <QPainterPath>
#include <QRectF>

namespace shufflescope {

/// Names what travels as one piece: a record's card by its RecordId, anything else by a number below -1.
using Traveller = int;

/// One thing to paint.
struct Mark {
    enum class Kind { Box, Text, Path };
    enum Layer { Ground, Lines, Cards, RaisedCards, Notes };

    Kind kind = Kind::Box;
    /// Marks of two scenes with the same id are one thing, which moves.
    size_t id = 0;
    Traveller traveller = -1;
    int layer = Ground;
    double opacity = 1;

    /// For text, exactly the room that it takes.
    QRectF rect;
    QPainterPath path;
    /// For text, its colour. An invalid colour is not painted.
    QColor fill;
    QColor stroke;
    double strokeWidth = 1;
    bool dashed = false;
    double radius = 0;

    QString text;
    int pixels = 0;
    bool bold = false;
    bool code = false;
    bool elided = false;

    bool operator==(const Mark &) const = default;
};

/// A place that answers the mouse. Later ones lie on top.
struct Hotspot {
    QRectF rect;
    /// Plain text.
    QString tooltip;
    RecordId record = -1;
    int step = -1;

    bool operator==(const Hotspot &) const = default;
};

/// A still picture, in pixels at 100 % zoom.
struct Scene {
    QSizeF size;
    /// In painting order.
    std::vector<Mark> marks;
    std::vector<Hotspot> hotspots;
    /// The centre of each traveller that is shown.
    QHash<Traveller, QPointF> places;
    /// Where a traveller comes from or goes to when this scene, or the one next to it, doesn't show it.
    QHash<Traveller, QPointF> docks;
    /// Two cards that are about to change places, and so must pass each other.
    std::pair<RecordId, RecordId> swapped = {-1, -1};

    bool operator==(const Scene &) const = default;
};

struct Look;

/// A pure function from a step of a run to its picture.
using SceneBuilder = Scene (*)(const Trace &trace, int step, const Look &look, QSizeF size);

/// Puts the marks in painting order.
void sortByLayer(std::vector<Mark> &marks);

/// The picture on the way from one scene to another; `progress` runs from 0 to 1.
Scene between(const Scene &from, const Scene &to, double progress);

} // namespace shufflescope
