#pragma once

#include "app/scene/moment.h"
#include "app/scene/pacing.h"

#include <QObject>

#include <memory>

class QVariantAnimation;

namespace shufflescope {

/// The point in time that every view shows, and the clock that moves it.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(QObject *parent = nullptr);

    /// Null while there is nothing to animate.
    [[nodiscard]] const std::shared_ptr<const Trace> &trace() const { return m_trace; }
    /// For a rerun after an edit: the player keeps its phase, and plays on if it was playing.
    void replaceTrace(std::shared_ptr<const Trace> trace);
    /// For another job: the player rests at the start.
    void startTrace(std::shared_ptr<const Trace> trace);

    /// The step shown, or being travelled to.
    [[nodiscard]] int step() const { return m_moment.to; }
    [[nodiscard]] const Moment &moment() const { return m_moment; }
    [[nodiscard]] bool isPlaying() const { return m_playing; }
    [[nodiscard]] Grain grain() const { return m_grain; }
    [[nodiscard]] double speed() const { return m_speed; }
    [[nodiscard]] RecordId followed() const { return m_followed; }

    void play();
    void pause();
    void togglePlaying();
    /// These pause first.
    void stepForward();
    void stepBack();
    void nextPhase();
    void previousPhase();
    void goToStart();
    void goToEnd();
    void jumpTo(int step);
    void nextStepOfFollowed();

    void setGrain(Grain grain);
    void setSpeed(double speed);
    /// With motion off, cards are at once where a step leaves them.
    void setMotion(bool on);
    /// -1 follows none.
    void follow(RecordId record);
    /// Follows the record that the present step is about or, if one is followed, lets it go.
    void toggleFollowing();
    /// Moving forward stops at this step, whatever the grain, until it is set anew. -1 lifts it; so does a new trace.
    void setBarrier(int step);

signals:
    void traceChanged();
    void stepChanged(int step);
    /// For every frame of motion.
    void momentChanged();
    void playingChanged(bool playing);
    void paceChanged();
    void followedChanged(int record);

private:
    void adopt(std::shared_ptr<const Trace> trace, int step, RecordId followed);
    void travelTo(int step, double travelSeconds, double restSeconds);
    void stepTo(int step);
    void playNext();
    void setPlaying(bool playing);

    std::shared_ptr<const Trace> m_trace;
    std::vector<Stop> m_stops;
    Moment m_moment;
    Grain m_grain = Grain::Comparison;
    double m_speed = 1;
    bool m_playing = false;
    bool m_motion = true;
    RecordId m_followed = -1;
    int m_barrier = -1;
    /// The share of the clock's run in which cards travel.
    double m_travelShare = 1;
    QVariantAnimation *m_clock;
};

} // namespace shufflescope
