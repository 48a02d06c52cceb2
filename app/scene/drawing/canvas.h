#pragma once

#include "app/scene/drawing/rects.h"
#include "app/scene/moment.h"
#include "app/scene/scene.h"

#include <QFontMetricsF>

#include <map>

namespace shufflescope {

/// An id for a mark that must be recognised in the next scene although it has moved or changed.
size_t markId(const char *name, int first = 0, int second = 0);

struct TextStyle {
    int pixels = 14;
    /// Invalid: the theme's text colour.
    QColor color = {};
    Qt::Alignment align = Qt::AlignLeft;
    bool bold = false;
    bool code = false;
    /// 0: made from the text and its place, so the mark stays for as long as those do.
    size_t id = 0;
};

struct LineStyle {
    QColor color;
    double width = 2;
    bool dashed = false;
    size_t id = 0;
};

/// Builds a scene. All text is measured here: it shrinks as far as 12 px, and is then elided and gets a tooltip.
class Canvas {
public:
    Canvas(QSizeF size, const Look &look);

    [[nodiscard]] const Look &look() const { return m_look; }
    [[nodiscard]] const Theme &theme() const { return m_theme; }
    [[nodiscard]] QRectF bounds() const { return {{}, m_scene.size}; }
    Scene &scene() { return m_scene; }
    Scene finish();

    /// What each new mark gets.
    struct Ink {
        int layer = Mark::Ground;
        double opacity = 1;
        Traveller traveller = -1;
    };
    /// Draws with another ink while `draw` runs.
    template <typename Draw> void with(const Ink &ink, Draw draw)
    {
        const Ink before = std::exchange(m_ink, ink);
        draw();
        m_ink = before;
    }

    /// The references last until the next mark is added.
    Mark &box(const QRectF &rect, const QColor &fill, const QColor &stroke = {}, double radius = 8, size_t id = 0);
    Mark &shape(const QPainterPath &path, const QColor &fill, size_t id = 0);
    void line(const QPainterPath &path, const LineStyle &style);
    void line(QPointF from, QPointF to, const LineStyle &style);
    /// A line with a head at its end, or at both.
    void arrow(const QPainterPath &path, const LineStyle &style, bool bothEnds = false);
    /// An S-curve that leaves and arrives level.
    static QPainterPath curve(QPointF from, QPointF to);

    /// One line, centred vertically in `room`. Returns what it takes.
    QRectF text(const QString &text, const QRectF &room, const TextStyle &style);
    /// Wrapped lines, centred vertically in `room`.
    void paragraph(const QString &text, const QRectF &room, const TextStyle &style);
    /// Text on a rounded fill, centred on a point but kept inside `room`.
    void pill(const QString &text, QPointF centre, const QRectF &room, const QColor &fill);

    /// "+12", for items of a list that are left out. A click scrolls the list by `scroll` items.
    void omission(const QString &text, const QRectF &room, size_t list, int scroll);

    double widthOf(const QString &text, const TextStyle &style);
    QStringList wrap(const QString &text, double width, const TextStyle &style);
    static double lineHeight(int pixels) { return 1.32 * pixels; }

private:
    Mark &add(Mark::Kind kind, const QRectF &rect, size_t id);
    const QFontMetricsF &metrics(const TextStyle &style);
    void arrowHead(QPointF tip, QPointF from, const LineStyle &style, int end);

    Scene m_scene;
    const Look &m_look;
    const Theme &m_theme;
    Ink m_ink;
    std::map<std::tuple<int, bool, bool>, QFontMetricsF> m_metrics;
};

} // namespace shufflescope
