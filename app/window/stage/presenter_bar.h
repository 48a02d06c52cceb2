#pragma once

#include "app/scene/theme.h"

#include <QWidget>

#include <vector>

class QLabel;

namespace shufflescope {

class Player;
class SceneView;
class TransportButton;

/// What a class sees under the caption: the phases, the position, and whether the tour is playing.
class PresenterBar : public QWidget {
    Q_OBJECT

public:
    explicit PresenterBar(Player *player, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);
    /// That of the picture.
    void setScale(double scale);

private:
    void showPosition();

    Player *m_player;
    SceneView *m_phases;
    QLabel *m_position;
    /// Back, play and forward.
    std::vector<TransportButton *> m_buttons;
};

} // namespace shufflescope
