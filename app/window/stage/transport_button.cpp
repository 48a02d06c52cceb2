#include "app/window/stage/transport_button.h"

#include <QPainter>

namespace shufflescope {

TransportButton::TransportButton(Sign sign, QWidget *parent) : QAbstractButton(parent), m_sign(sign)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void TransportButton::setSign(Sign sign)
{
    m_sign = sign;
    update();
}

void TransportButton::setTheme(const Theme &theme)
{
    m_theme = theme;
    update();
}

QSize TransportButton::sizeHint() const
{
    const int side = fontInfo().pixelSize() * (isMain() ? 3 : 2) + 2;
    return {side, side};
}

void TransportButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    // The sign is drawn in a square from -10 to 10.
    painter.translate(QRectF(rect()).center());
    painter.scale(width() / 20.0, height() / 20.0);
    painter.setPen(hasFocus() ? QPen(m_theme.text, 1) : QPen(Qt::NoPen));
    painter.setBrush(isMain() ? QBrush(m_theme.accent) : underMouse() ? QBrush(m_theme.accentWash) : QBrush());
    painter.drawEllipse(QPointF(), 9.3, 9.3);

    painter.setPen(Qt::NoPen);
    painter.setBrush(isMain() ? m_theme.onAccent : m_theme.text);
    if (m_sign == Sign::Pause) {
        painter.drawRect(QRectF(-3.4, -4, 2.4, 8));
        painter.drawRect(QRectF(1, -4, 2.4, 8));
        return;
    }
    if (m_sign == Sign::PreviousPhase || m_sign == Sign::Back)
        painter.scale(-1, 1);
    if (m_sign == Sign::PreviousPhase || m_sign == Sign::NextPhase) {
        painter.translate(-1.5, 0);
        painter.drawRect(QRectF(4.6, -4.5, 1.6, 9));
    }
    painter.drawPolygon(QPolygonF({{-2.8, -4.5}, {4.8, 0}, {-2.8, 4.5}}));
}

} // namespace shufflescope
