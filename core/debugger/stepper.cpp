#include "core/debugger/stepper.h"

#include "core/base/literals.h"
#include "core/debugger/contents.h"
#include "core/debugger/trace_follower.h"
#include "core/project/session.h"

#include <algorithm>

namespace shufflescope::debugger {
namespace {

using java::Op;
using State = java::Machine::State;

/// The machine that reads a record back for an error's text is no part of the program.
bool isOnlyDescribing(const State &state)
{
    return std::ranges::any_of(state.options.services, [](const std::any &service) {
        const auto *session = std::any_cast<Session *>(&service);
        return session && !*session;
    });
}

/// Not a bridge, a default constructor, or what Lombok or a job of snippets has generated.
bool isWrittenByUser(const java::Function &function)
{
    const java::Method &method = *function.method;
    if (function.native || method.code != &function || !method.owner->file ||
        std::ranges::all_of(function.lines, [](int line) { return line == 0; }))
        return false;
    if (!method.declaration)
        return !method.isConstructor();
    const std::vector<java::Token> &tokens = method.owner->file->tokens;
    const java::Token *body = method.declaration->body.data();
    return std::less_equal()(tokens.data(), body) && std::less()(body, tokens.data() + tokens.size());
}

/// A jump that only the compiler knows of, as the one past an `else`, has the line of the statement that it ends.
bool isPlumbing(const java::Function &function, qsizetype at)
{
    const Op op = function.code[at].op;
    if (op == Op::Loop || op == Op::EndFinally)
        return true;
    return (op == Op::Jump || op == Op::CallFinally || op == Op::Throw) && at > 0 &&
           (function.lines[at] < function.lines[at - 1] ||
            (function.lines[at] == function.lines[at - 1] && isPlumbing(function, at - 1)));
}

} // namespace

Stepper::Stepper(const Subject &subject, Locator locator, Listener listener, qint64 callsSkipped)
    : m_subject(subject), m_locator(std::move(locator)), m_isSnippet(!subject.project), m_listener(std::move(listener)),
      m_callsSkipped(callsSkipped)
{
    // What a job of snippets runs before its first task only prepares the job.
    isPaused = m_isSnippet;
}

Observer *Stepper::startJob()
{
    m_driversNumbers = m_numbers;
    m_driverDepth = m_stack.size();
    m_jobStart = m_index.stops;
    m_callsBeforeJob = m_index.calls.size();
    m_follower = m_subject.trace ? std::make_unique<TraceFollower>(*m_subject.trace) : std::make_unique<TaskFollower>();
    TaskFollower &follower = *m_follower;
    follower.onTask = [this] {
        isPaused = false;
        m_isInTask = true;
        m_numbers = m_driversNumbers;
        m_callsInTask.clear();
    };
    follower.onVerdict = [this](int step) { endComparison(step); };
    follower.onStep = [this](int step, bool isSeenNext) {
        if (m_stack.size() <= m_driverDepth)
            return;
        m_index.stopOfStep[step] = m_stack.back().stop;
        if (isSeenNext)
            m_stepToShow.emplace(step, m_stack.back().call);
    };
    return &follower;
}

void Stepper::endJob(const std::optional<Error> &failure)
{
    if (failure.has_value() != m_subject.hasFailedJob())
        throw Diverged{};
    m_follower->requireEnd();
    if (failure)
        m_index.jobFailure = stopOfFailure(*failure, m_jobStart);
    m_isInTask = false;
    m_callsInTask.clear();
    m_numbers = m_driversNumbers;
}

void Stepper::endProgram(const std::optional<Error> &failure)
{
    if (failure)
        m_index.driverFailure = stopOfFailure(*failure, 0);
}

StopIndex Stepper::stopOfFailure(const Error &failure, StopIndex since) const
{
    // A limit stops the code where it is. An exception counts only if the user's code did not catch it and go on.
    if (failure.javaException.isEmpty())
        return m_index.stops > since ? m_index.stops - 1 : -1;
    const bool endedItsCall = std::ranges::find(m_index.calls, m_lastThrow, &Call::last) != m_index.calls.end();
    return m_thrownAt >= since && endedItsCall ? m_thrownAt : -1;
}

const Stepper::Code &Stepper::codeOf(const java::Function &function)
{
    const auto [place, isNew] = m_codes.try_emplace(&function);
    if (!isNew || !isWrittenByUser(function))
        return place->second;
    const java::Method &method = *function.method;
    const java::Class *owner = method.owner;
    while (owner->simpleName.isEmpty() && owner->enclosing)
        owner = owner->enclosing;
    QString name = method.name + u"()"_s;
    if (method.isConstructor())
        name = u"new %1()"_s.arg(owner->simpleName);
    else if (!method.owner->declaration)
        name = u"lambda"_s;
    else if (!method.declaration)
        name = method.name;
    else if (m_isSnippet && method.name == u"mapRow")
        name = u"map()"_s;
    const bool standsAlone = method.isConstructor() || (m_isSnippet && owner->declaration->at.line == 0);
    return place->second = {true, name, standsAlone ? name : owner->simpleName + u'.' + name};
}

void Stepper::dropFrom(const State &state, const java::Frame *frame)
{
    while (!m_stack.empty() && m_stack.back().state == &state && m_stack.back().frame >= frame)
        m_stack.pop_back();
}

Stepper::Activation *Stepper::running(const State &state)
{
    dropFrom(state, state.top + 1);
    return !m_stack.empty() && m_stack.back().frame == state.top ? &m_stack.back() : nullptr;
}

void Stepper::left(State &state)
{
    dropFrom(state, state.top + 1);
}

bool Stepper::isCalledByFramework(const State &state) const
{
    if (m_stack.empty() || m_stack.back().state != &state || (m_isInTask && m_stack.size() == m_driverDepth))
        return true;
    const Activation &caller = m_stack.back();
    const java::Method &method = *state.top->function->method;
    if (m_isSnippet)
        return state.nesting > caller.nesting && method.name != java::Method::staticInitialiserName;
    // A mapper or a reducer with a run() of its own calls these itself.
    if (m_isInTask && caller.isOutermost && caller.frame->function->method->name == u"run" &&
        roleOf(method) != Role::Other)
        return true;
    return m_isInTask &&
           std::any_of(caller.frame + 1, static_cast<const java::Frame *>(state.top), [](const java::Frame &frame) {
               return frame.function->method->owner->name.startsWith(u"shufflescope.hadoop.");
           });
}

Role Stepper::roleOf(const java::Method &method) const
{
    const QString &name = method.name;
    if (!m_isInTask)
        return name == u"main" ? Role::Driver : Role::Other;
    if (name == u"readFields")
        return Role::ReadFields;
    if (m_follower->isComparing())
        return name == u"compare" || name == u"compareTo" ? Role::Compare : Role::Other;
    if (name == u"write" && method.parameterCount() == 1)
        return Role::Write;
    if (name == u"getPartition" || name == u"hashCode")
        return Role::Partition;
    if (name == u"map" || name == u"mapRow")
        return Role::Map;
    if (name == u"reduce")
        return m_follower->isCombining() ? Role::Combine : Role::Reduce;
    if (name == u"setup" || name == u"configure")
        return Role::Setup;
    return name == u"cleanup" || (name == u"close" && method.parameterCount() == 0) ? Role::Cleanup : Role::Other;
}

CodePlace Stepper::placeOf(const Call &call) const
{
    if (call.role == Role::Compare)
        return m_follower->isReducing() ? CodePlace::Group : CodePlace::Sort;
    return call.role == Role::Partition ? CodePlace::Partition
           : call.role == Role::Combine ? CodePlace::Combine
           : call.role == Role::Reduce  ? CodePlace::Reduce
           : call.role == Role::Map     ? CodePlace::Map
                                        : CodePlace::Sort;
}

int Stepper::beginCall(const java::Method &method, const Code &code)
{
    m_index.callsOfJob += m_isInTask ? 1 : 0;
    // Only the calls that are still open may yet get a stop.
    if (isSkipping())
        m_index.calls.resize(std::max<size_t>(m_callsBeforeJob, m_stack.empty() ? 0 : m_stack.back().call + 1));
    // The limits of a trace keep the calls far below this, unless the framework is made to call in a loop.
    constexpr size_t mostCalls = 1'000'000;
    if (m_index.calls.size() >= mostCalls)
        return static_cast<int>(mostCalls) - 1;
    const auto index = static_cast<int>(m_index.calls.size());
    Call &call = m_index.calls.emplace_back(Call{roleOf(method), code.method});
    call.number = ++m_callsInTask[call.role];
    if (m_isInTask) {
        m_follower->describe(call);
        if (m_follower->isComparing() && m_subject.trace)
            m_comparing.push_back(index);
    }
    return index;
}

void Stepper::endComparison(int step)
{
    bool hasReadFirst = false;
    for (const int index : std::exchange(m_comparing, {})) {
        Call &call = m_index.calls[index];
        if (step >= 0) {
            call.step = step;
            call.record = m_subject.trace->steps[step].record();
            call.other = m_subject.trace->steps[step].other();
        }
        if (call.role == Role::ReadFields) {
            const RecordId second = std::exchange(call.other, -1);
            call.record = std::exchange(hasReadFirst, true) ? second : call.record;
        }
    }
}

void Stepper::entered(State &state)
{
    dropFrom(state, state.top);
    const java::Frame &frame = *state.top;
    const java::Method &method = *frame.function->method;
    if (method.isConstructor()) {
        const java::Frame &caller = state.top[-1];
        const bool continues = caller.function->method && caller.function->method->isConstructor() &&
                               caller.registers[0].whole == frame.registers[0].whole;
        if (frame.registers[0].object() == m_exception)
            m_exception = nullptr;
        if (!continues)
            m_numbers.forget(frame.registers[0].object());
    }
    if (method.owner->isLibrary || isOnlyDescribing(state))
        return;
    if (method.isConstructor() && !isSkipping())
        m_numbers.meet(frame.registers[0].object());
    const Code &code = codeOf(*frame.function);
    if (!code.isUsers)
        return;
    for (const java::LocalRange &local : frame.function->locals) {
        if (!isSkipping() && local.isGiven && local.begin == 0 && local.local->type->isReference() &&
            state.heap.isObject(frame.registers[local.index].whole))
            m_numbers.meet(frame.registers[local.index].object());
    }
    const int call = isCalledByFramework(state) ? beginCall(method, code) : m_stack.back().call;
    m_stack.push_back({.state = &state,
                       .frame = &frame,
                       .code = &code,
                       .source = m_locator(method.owner->file->path, placeOf(m_index.calls[call])),
                       .nesting = state.nesting,
                       .call = call,
                       .isOutermost = m_stack.size() == (m_isInTask ? m_driverDepth : 0),
                       .isJoinedLate = isSkipping()});
}

void Stepper::reached(State &state)
{
    Activation *activation = isSkipping() ? nullptr : running(state);
    if (!activation)
        return;
    const java::Function &function = *state.top->function;
    const java::Instruction &instruction = *state.top->at;
    const qsizetype at = &instruction - function.code.data();
    const int line = function.lines[at];
    // All that a generic method gives is cast, such as a reducer's next value.
    if (instruction.op == Op::Cast)
        m_numbers.meet(state.top->registers[instruction.b].object());
    if (instruction.op == Op::Loop)
        activation->repeatsLine = activation->instruction <= instruction.a;
    const bool startsLine = line > 0 && (line != activation->line || activation->repeatsLine);
    if (instruction.op == Op::Return) {
        if (line > 0 || activation->line > 0)
            stopAt(*activation, Stop::Kind::Return, line > 0 ? line : activation->line, startsLine);
        m_stack.pop_back();
    } else if (startsLine && !isPlumbing(function, at)) {
        stopAt(*activation, Stop::Kind::Line, line, true);
    }
}

void Stepper::threw(State &state, java::Object *exception)
{
    Activation *activation = isSkipping() ? nullptr : running(state);
    if (!activation)
        return;
    const qsizetype at = state.top->at - state.top->function->code.data();
    const bool hasLine = state.top->line() > 0 && !isPlumbing(*state.top->function, at);
    if (!hasLine && activation->line == 0)
        return;
    if (std::exchange(m_exception, exception) != exception)
        m_thrownAt = m_index.stops;
    m_lastThrow = m_index.stops;
    stopAt(*activation, Stop::Kind::Throw, hasLine ? state.top->line() : activation->line, false);
    // A handler on the same line is a new stop.
    activation->repeatsLine = true;
}

void Stepper::stopAt(Activation &activation, Stop::Kind kind, int line, bool startsLine)
{
    Call &call = m_index.calls[activation.call];
    if (call.first < 0)
        call.first = m_index.stops;
    m_stop.index = call.last = m_index.stops++;
    m_stop.previous = activation.stop;
    m_stop.kind = kind;
    m_stop.at.line = line;
    if (m_stop.at.source != activation.source)
        m_stop.at.source = activation.source;
    m_stop.startsLine = startsLine;
    m_stop.depth = static_cast<int>(m_stack.size());
    m_stop.isOutermost = activation.isOutermost;
    m_stop.call = activation.call;
    m_stop.step = m_isInTask ? m_follower->stepFor(call) : -1;
    m_stop.progress = m_isInTask ? m_follower->progress() : TaskProgress();
    if (m_stepToShow && m_stepToShow->second == activation.call)
        m_index.stopOfStep[std::exchange(m_stepToShow, std::nullopt)->first] = m_stop.index;
    if (m_listener)
        m_listener(m_stop, *this);
    activation.stop = m_stop.index;
    activation.line = line;
    activation.instruction = activation.frame->at - activation.frame->function->code.data();
    activation.valuesTaken = m_stop.progress.valuesTaken;
    activation.repeatsLine = false;

    // Following an endless loop as far as its limit would take most of a minute, for each replay.
    constexpr qint64 mostStopsOfEndlessCall = 1'000'000;
    if (++call.stops >= mostStopsOfEndlessCall && m_subject.isStoppedByLimit) {
        (m_isInTask ? m_index.jobFailure : m_index.driverFailure) = m_stop.index;
        m_index.isCutShort = true;
        throw Enough{};
    }
}

Snapshot Stepper::snapshot()
{
    constexpr size_t mostFrames = 40;
    constexpr size_t mostFramesWithVariables = 8;
    Activation &top = m_stack.back();
    Snapshot snapshot{m_stop};
    snapshot.previousLine = top.line;
    snapshot.beginsMethod = top.stop < 0 && !top.isJoinedLate;
    snapshot.tookValue = top.stop >= 0 && m_stop.progress.valuesTaken > top.valuesTaken;
    snapshot.isCompared = top.variablesAt == top.stop;

    Variables variables = readVariables(*top.state, *top.frame, m_numbers, m_isSnippet);
    if (top.variables && snapshot.isCompared)
        markChanges(variables, *top.variables);
    top.variables = std::make_shared<const Variables>(std::move(variables));
    top.variablesAt = m_stop.index;
    snapshot.stack.push_back({top.code->qualified, m_stop.at, top.variables});
    for (auto caller = m_stack.rbegin() + 1; caller != m_stack.rend() && snapshot.stack.size() < mostFrames; ++caller) {
        StackFrame &frame = snapshot.stack.emplace_back(StackFrame{caller->code->qualified, {caller->source}});
        frame.at.line = caller->frame->line() > 0 ? caller->frame->line() : caller->line;
        if (snapshot.stack.size() <= mostFramesWithVariables)
            frame.variables = std::make_shared<const Variables>(
                readVariables(*caller->state, *caller->frame, m_numbers, m_isSnippet));
    }

    const java::Method &method = *top.frame->function->method;
    if (m_stop.kind == Stop::Kind::Throw)
        snapshot.result = exceptionText(m_exception);
    else if (m_stop.kind == Stop::Kind::Return && !method.isConstructor() && method.result &&
             !method.result->is(java::Type::Kind::Void))
        snapshot.result = textOf(*top.state, {{}, method.result, top.frame->registers[top.frame->at->b]}, m_numbers);
    return snapshot;
}

} // namespace shufflescope::debugger
