#pragma once

#include "core/debugger/debugger.h"

#include <QObject>

#include <deque>

namespace shufflescope {

class Background;
class Runner;
class Workbench;

/// Works a Debugger off the UI thread. Requests wait their turn, so that no key press is lost.
class DebugSession : public QObject {
    Q_OBJECT

public:
    DebugSession(Workbench &workbench, QObject *parent);

    /// Null while there is no stop to show.
    [[nodiscard]] const std::shared_ptr<const debugger::View> &view() const { return m_view; }
    [[nodiscard]] const debugger::Subject &subject() const { return m_subject; }
    /// Why the last request led nowhere, or elsewhere; empty if there is nothing to say.
    [[nodiscard]] const Message &remark() const { return m_remark; }
    /// The view is the answer to the last request.
    [[nodiscard]] bool hasMoved() const { return m_hasMoved; }
    [[nodiscard]] bool isBusy() const { return !m_requests.empty(); }
    /// The runner has another trace by now.
    [[nodiscard]] bool isOutdated() const;

    /// Takes up the runner's present run, and drops the requests that wait.
    void open(const debugger::Target &target);
    void move(debugger::Move move);
    void search(const debugger::Breakpoints &breakpoints, debugger::Direction direction);
    void cancel();
    /// Also lets go of all that the replays have kept.
    void close();

signals:
    void changed();
    void busyChanged();

private:
    struct Answer {
        std::optional<debugger::View> view;
        Message remark = {};
    };
    /// Runs on the worker. `from` is the view on show when its turn comes, and may be null.
    using Request = std::function<Answer(debugger::Debugger &, const debugger::View *from, const Cancellation &)>;

    /// False if there is nothing to replay, or not yet.
    bool takeUpRun(const debugger::Target &target);
    static Answer answerOf(std::optional<debugger::View> view, const Message &whyNone);
    void ask(Request request);
    void startNext();
    void take(const Answer &answer);

    Workbench &m_workbench;
    Runner &m_runner;
    Background *m_background;
    debugger::Subject m_subject;
    /// The runner's, which a large failure's subject does not hold.
    std::shared_ptr<const Trace> m_trace;
    std::shared_ptr<debugger::Debugger> m_debugger;
    std::deque<Request> m_requests;
    std::shared_ptr<const debugger::View> m_view;
    Message m_remark;
    bool m_hasMoved = false;
};

} // namespace shufflescope
