#include "app/window/stage/player.h"

#include "app/scene/tour/captions.h"
#include "core/trace/journey.h"
#include "core/trace/queries.h"

#include <QVariantAnimation>

#include <algorithm>

namespace shufflescope {
namespace {

/// The time that cards take when the user steps by hand.
constexpr double handStepSeconds = 0.55;
constexpr int runUpStops = 9;

int neighbourAt(const Trace &trace, int step, Grain grain, int direction)
{
    int next = std::clamp(step + direction, 0, trace.lastStep());
    // The first and the last step are stops at every grain.
    while (trace.steps[next].grain > grain)
        next += direction;
    return next;
}

/// The record of a rerun that came from the same line in the same turn, if it has one.
RecordId sameRecord(const Trace &before, RecordId record, const Trace &after)
{
    const int line = record < 0 ? -1 : before.records[record].line;
    if (line < 0 || line >= std::ssize(after.lines))
        return -1;
    const int turn = record - before.lines[line].emitted.front();
    return turn < std::ssize(after.lines[line].emitted) ? after.lines[line].emitted[turn] : -1;
}

/// The stop of one tour that plays the same part as a stop of another: the same picture of the same kind of step.
const Stop *counterpart(const Trace &before, const std::vector<Stop> &stopsBefore, const Stop &stop, const Trace &trace,
                        const std::vector<Stop> &stops)
{
    const auto isAlike = [&](const Trace &run, const Stop &other) {
        return other.frame.picture == stop.frame.picture &&
               run.steps[other.frame.step].kind() == before.steps[stop.frame.step].kind();
    };
    auto earlier = std::count_if(stopsBefore.data(), &stop, [&](const Stop &other) { return isAlike(before, other); });
    const Stop *found = nullptr;
    for (const Stop &other : stops) {
        if (isAlike(trace, other) && earlier-- >= 0)
            found = &other;
    }
    return found;
}

} // namespace

Player::Player(QObject *parent) : QObject(parent), m_clock(new QVariantAnimation(this))
{
    m_shownFor.start();
    m_clock->setStartValue(0.0);
    m_clock->setEndValue(1.0);
    connect(m_clock, &QVariantAnimation::valueChanged, this, [this](const QVariant &elapsed) {
        if (m_clock->state() != QAbstractAnimation::Running || m_moment.progress >= 1)
            return;
        m_moment.progress = std::min(1.0, elapsed.toDouble() / m_travelShare);
        emit momentChanged();
    });
    connect(m_clock, &QVariantAnimation::finished, this, [this] {
        // Playing began on the way to a stop, and its caption has yet to be read.
        if (std::exchange(m_restsAgain, false) && m_playing)
            playOn();
        else if (m_playing)
            playNext();
    });
}

void Player::replaceTrace(std::shared_ptr<const Trace> trace)
{
    if (!m_trace || !trace)
        return startTrace(std::move(trace));
    const std::shared_ptr<const Trace> before = m_trace;
    const std::vector<Stop> stopsBefore = m_grain == Grain::Tour ? m_stops : std::vector<Stop>();
    const auto findPlace = [&] {
        const auto was = std::ranges::find(stopsBefore, m_moment.to, &Stop::frame);
        if (was != stopsBefore.end()) {
            if (const Stop *same = counterpart(*before, stopsBefore, *was, *m_trace, m_stops))
                return *same;
        }
        const int place = matchingStep(*before, step(), *m_trace);
        return showsOverview() ? Stop{Frame::of(*m_trace, place, Picture::Overview)} : stopAt(place);
    };
    const RecordId followed = sameRecord(*before, m_followed, *trace);
    adopt(std::move(trace), findPlace, followed);
    if (m_playing)
        playNext();
}

void Player::startTrace(std::shared_ptr<const Trace> trace)
{
    setPlaying(false);
    m_tourLength = TourLength::Full;
    m_staysInOverview = false;
    adopt(
        std::move(trace), [this] { return Stop{.frame = {}, .caption = tellWholeJob(*m_trace)}; }, -1);
}

void Player::adopt(std::shared_ptr<const Trace> trace, const std::function<Stop()> &findPlace, RecordId followed)
{
    m_clock->stop();
    m_trace = std::move(trace);
    planStops();
    const Stop place = m_trace ? findPlace() : Stop();
    m_moment = Moment::at(place.frame, place.caption);
    m_shownFor.start();
    m_followed = followed;
    m_barrier = -1;
    emit traceChanged();
    emit followedChanged(m_followed);
    emit paceChanged();
    if (m_trace)
        emit stepChanged(step());
    emit momentChanged();
}

void Player::planStops()
{
    m_stops = !m_trace                 ? std::vector<Stop>()
              : m_grain == Grain::Tour ? tourOf(*m_trace, m_tour, m_tourLength)
                                       : stopsOf(*m_trace, m_grain);
}

const Stop *Player::presentStop() const
{
    const auto found = std::ranges::find(m_stops, m_moment.to, &Stop::frame);
    return found == m_stops.end() ? nullptr : &*found;
}

int Player::stopsPassed() const
{
    // Only a tour has several stops for one step, and it may lack the overview with which a job opens.
    if (const Stop *present = m_grain == Grain::Tour ? presentStop() : nullptr)
        return static_cast<int>(present - m_stops.data()) + 1;
    if (m_grain == Grain::Tour && m_moment.to == Frame())
        return 0;
    const auto stepOf = [](const Stop &stop) { return stop.frame.step; };
    return static_cast<int>(std::ranges::upper_bound(m_stops, step(), {}, stepOf) - m_stops.begin());
}

Stop Player::stopAt(int step, double travelSeconds) const
{
    return {m_staysInOverview ? Frame::of(*m_trace, step, Picture::Overview) : Frame::closeUp(*m_trace, step),
            travelSeconds};
}

Stop Player::heldAtBarrier(const Stop &stop) const
{
    return m_barrier >= step() && stop.frame.step > m_barrier ? stopAt(m_barrier, stop.travelSeconds) : stop;
}

void Player::runClock(double travelSeconds, double restSeconds)
{
    m_clock->stop();
    m_restsAgain = false;
    m_travelShare = travelSeconds / (travelSeconds + restSeconds);
    m_clock->setDuration(std::max(1, qRound(1000 * (travelSeconds + restSeconds) / m_speed)));
    m_clock->start();
}

void Player::travelTo(const Stop &stop)
{
    m_clock->stop();
    const bool arrives = stop.frame != m_moment.to;
    const bool travels = m_motion && stop.travelSeconds > 0 && arrives;
    Stop way = stop;
    // A way of several moves was planned from the stop before.
    if (stop.hops > 1 && (!presentStop() || stop.frame.tick < m_moment.to.tick))
        way.hops = 1;
    m_moment = travels ? way.reachedFrom(m_moment.to, 0) : Moment::at(stop.frame, stop.caption);
    m_shownFor.start();
    if (stop.seconds() > 0)
        runClock(stop.travelSeconds, stop.restSeconds);
    if (arrives && step() == m_barrier)
        setPlaying(false);
    if (arrives)
        emit stepChanged(step());
    emit momentChanged();
}

void Player::playNext()
{
    const auto next = m_stops.begin() + stopsPassed();
    if (next == m_stops.end() || step() == m_barrier) {
        setPlaying(false);
        if (next == m_stops.end() && m_grain == Grain::Tour)
            emit tourEnded(true);
        return;
    }
    Stop stop = *next;
    // A lesson stops where there is something to see, so the run-up is slow even if its steps are repeats,
    // and the first caption of each kind can be read.
    const bool inRunUp =
        m_barrier >= step() && (m_stops.end() - next <= runUpStops || (next + runUpStops)->frame.step >= m_barrier);
    if (m_grain != Grain::Tour && (inRunUp || m_staysInOverview))
        stop.frame = stopAt(stop.frame.step).frame;
    if (inRunUp) {
        stop.travelSeconds = std::max(stop.travelSeconds, handStepSeconds);
        const StepKind kind = m_trace->steps[stop.frame.step].kind();
        const bool isNew = !std::exchange(m_kindsRead.at(static_cast<size_t>(kind)), true);
        stop.restSeconds =
            std::max(stop.restSeconds, isNew ? readingSeconds(narrate(*m_trace, stop.frame.step)) : handStepSeconds);
    }
    travelTo(heldAtBarrier(stop));
}

void Player::setPlaying(bool playing)
{
    if (std::exchange(m_playing, playing) != playing)
        emit playingChanged(playing);
}

void Player::play()
{
    if (!m_trace || m_playing)
        return;
    const bool isAtEnd = stopsPassed() == std::ssize(m_stops) && m_clock->state() != QAbstractAnimation::Running;
    if (isAtEnd && step() != m_barrier)
        goToStart();
    setPlaying(true);
    playOn();
}

void Player::playOn()
{
    const Stop *present = m_grain == Grain::Tour ? presentStop() : nullptr;
    const double unread = present ? present->seconds() - m_speed * static_cast<double>(m_shownFor.elapsed()) / 1000 : 0;
    if (unread <= 0)
        playNext();
    else if (m_moment.progress >= 1)
        runClock(0, unread);
    else
        m_restsAgain = true;
}

void Player::pause()
{
    // Cards that are on their way still arrive.
    setPlaying(false);
}

void Player::togglePlaying()
{
    if (m_playing)
        pause();
    else
        play();
}

void Player::stepTo(int step)
{
    pause();
    travelTo(heldAtBarrier(stopAt(step, handStepSeconds)));
}

void Player::stepForward()
{
    if (!m_trace)
        return;
    if (m_grain != Grain::Tour)
        return stepTo(neighbourAt(*m_trace, step(), m_grain, 1));
    pause();
    if (stopsPassed() < std::ssize(m_stops))
        travelTo(heldAtBarrier(m_stops[stopsPassed()]));
    else
        emit tourEnded(false);
}

void Player::stepBack()
{
    if (!m_trace)
        return;
    if (m_grain != Grain::Tour)
        return stepTo(neighbourAt(*m_trace, step(), m_grain, -1));
    pause();
    if (const int previous = stopsPassed() - (presentStop() ? 2 : 1); previous >= 0) {
        const Stop &stop = m_stops[previous];
        travelTo({stop.frame, handStepSeconds, 0, 1, stop.caption});
    } else {
        emit tourRewound();
    }
}

void Player::nextPhase()
{
    if (m_trace)
        stepTo(neighbourAt(*m_trace, step(), Grain::Phase, 1));
}

void Player::previousPhase()
{
    if (m_trace)
        stepTo(neighbourAt(*m_trace, step(), Grain::Phase, -1));
}

void Player::goToStart()
{
    if (!m_trace || m_grain != Grain::Tour)
        return scrubTo(0);
    pause();
    const Stop &first = m_stops.front();
    travelTo({.frame = {}, .caption = first.frame == Frame() ? first.caption : tellWholeJob(*m_trace)});
}

void Player::goToEnd()
{
    if (m_trace)
        jumpTo(m_trace->lastStep());
}

void Player::goToLastStop()
{
    if (m_trace)
        travelTo({.frame = m_stops.back().frame, .caption = m_stops.back().caption});
}

void Player::jumpTo(int step)
{
    if (!m_trace)
        return;
    pause();
    m_staysInOverview = false;
    travelTo(heldAtBarrier(stopAt(std::clamp(step, 0, m_trace->lastStep()))));
}

void Player::scrubTo(int step)
{
    if (!m_trace)
        return;
    pause();
    m_staysInOverview = showsOverview();
    travelTo(heldAtBarrier(stopAt(std::clamp(step, 0, m_trace->lastStep()))));
}

void Player::nextStepOfFollowed()
{
    const int next = m_followed < 0 ? -1 : nextStepOf(*m_trace, m_followed, step());
    if (next >= 0)
        stepTo(next);
}

void Player::toggleOverview()
{
    if (!m_trace)
        return;
    m_staysInOverview = !showsOverview();
    stepTo(step());
}

void Player::setGrain(Grain grain)
{
    if (std::exchange(m_grain, grain) == grain)
        return;
    planStops();
    emit paceChanged();
}

void Player::setSpeed(double speed)
{
    if (std::exchange(m_speed, speed) != speed)
        emit paceChanged();
}

void Player::setTour(const TourSpec &tour)
{
    if (std::exchange(m_tour, tour) == tour)
        return;
    retime();
    // The present stop may have got a note, or lost one.
    if (m_trace && m_grain == Grain::Tour) {
        const Stop *present = presentStop();
        m_moment.caption = present ? present->caption : m_moment.to == Frame() ? tellWholeJob(*m_trace) : Sentences();
        emit stepChanged(step());
    }
}

void Player::setTourLength(TourLength length)
{
    m_tourLength = length;
    retime();
}

void Player::retime()
{
    planStops();
    m_shownFor.start();
    emit paceChanged();
}

void Player::setMotion(bool on)
{
    m_motion = on;
}

void Player::follow(RecordId record)
{
    const RecordId valid = m_trace && record < std::ssize(m_trace->records) ? record : -1;
    if (std::exchange(m_followed, valid) != valid)
        emit followedChanged(valid);
}

void Player::toggleFollowing()
{
    follow(m_trace && m_followed < 0 ? m_trace->steps[step()].record() : -1);
}

void Player::setBarrier(int step)
{
    m_kindsRead = {};
    if (std::exchange(m_barrier, step) != step)
        emit barrierChanged();
}

} // namespace shufflescope
