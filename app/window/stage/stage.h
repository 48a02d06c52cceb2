#pragma once

#include "app/scene/theme.h"

#include <QWidget>

namespace shufflescope {

class Player;
class PlayerBar;
class PresenterBar;
class FollowBar;
class SceneView;

/// The middle of the window: the picture, the followed record's path, narration and the player's controls.
/// It handles no keys; the window binds those to the player.
class Stage : public QWidget {
    Q_OBJECT

public:
    explicit Stage(Player *player, QWidget *parent = nullptr);

    [[nodiscard]] QWidget *narration() const;

    void setTheme(const Theme &theme);
    /// 1 is 100 %.
    void setZoom(double zoom);
    /// Puts the phases in place of the controls, and enlarges the picture to fit.
    void setPresenting(bool presenting);
    void setJobMapShown(bool shown);
    /// Fades the picture while it shows the last good run of a job that now has an error.
    void setStale(bool stale);

signals:
    /// Another job of the chain was clicked.
    void jobChosen(int job);
    /// Those of the followed record.
    void bytesWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void applyScale();

    Player *m_player;
    SceneView *m_picture;
    SceneView *m_narration;
    FollowBar *m_followBar;
    PlayerBar *m_playerBar;
    PresenterBar *m_presenterBar;
    double m_zoom = 1;
    bool m_presenting = false;
};

} // namespace shufflescope
