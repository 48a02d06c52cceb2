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
    enum Layer { Ground, Lines, Cards, RaisedCards, Notes, PassingCards };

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
    QString tooltip = {};
    /// A click follows this record, opens this step's close-up, or shows this job of the chain.
    RecordId record = -1;
    int step = -1;
    int job = -1;
    /// A list that does not fit, as a key of Look::scrolls. The wheel scrolls it, and a click does by `scroll` items.
    size_t list = 0;
    int scroll = 0;

    bool operator==(const Hotspot &) const = default;
};

/// Two cards that are about to change places, and how far each must step out of the row to let the other pass.
struct Swap {
    RecordId first = -1;
    RecordId second = -1;
    double lift = 0;

    bool operator==(const Swap &) const = default;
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
    Swap swap;
    /// Travellers set out all at once, so that those which belong together stay together.
    bool movesInStep = false;

    bool operator==(const Scene &) const = default;
};

/// Puts the marks in painting order.
void sortByLayer(std::vector<Mark> &marks);

} // namespace shufflescope
