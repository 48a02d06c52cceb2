#pragma once

#include "app/scene/theme.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace shufflescope {

class Player;

/// The path of the record that is being followed. It is hidden while none is.
class FollowBar : public QFrame {
    Q_OBJECT

public:
    explicit FollowBar(Player *player, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);

signals:
    void bytesWanted();

private:
    void showPath();

    Player *m_player;
    Theme m_theme = Theme::light();
    QLabel *m_path;
    QToolButton *m_next;
    QToolButton *m_stop;
};

} // namespace shufflescope
