#pragma once

#include "app/scene/moment.h"
#include "app/scene/scene.h"

#include <QWidget>

#include <deque>

namespace shufflescope {

class Player;

/// Shows one kind of scene at the player's moment, and passes clicks on cards and places to the player.
class SceneView : public QWidget {
    Q_OBJECT

public:
    enum class Motion { Travels, TravelsBetweenPhases, Cuts };

    SceneView(Player *player, SceneBuilder build, Motion motion, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);
    void setScale(double scale);
    void setFaded(bool faded);

    /// What is on screen, before scaling. Empty without a trace.
    Scene scene();
    [[nodiscard]] double scale() const { return m_scale; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    /// Whether the picture moves on the way to the present step.
    [[nodiscard]] bool travels() const;
    const Scene &sceneAt(int step);
    /// The topmost hotspot under a point that can be clicked or, if not `clickable`, has a tooltip.
    std::optional<Hotspot> hotspotAt(QPointF position, bool clickable);
    void forgetScenes();

    Player *m_player;
    SceneBuilder m_build;
    Motion m_motion;
    Look m_look;
    double m_scale = 1;
    bool m_faded = false;
    int m_wheelAngle = 0;
    int m_spokenStep = -1;
    /// The scenes of the last few steps, since every frame of a move needs the same two.
    std::deque<std::pair<int, Scene>> m_scenes;
};

} // namespace shufflescope
