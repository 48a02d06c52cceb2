#include "app/scene/painter.h"

#include "app/scene/drawing/rects.h"
#include "app/scene/theme.h"

#include <QPainter>

#include <map>

namespace shufflescope {
namespace {

/// How far below the middle of its line a text's baseline lies, in font sizes.
constexpr double baselineDrop = 0.37;

void setOutline(QPainter &painter, const Mark &mark)
{
    QPen pen(mark.stroke, mark.strokeWidth, mark.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    painter.setPen(mark.stroke.isValid() ? pen : QPen(Qt::NoPen));
    painter.setBrush(mark.fill.isValid() ? QBrush(mark.fill) : QBrush());
}

/// Smoothing costs time for every row of pixels, so what is tall and square goes without.
void fillPlainly(QPainter &painter, const QRectF &rect, const QColor &color)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect, color);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintBox(QPainter &painter, const Mark &mark)
{
    constexpr double leastBarHeight = 12;
    constexpr double leastPanelHeight = 44;
    if (mark.radius == 0 && !mark.stroke.isValid() && mark.rect.height() > leastBarHeight && mark.traveller == -1)
        return fillPlainly(painter, mark.rect, mark.fill);
    setOutline(painter, mark);
    if (mark.fill.isValid() && mark.fill.alpha() == 255 && painter.opacity() == 1 &&
        mark.rect.height() > leastPanelHeight && mark.traveller == -1) {
        // Only the two ends of a panel are round.
        const QPen outline = painter.pen();
        painter.setPen(Qt::NoPen);
        QRectF rest = mark.rect;
        painter.drawRoundedRect(cutTop(rest, 2 * mark.radius + 2), mark.radius, mark.radius);
        painter.drawRoundedRect(cutBottom(rest, 2 * mark.radius + 2), mark.radius, mark.radius);
        fillPlainly(painter, inset(mark.rect, 0, mark.radius), mark.fill);
        painter.setPen(outline);
        painter.setBrush(Qt::NoBrush);
    }
    painter.drawRoundedRect(mark.rect, mark.radius, mark.radius);
}

} // namespace

QFont markFont(int pixels, bool bold, bool code)
{
    QFont font = code ? codeFont(pixels, bold) : textFont(pixels, bold);
    // Shaping puts in ligatures and variant digits, which cannot be searched for or copied in a PDF.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

void paintScene(QPainter &painter, const Scene &scene)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double opacity = painter.opacity();
    std::map<std::tuple<int, bool, bool>, QFont> fonts;
    for (const Mark &mark : scene.marks) {
        painter.setOpacity(opacity * mark.opacity);
        switch (mark.kind) {
        case Mark::Kind::Box:
            paintBox(painter, mark);
            break;
        case Mark::Kind::Path:
            setOutline(painter, mark);
            painter.drawPath(mark.path);
            break;
        case Mark::Kind::Text: {
            const auto [font, isNew] = fonts.try_emplace({mark.pixels, mark.bold, mark.code});
            if (isNew)
                font->second = markFont(mark.pixels, mark.bold, mark.code);
            painter.setFont(font->second);
            painter.setPen(mark.fill);
            painter.drawText(QPointF(mark.rect.left(), mark.rect.center().y() + baselineDrop * mark.pixels), mark.text);
            break;
        }
        }
    }
    painter.restore();
}

} // namespace shufflescope
