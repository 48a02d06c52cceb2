#include "app/window/debugger/debug_session.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/background.h"
#include "app/window/session/document.h"
#include "app/window/session/runner.h"
#include "app/window/workbench.h"
#include "core/debugger/sentences.h"

namespace shufflescope {

using debugger::Debugger;
using debugger::Direction;
using debugger::Move;
using debugger::Target;
using debugger::View;

DebugSession::DebugSession(Workbench &workbench, QObject *parent)
    : QObject(parent), m_workbench(workbench), m_runner(workbench.runner()), m_background(new Background(this))
{
}

bool DebugSession::isOutdated() const
{
    return m_trace != m_runner.trace();
}

bool DebugSession::takeUpRun(const Target &target)
{
    const std::optional<Error> &error = m_runner.error();
    const bool isLargeFailure = m_runner.isLarge() && !m_runner.isRunning() && error &&
                                error->kind == Error::Kind::JobFailed &&
                                (!m_runner.trace() || target.place == Target::Place::Failure);
    if (m_debugger && !isOutdated() && (!isLargeFailure || m_subject.largeFailure))
        return true;
    close();
    m_trace = m_runner.trace();
    if (isLargeFailure) {
        m_subject.largeFailure = {m_workbench.document().job(), m_runner.shownJob()};
    } else if (m_runner.isLarge() && !m_trace && !error) {
        m_remark = m_runner.firstRowsError() ? m_runner.firstRowsError()->message
                                             : Message("Debugger", "The job is large, so its first rows are opened…");
        return false;
    } else {
        m_subject = {.trace = m_trace, .isFirstRows = m_runner.isLarge()};
    }
    if (const auto &project = m_runner.project()) {
        m_subject.project = project->spec;
        m_subject.sources = project->sources;
    } else if (!m_trace && !isLargeFailure) {
        m_remark = Message("Debugger", "There is no run to look into yet.");
        return false;
    }
    const auto isLimit = [](const std::optional<Error> &failure) {
        return failure && failure->kind == Error::Kind::JobFailed && failure->javaException.isEmpty();
    };
    m_subject.isStoppedByLimit = isLimit(error) || (m_trace && isLimit(m_trace->failure)) ||
                                 (m_runner.project() && isLimit(m_runner.project()->result.failure));
    m_debugger = std::make_shared<Debugger>(m_subject);
    return true;
}

void DebugSession::open(const Target &target)
{
    cancel();
    m_hasMoved = false;
    if (!takeUpRun(target)) {
        emit changed();
        return;
    }
    // A place that is asked for from within the debugger leaves the view alone if it does not exist.
    if (target.place == Target::Place::Step || target.place == Target::Place::Failure)
        m_view.reset();
    m_remark = {};
    const Message why = whyNothingAt(target, m_subject);
    const Message limit = m_subject.largeFailure ? debugger::limitOfLargeFailure() : Message();
    ask([target, why, limit](Debugger &debugger, const View *from, const Cancellation &cancellation) -> Answer {
        if (std::optional<View> view = debugger.open(target, cancellation))
            return {view, view->isCutShort ? Message() : limit};
        if (from)
            return {{}, why};
        if (std::optional<View> view = debugger.openNearest(target.step, cancellation))
            return {std::move(view), Message("Debugger", "%1 This is the nearest call of your Java.").arg(why)};
        return {
            {},
            Message("Debugger", "No Java of yours runs in this job. Write a part of it in Java, or open a project.")};
    });
    emit changed();
}

void DebugSession::move(Move move)
{
    if (!m_view && !isBusy())
        return;
    const bool isBack = move == Move::Back || move == Move::BackInto;
    Message end = Message("Debugger", "None of your Java runs after this.");
    if (isBack && m_subject.largeFailure)
        end = debugger::limitOfLargeFailure();
    else if (isBack)
        end = Message("Debugger", "None of your Java runs before this.");
    ask([move, end](Debugger &debugger, const View *from, const Cancellation &cancellation) {
        return from ? answerOf(debugger.move(*from, move, cancellation), from->isCutShort ? Message() : end) : Answer();
    });
}

void DebugSession::search(const debugger::Breakpoints &breakpoints, Direction direction)
{
    Message none = Message("Debugger", "The run comes to no breakpoint before this.");
    if (breakpoints.lines.empty() && breakpoints.key.trimmed().isEmpty())
        none = Message("Debugger", "First click beside a line to set a breakpoint, or type a key.");
    else if (direction == Direction::Forwards)
        none = Message("Debugger", "The run comes to no breakpoint after this.");
    ask([=](Debugger &debugger, const View *from, const Cancellation &cancellation) {
        return from ? answerOf(debugger.search(from->stop.index, breakpoints, direction, cancellation), none)
                    : Answer();
    });
}

DebugSession::Answer DebugSession::answerOf(std::optional<View> view, const Message &whyNone)
{
    return view ? Answer{std::move(view)} : Answer{{}, whyNone};
}

void DebugSession::ask(Request request)
{
    // A key that is held down must not run on long after it is let go.
    constexpr size_t mostWaiting = 8;
    if (!m_debugger || m_requests.size() >= mostWaiting)
        return;
    m_requests.push_back(std::move(request));
    if (m_requests.size() > 1)
        return;
    startNext();
    emit busyChanged();
}

void DebugSession::startNext()
{
    m_background->start(
        [this, debugger = m_debugger, request = m_requests.front(),
         from = m_view](const Cancellation &cancellation) -> Background::Delivery {
            return [this, answer = request(*debugger, from.get(), cancellation)] { take(answer); };
        },
        [this](const Error &error) {
            m_requests.resize(1);
            take({{}, error.message});
        });
}

void DebugSession::take(const Answer &answer)
{
    m_requests.pop_front();
    m_hasMoved = answer.view.has_value();
    if (answer.view)
        m_view = std::make_shared<View>(*answer.view);
    if (answer.view || !answer.remark.isEmpty())
        m_remark = answer.remark;
    if (isBusy())
        startNext();
    emit changed();
    emit busyChanged();
}

void DebugSession::cancel()
{
    if (!isBusy())
        return;
    m_background->cancel();
    m_requests.clear();
    m_remark = Message("Debugger", "The replay was cancelled.");
    m_hasMoved = false;
    emit changed();
    emit busyChanged();
}

void DebugSession::close()
{
    cancel();
    m_debugger.reset();
    m_subject = {};
    m_view.reset();
    m_trace.reset();
}

} // namespace shufflescope
