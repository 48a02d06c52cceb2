#include "app/scene/drawing/canvas.h"

#include "app/scene/painter.h"
#include "core/base/literals.h"

#include <QLineF>
#include <QTextLayout>

#include <algorithm>
#include <array>
#include <cmath>

namespace shufflescope {
namespace {

/// No room on screen holds more, and measuring a line of a megabyte would be slow.
constexpr qsizetype longestMeasured = 500;
constexpr double textHeightInPixels = 1.15;

/// The text with tabs as spaces, and other control characters as their visible symbols.
QString printable(const QString &text)
{
    QString shown = text.left(longestMeasured);
    for (QChar &character : shown) {
        if (character.unicode() < 0x20 && character != u'\t')
            character = QChar(0x2400 + character.unicode());
    }
    return shown.replace(u'\t', u"  "_s);
}

QFont fontOf(const TextStyle &style)
{
    return markFont(style.pixels, style.bold, style.code);
}

} // namespace

size_t markId(const char *name, int first, int second)
{
    // Qt's hashes of neighbouring integers are neighbours, so the three parts are mixed as bytes.
    const std::array<qint64, 3> parts = {static_cast<qint64>(qHash(QByteArrayView(name))), first, second};
    return qHashBits(parts.data(), sizeof parts);
}

Canvas::Canvas(QSizeF size, const Look &look) : m_scene{size}, m_look(look), m_theme(look.theme)
{
}

Scene Canvas::finish()
{
    sortByLayer(m_scene.marks);
    return std::move(m_scene);
}

Mark &Canvas::add(Mark::Kind kind, const QRectF &rect, size_t id)
{
    if (id == 0)
        id = qHashMulti(static_cast<size_t>(kind), rect.x(), rect.y(), rect.width(), rect.height());
    return m_scene.marks.emplace_back(Mark{kind, id, m_ink.traveller, m_ink.layer, m_ink.opacity, rect});
}

Mark &Canvas::box(const QRectF &rect, const QColor &fill, const QColor &stroke, double radius, size_t id)
{
    Mark &mark = add(Mark::Kind::Box, rect, id);
    mark.fill = fill;
    mark.stroke = stroke;
    mark.radius = radius;
    return mark;
}

Mark &Canvas::shape(const QPainterPath &path, const QColor &fill, size_t id)
{
    Mark &mark = add(Mark::Kind::Path, path.controlPointRect(), id);
    mark.path = path;
    mark.fill = fill;
    return mark;
}

void Canvas::line(const QPainterPath &path, const LineStyle &style)
{
    Mark &mark = shape(path, {}, style.id);
    mark.layer = std::max<int>(mark.layer, Mark::Lines);
    mark.stroke = style.color;
    mark.strokeWidth = style.width;
    mark.dashed = style.dashed;
}

void Canvas::line(QPointF from, QPointF to, const LineStyle &style)
{
    QPainterPath path(from);
    path.lineTo(to);
    line(path, style);
}

void Canvas::arrowHead(QPointF tip, QPointF from, const LineStyle &style, int end)
{
    const QLineF unit = QLineF(from, tip).unitVector();
    const QPointF along(unit.dx(), unit.dy());
    const QPointF across(-along.y(), along.x());
    QPainterPath head(tip + 3 * along);
    head.lineTo(tip - 7 * along + 5 * across);
    head.lineTo(tip - 7 * along - 5 * across);
    head.closeSubpath();
    Mark &mark = shape(head, style.color, style.id == 0 ? 0 : style.id + end);
    mark.layer = std::max<int>(mark.layer, Mark::Lines);
}

void Canvas::arrow(const QPainterPath &path, const LineStyle &style, bool bothEnds)
{
    const int last = path.elementCount() - 1;
    if (last < 1)
        return;
    line(path, style);
    arrowHead(path.elementAt(last), path.elementAt(last - 1), style, 1);
    if (bothEnds)
        arrowHead(path.elementAt(0), path.elementAt(1), style, 2);
}

QPainterPath Canvas::curve(QPointF from, QPointF to)
{
    const double middle = (from.x() + to.x()) / 2;
    QPainterPath path(from);
    path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    return path;
}

const QFontMetricsF &Canvas::metrics(const TextStyle &style)
{
    const std::tuple key(style.pixels, style.bold, style.code);
    const auto known = m_metrics.find(key);
    return known != m_metrics.end() ? known->second : m_metrics.try_emplace(key, fontOf(style)).first->second;
}

double Canvas::widthOf(const QString &text, const TextStyle &style)
{
    return metrics(style).horizontalAdvance(printable(text));
}

QRectF Canvas::text(const QString &text, const QRectF &room, const TextStyle &style)
{
    QString shown = printable(text);
    TextStyle fitted = style;
    double width = metrics(fitted).horizontalAdvance(shown);
    while (width > room.width() && fitted.pixels > smallestTextPixels) {
        const int estimate = static_cast<int>(fitted.pixels * room.width() / width);
        fitted.pixels = std::clamp(estimate, smallestTextPixels, fitted.pixels - 1);
        width = metrics(fitted).horizontalAdvance(shown);
    }
    const bool elided = width > room.width();
    if (elided) {
        shown = metrics(fitted).elidedText(shown, Qt::ElideRight, room.width());
        width = metrics(fitted).horizontalAdvance(shown);
        m_scene.hotspots.push_back({room, text.left(4 * longestMeasured)});
    }

    QRectF rect = centredOn(room.center(), {width, textHeightInPixels * fitted.pixels});
    if (style.align == Qt::AlignLeft)
        rect.moveLeft(room.left());
    else if (style.align == Qt::AlignRight)
        rect.moveRight(room.right());
    if (shown.isEmpty())
        return rect;

    Mark &mark = add(Mark::Kind::Text, rect, style.id != 0 ? style.id : qHashMulti(0, shown, rect.x(), rect.y()));
    mark.fill = style.color.isValid() ? style.color : m_theme.text;
    mark.text = shown;
    mark.pixels = fitted.pixels;
    mark.bold = style.bold;
    mark.code = style.code;
    mark.elided = elided;
    return rect;
}

QStringList Canvas::wrap(const QString &text, double width, const TextStyle &style)
{
    QTextLayout layout(printable(text), fontOf(style));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width - 1);
        if (line.textLength() > 0)
            lines += layout.text().mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

void Canvas::paragraph(const QString &text, const QRectF &room, const TextStyle &style)
{
    TextStyle fitted = style;
    const auto capacity = [&] { return std::max(1, static_cast<int>(room.height() / lineHeight(fitted.pixels))); };
    QStringList lines = wrap(text, room.width(), fitted);
    while (lines.size() > capacity() && fitted.pixels > smallestTextPixels) {
        --fitted.pixels;
        lines = wrap(text, room.width(), fitted);
    }
    if (lines.size() > capacity()) {
        const QString rest = lines.mid(capacity() - 1).join(u' ');
        lines.resize(capacity());
        lines.last() = rest;
    }
    const double height = lineHeight(fitted.pixels);
    QRectF left = centredOn(room.center(), {room.width(), height * static_cast<double>(lines.size())});
    for (const QString &line : lines)
        this->text(line, cutTop(left, height), fitted);
}

void Canvas::omission(const QString &text, const QRectF &room, size_t list, int scroll)
{
    this->text(text, room, {13, m_theme.accent, Qt::AlignHCenter});
    m_scene.hotspots.push_back(
        {.rect = room, .tooltip = Message("Scene", "Click to see more").text(), .list = list, .scroll = scroll});
}

void Canvas::pill(const QString &text, QPointF centre, const QRectF &room, const QColor &fill)
{
    const TextStyle style{15, m_theme.onAccent, Qt::AlignHCenter, true};
    QRectF rect = centredOn(centre, {std::min(room.width(), widthOf(text, style) + 25), 26});
    rect.moveLeft(std::max(room.left(), std::min(rect.left(), room.right() - rect.width())));
    with({Mark::Notes}, [&] {
        box(rect, fill, {}, 13);
        this->text(text, inset(rect, 10, 0), style);
    });
}

} // namespace shufflescope
