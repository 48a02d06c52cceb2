#pragma once

#include "core/debugger/stop.h"

namespace shufflescope::debugger {

/// Hears a replay of a job, and knows what the engine is at. It needs no trace.
class TaskFollower : public Observer {
public:
    /// Fills in all that is known of a call that begins now, from its role. For a call within a comparison that is
    /// complete only when `onVerdict` has been called.
    virtual void describe(Call &call) const
    {
        call.map = m_map;
        call.reducer = m_reducer;
    }
    [[nodiscard]] virtual int stepFor(const Call & /*call*/) const { return -1; }
    /// Throws Diverged unless all that was expected has come.
    virtual void requireEnd() const {}

    [[nodiscard]] const TaskProgress &progress() const { return m_progress; }
    [[nodiscard]] bool isComparing() const { return m_isComparing; }
    [[nodiscard]] bool isCombining() const { return m_isCombining; }
    /// A reducer's merge is over, so a comparison is one of grouping.
    [[nodiscard]] bool isReducing() const { return m_isReducing; }

    std::function<void()> onTask;
    /// A comparison has ended. The step is -1 for one that no picture shows.
    std::function<void(int step)> onVerdict;
    /// The running line has caused this step. With `isSeenNext`, its effect shows only at the next stop.
    std::function<void(int step, bool isSeenNext)> onStep;

    void mapStarted(int map) override { startTask(map, -1); }
    void reducerStarted(int reducer) override { startTask(-1, reducer); }
    void reduceCodeStarted() override { m_isReducing = true; }
    void combinerStarted() override { m_isCombining = true; }
    void segmentEnded(qint64) override { m_isCombining = false; }
    void comparatorAsked(Bytes, Bytes) override { m_isComparing = true; }
    void slotsCompared(int, int, SortMove, const Verdict &) override { endComparison(-1); }
    void headsCompared(int, int, const Verdict &) override { endComparison(-1); }
    void neighboursCompared(const Verdict &) override { endComparison(-1); }

protected:
    void startTask(int map, int reducer)
    {
        m_map = map;
        m_reducer = reducer;
        m_isReducing = false;
        m_progress = {};
        onTask();
    }

    void endComparison(int step)
    {
        m_isComparing = false;
        onVerdict(step);
    }

    int m_map = -1;
    int m_reducer = -1;
    TaskProgress m_progress;

private:
    bool m_isComparing = false;
    bool m_isCombining = false;
    bool m_isReducing = false;
};

/// Thrown through the engine when a replay does not do what the first run did.
struct Diverged {};

} // namespace shufflescope::debugger
