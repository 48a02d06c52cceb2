#pragma once

#include <QRectF>

namespace shufflescope {

// The four cuts take a strip off one side of a rectangle, with a gap after it, and return the strip.

inline QRectF cutTop(QRectF &rect, double height, double gap = 0)
{
    const QRectF strip(rect.left(), rect.top(), rect.width(), height);
    rect.setTop(strip.bottom() + gap);
    return strip;
}

inline QRectF cutBottom(QRectF &rect, double height, double gap = 0)
{
    const QRectF strip(rect.left(), rect.bottom() - height, rect.width(), height);
    rect.setBottom(strip.top() - gap);
    return strip;
}

inline QRectF cutLeft(QRectF &rect, double width, double gap = 0)
{
    const QRectF strip(rect.left(), rect.top(), width, rect.height());
    rect.setLeft(strip.right() + gap);
    return strip;
}

inline QRectF cutRight(QRectF &rect, double width, double gap = 0)
{
    const QRectF strip(rect.right() - width, rect.top(), width, rect.height());
    rect.setRight(strip.left() - gap);
    return strip;
}

inline QRectF inset(const QRectF &rect, double x, double y)
{
    return rect.adjusted(x, y, -x, -y);
}

inline QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

/// The middle of the left side, moved out by `gap`.
inline QPointF leftOf(const QRectF &rect, double gap = 0)
{
    return {rect.left() - gap, rect.center().y()};
}

inline QPointF rightOf(const QRectF &rect, double gap = 0)
{
    return {rect.right() + gap, rect.center().y()};
}

} // namespace shufflescope
