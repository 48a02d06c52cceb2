#pragma once

#include "app/scene/tour/tour.h"

#include <QElapsedTimer>
#include <QObject>

#include <array>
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
    /// For a rerun after an edit: the player keeps its stop of the tour, or else its phase, and plays on if it was
    /// playing.
    void replaceTrace(std::shared_ptr<const Trace> trace);
    /// For another job: the player rests at the start, in the overview.
    void startTrace(std::shared_ptr<const Trace> trace);

    /// The step shown, or being travelled to.
    [[nodiscard]] int step() const { return m_moment.to.step; }
    [[nodiscard]] const Moment &moment() const { return m_moment; }
    [[nodiscard]] bool showsOverview() const { return m_moment.to.picture == Picture::Overview; }
    [[nodiscard]] bool isPlaying() const { return m_playing; }
    [[nodiscard]] Grain grain() const { return m_grain; }
    [[nodiscard]] double speed() const { return m_speed; }
    [[nodiscard]] RecordId followed() const { return m_followed; }
    [[nodiscard]] int barrier() const { return m_barrier; }
    /// At the present grain.
    [[nodiscard]] const std::vector<Stop> &stops() const { return m_stops; }
    /// How many of them lie behind the player, the present one included.
    [[nodiscard]] int stopsPassed() const;
    [[nodiscard]] const TourSpec &tour() const { return m_tour; }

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
    void goToLastStop();
    /// To the step's close-up.
    void jumpTo(int step);
    /// The same, but an overview stays one.
    void scrubTo(int step);
    void nextStepOfFollowed();
    /// Changes between the overview and the close-up. Stepping by hand then stays in the one chosen.
    void toggleOverview();

    void setGrain(Grain grain);
    void setSpeed(double speed);
    void setTour(const TourSpec &tour);
    /// Holds until another trace is started.
    void setTourLength(TourLength length);
    /// Times the stops anew, as after a change of language, and gives the present caption its whole time again.
    void retime();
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
    /// Also when only the picture of the step has changed.
    void stepChanged(int step);
    /// For every frame of motion.
    void momentChanged();
    void playingChanged(bool playing);
    /// The grain, the speed or the stops.
    void paceChanged();
    void followedChanged(int record);
    void barrierChanged();
    /// The tour was to go on from its last stop.
    void tourEnded(bool wasPlaying);
    /// It was to go back from its first.
    void tourRewound();

private:
    void adopt(std::shared_ptr<const Trace> trace, const std::function<Stop()> &findPlace, RecordId followed);
    void planStops();
    /// A stop without seconds is reached at once.
    void travelTo(const Stop &stop);
    void runClock(double travelSeconds, double restSeconds);
    /// Where a step is shown when it is reached by hand.
    [[nodiscard]] Stop stopAt(int step, double travelSeconds = 0) const;
    [[nodiscard]] Stop heldAtBarrier(const Stop &stop) const;
    /// The stop that the player stands at, if it does.
    [[nodiscard]] const Stop *presentStop() const;
    void stepTo(int step);
    /// Plays from here, after giving a caption of the tour what is left of its time.
    void playOn();
    void playNext();
    void setPlaying(bool playing);

    std::shared_ptr<const Trace> m_trace;
    std::vector<Stop> m_stops;
    Moment m_moment;
    Grain m_grain = Grain::Tour;
    TourSpec m_tour;
    TourLength m_tourLength = TourLength::Full;
    double m_speed = 1;
    bool m_playing = false;
    bool m_motion = true;
    bool m_staysInOverview = false;
    bool m_restsAgain = false;
    RecordId m_followed = -1;
    int m_barrier = -1;
    /// The kinds of step whose caption has had its time on the way to the barrier.
    std::array<bool, std::variant_size_v<Event>> m_kindsRead = {};
    /// The share of the clock's run in which cards travel.
    double m_travelShare = 1;
    QVariantAnimation *m_clock;
    /// Since the present caption appeared.
    QElapsedTimer m_shownFor;
};

} // namespace shufflescope
