#pragma once

#include "app/scene/moment.h"
#include "app/scene/scene.h"

#include <QWidget>

#include <deque>

namespace shufflescope {

class Player;

/// Shows one part of the stage at the player's moment, and passes clicks on cards and places to the player.
class SceneView : public QWidget {
    Q_OBJECT

public:
    enum class Part { Picture, Caption, Phases };

    SceneView(Player *player, Part part, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);
    void setScale(double scale);
    void setFaded(bool faded);
    void setJobMapShown(bool shown);

    /// What is on screen, before scaling. Empty without a trace.
    Scene scene();
    [[nodiscard]] double scale() const { return m_scale; }

signals:
    /// Another job of the chain was clicked.
    void jobChosen(int job);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    [[nodiscard]] QSizeF sceneSize() const { return QSizeF(size()) / m_scale; }
    const Scene &sceneOf(const Frame &frame);
    /// The topmost hotspot under a point that `answers`.
    std::optional<Hotspot> hotspotAt(QPointF position, bool (*answers)(const Hotspot &));
    /// False if the list is at its end already.
    bool scrollList(size_t list, int items);
    void forgetScenes();

    Player *m_player;
    Part m_part;
    Look m_look;
    double m_scale = 1;
    bool m_faded = false;
    int m_wheelAngle = 0;
    int m_spokenStep = -1;
    /// The scenes of the last few frames, since every picture of a move needs the same two.
    std::deque<std::pair<Frame, Scene>> m_scenes;
};

} // namespace shufflescope
