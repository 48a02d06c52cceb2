#pragma once

#include "app/scene/theme.h"

#include <QSlider>

#include <vector>

namespace shufflescope {

class Player;

/// The run as a bar to drag along: a piece for each task, notched where its phases end.
class Scrubber : public QSlider {
    Q_OBJECT

public:
    explicit Scrubber(Player *player, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void adoptTrace();
    void drawBookmarks(QPainter &painter, double tip) const;
    void drawTaskNames(QPainter &painter, double top) const;
    [[nodiscard]] double xOf(double step) const;
    [[nodiscard]] int stepAt(double x) const;

    Player *m_player;
    Theme m_theme = Theme::light();
    /// The first step of each task, and the last of each phase.
    std::vector<int> m_taskStarts;
    std::vector<int> m_phaseEnds;
    std::vector<int> m_bookmarks;
};

} // namespace shufflescope
