#pragma once

#include "app/scene/theme.h"

#include <QAbstractButton>

namespace shufflescope {

/// A button of the player. Its sign is drawn, since fonts differ in which of them they have.
class TransportButton : public QAbstractButton {
public:
    enum class Sign { PreviousPhase, Back, Play, Pause, Forward, NextPhase };

    explicit TransportButton(Sign sign, QWidget *parent = nullptr);

    void setSign(Sign sign);
    void setTheme(const Theme &theme);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] bool isMain() const { return m_sign == Sign::Play || m_sign == Sign::Pause; }

    Sign m_sign;
    Theme m_theme = Theme::light();
};

} // namespace shufflescope
