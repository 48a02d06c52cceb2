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

void paintBox(QPainter &painter, const Mark &mark)
{
    constexpr double leastPanelHeight = 60;
    setOutline(painter, mark);
    if (mark.fill.isValid() && mark.fill.alpha() == 255 && painter.opacity() == 1 &&
        mark.rect.height() > leastPanelHeight) {
        // Smoothing a whole panel takes milliseconds. Only its two ends need it, and a plain fill does the rest.
        const QPen outline = painter.pen();
        painter.setPen(Qt::NoPen);
        QRectF rest = mark.rect;
        painter.drawRoundedRect(cutTop(rest, 2 * mark.radius + 2), mark.radius, mark.radius);
        painter.drawRoundedRect(cutBottom(rest, 2 * mark.radius + 2), mark.radius, mark.radius);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(inset(mark.rect, 0, mark.radius), mark.fill);
        painter.setRenderHint(QPainter::Antialiasing);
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
