#pragma once

#include "core/engine/run.h"

#include <QWidget>

namespace shufflescope {

class Preferences;

/// A large job at a glance: a card for each map and reducer, and ribbons as wide as the records that pass between them.
class TaskMap : public QWidget {
    Q_OBJECT

public:
    explicit TaskMap(const Preferences &preferences);

    /// A stale summary is faded.
    void setSummary(RunSummary summary, bool stale);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    enum class Side { Maps, Reducers };

    [[nodiscard]] QRectF cardOf(Side side, int task) const;
    [[nodiscard]] int laneCount() const;
    void fitHeight();
    void paintRibbons(QPainter &painter) const;
    void paintMap(QPainter &painter, int map, qint64 most) const;
    void paintReducer(QPainter &painter, int reducer, qint64 most) const;
    /// Returns the room that is left for the card's bar.
    QRectF paintCard(QPainter &painter, const QRectF &card, const QString &name, const QString &records,
                     const QString &detail) const;

    const Preferences &m_preferences;
    RunSummary m_summary;
    bool m_stale = false;
};

} // namespace shufflescope
