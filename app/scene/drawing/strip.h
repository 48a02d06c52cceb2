#pragma once

#include "app/scene/drawing/canvas.h"

#include <optional>

namespace shufflescope {

/// Lays a list out along a line. What doesn't fit is left out and counted in a "+12", so that nothing shrinks.
/// A click on that count, or the wheel, brings it into view.
class Strip {
public:
    struct Plan {
        QRectF area;
        Qt::Orientation direction = Qt::Horizontal;
        int count = 0;
        /// Along the line: an item's size, and the gap after it.
        double size = 0;
        double gap = 0;
        /// The items that must be shown, however far apart.
        std::vector<int> focus = {};
        /// How many items after the focus to show as well.
        int lookAhead = 0;
        /// If not negative, the item to start at as long as that keeps the focus in view.
        int preferredStart = -1;
        /// If not, dots stand for what is left out, as for rows that each hold several things.
        bool countsOmissions = true;
    };

    /// Draws the counts of what is left out.
    Strip(Canvas &canvas, const Plan &plan);

    /// Columns that share `area` evenly, within their least and most width, and are centred in it.
    static Plan columns(const QRectF &area, int count, double least, double most, double gap = 14);

    struct Cell {
        int index = 0;
        /// As thick as the area.
        QRectF rect;
    };
    [[nodiscard]] const std::vector<Cell> &cells() const { return m_cells; }
    [[nodiscard]] std::optional<QRectF> rectOf(int index) const;
    /// The centre of an item, or of the count that stands for it.
    [[nodiscard]] QPointF placeOf(int index) const;

private:
    std::vector<Cell> m_cells;
    /// Each count, with the index just past the items that it stands for.
    std::vector<Cell> m_omissions;
    QPointF m_centre;
};

} // namespace shufflescope
