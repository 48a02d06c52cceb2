#pragma once

#include "app/scene/drawing/canvas.h"

namespace shufflescope {

/// Draws records small: as chips that show the key, or as slivers where that would not fit.
class Chips {
public:
    /// The least height at which a chip has text.
    static constexpr double readableHeight = 14.5;

    Chips(Canvas &canvas, const Trace &trace);

    /// The width that shows the longest record at that height.
    [[nodiscard]] double readableWidth() const { return m_readableWidth; }

    /// The record itself, which travels.
    void draw(RecordId record, const QRectF &rect, bool isActive = false);
    /// A picture of it, which stays where it is. A faint one marks where it has been.
    void drawStill(RecordId record, const QRectF &rect, bool isFaint);

    [[nodiscard]] bool isFollowed(RecordId record) const;

private:
    void drawMarks(RecordId record, const QRectF &rect, const QColor &outline, int copy);

    Canvas &m_canvas;
    const Trace &m_trace;
    std::vector<RecordId> m_followed;
    double m_readableWidth = 0;
};

/// The key's fields and, after a key of one field, a value of one field.
QString briefText(const TracedRecord &record, QStringView separator);

} // namespace shufflescope
