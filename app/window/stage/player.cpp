#include "app/window/stage/player.h"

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

} // namespace

Player::Player(QObject *parent) : QObject(parent), m_clock(new QVariantAnimation(this))
{
    m_clock->setStartValue(0.0);
    m_clock->setEndValue(1.0);
    connect(m_clock, &QVariantAnimation::valueChanged, this, [this](const QVariant &elapsed) {
        if (m_clock->state() != QAbstractAnimation::Running || m_moment.progress >= 1)
            return;
        m_moment.progress = std::min(1.0, elapsed.toDouble() / m_travelShare);
        emit momentChanged();
    });
    connect(m_clock, &QVariantAnimation::finished, this, [this] {
        if (m_playing)
            playNext();
    });
}

void Player::replaceTrace(std::shared_ptr<const Trace> trace)
{
    if (!m_trace || !trace)
        return startTrace(std::move(trace));
    const int place = matchingStep(*m_trace, step(), *trace);
    const RecordId followed = sameRecord(*m_trace, m_followed, *trace);
    adopt(std::move(trace), place, followed);
    if (m_playing)
        playNext();
}

void Player::startTrace(std::shared_ptr<const Trace> trace)
{
    setPlaying(false);
    adopt(std::move(trace), 0, -1);
}

void Player::adopt(std::shared_ptr<const Trace> trace, int step, RecordId followed)
{
    m_clock->stop();
    m_trace = std::move(trace);
    m_stops = m_trace ? stopsOf(*m_trace, m_grain) : std::vector<Stop>();
    m_moment = Moment::at(step);
    m_followed = followed;
    m_barrier = -1;
    emit traceChanged();
    emit followedChanged(m_followed);
    if (m_trace)
        emit stepChanged(m_moment.to);
    emit momentChanged();
}

void Player::travelTo(int step, double travelSeconds, double restSeconds)
{
    m_clock->stop();
    const bool travels = m_motion && travelSeconds > 0 && step != m_moment.to;
    const bool arrives = step != m_moment.to;
    m_moment = travels ? Moment{m_moment.to, step, 0} : Moment::at(step);
    if (travelSeconds > 0) {
        m_travelShare = travelSeconds / (travelSeconds + restSeconds);
        m_clock->setDuration(std::max(1, qRound(1000 * (travelSeconds + restSeconds) / m_speed)));
        m_clock->start();
    }
    if (arrives && step == m_barrier)
        setPlaying(false);
    if (arrives)
        emit stepChanged(step);
    emit momentChanged();
}

void Player::playNext()
{
    const auto next = std::upper_bound(m_stops.begin(), m_stops.end(), step(),
                                       [](int now, const Stop &stop) { return now < stop.step; });
    if (next == m_stops.end() || step() == m_barrier)
        return setPlaying(false);
    if (m_barrier < step())
        return travelTo(next->step, next->travelSeconds, next->restSeconds);
    // A lesson stops where there is something to see, so the run-up is slow even if its steps are repeats.
    const bool inRunUp = m_stops.end() - next <= runUpStops || (next + runUpStops)->step >= m_barrier;
    travelTo(std::min(m_barrier, next->step), std::max(next->travelSeconds, inRunUp ? handStepSeconds : 0),
             std::max(next->restSeconds, inRunUp ? handStepSeconds : 0));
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
    if (step() == m_trace->lastStep() && step() != m_barrier)
        travelTo(0, 0, 0);
    setPlaying(true);
    playNext();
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
    travelTo(m_barrier >= m_moment.to ? std::min(step, m_barrier) : step, handStepSeconds, 0);
}

void Player::stepForward()
{
    if (m_trace)
        stepTo(neighbourAt(*m_trace, step(), m_grain, 1));
}

void Player::stepBack()
{
    if (m_trace)
        stepTo(neighbourAt(*m_trace, step(), m_grain, -1));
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
    jumpTo(0);
}

void Player::goToEnd()
{
    if (m_trace)
        jumpTo(m_trace->lastStep());
}

void Player::jumpTo(int step)
{
    if (!m_trace)
        return;
    pause();
    const int target = std::clamp(step, 0, m_trace->lastStep());
    travelTo(m_barrier >= m_moment.to ? std::min(target, m_barrier) : target, 0, 0);
}

void Player::nextStepOfFollowed()
{
    const int next = m_followed < 0 ? -1 : nextStepOf(*m_trace, m_followed, step());
    if (next >= 0)
        stepTo(next);
}

void Player::setGrain(Grain grain)
{
    if (std::exchange(m_grain, grain) == grain)
        return;
    if (m_trace)
        m_stops = stopsOf(*m_trace, grain);
    emit paceChanged();
}

void Player::setSpeed(double speed)
{
    if (std::exchange(m_speed, speed) != speed)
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
    follow(m_trace && m_followed < 0 ? m_trace->steps[step()].a : -1);
}

void Player::setBarrier(int step)
{
    m_barrier = step;
}

} // namespace shufflescope
