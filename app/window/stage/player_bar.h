#pragma once

#include "app/scene/theme.h"

#include <QFrame>

#include <vector>

class QComboBox;
class QToolButton;

namespace shufflescope {

class Player;
class Scrubber;
class TransportButton;

/// The player's controls: play and step, the scrubber, the overview, how fine a step is, and the speed.
class PlayerBar : public QFrame {
    Q_OBJECT

public:
    explicit PlayerBar(Player *player, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);

private:
    void setTexts();
    void showPace();

    Player *m_player;
    /// From left to right.
    std::vector<TransportButton *> m_buttons;
    Scrubber *m_scrubber;
    QToolButton *m_overview;
    QComboBox *m_grain;
    QComboBox *m_speed;
};

} // namespace shufflescope
