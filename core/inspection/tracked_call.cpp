#include "core/inspection/tracked_call.h"

#include "core/java/runtime/dispatch.h"
#include "core/java/step_watcher.h"

#include <QScopeGuard>

namespace shufflescope::inspection {
namespace {

/// A native or a getter has no frame, so calls are known by the instructions of their callers.
class CallTracker final : public java::StepWatcher {
public:
    explicit CallTracker(CallListener &listener) : m_listener(listener) { hearsLibrary = true; }

    /// Ends the calls that were made from this frame or above it, as ones that threw.
    void abandonFrom(const java::Frame *frame)
    {
        for (; !m_open.empty() && m_open.back().first >= frame; m_open.pop_back())
            m_listener.left({});
    }

private:
    /// So only the first call from C++ is heard.
    void entered(java::Machine::State & /*state*/) override { isPaused = true; }
    void threw(java::Machine::State &state, java::Object * /*exception*/) override { abandonFrom(state.top); }
    void left(java::Machine::State & /*state*/) override {}

    void reached(java::Machine::State &state) override
    {
        const java::Frame *frame = state.top;
        if (!m_open.empty() && m_open.back().first == frame) {
            const java::Value result = frame->registers[m_open.back().second];
            m_open.pop_back();
            m_listener.left(result);
        }

        const java::Instruction &next = *frame->at;
        if (next.op < java::Op::Call || next.op > java::Op::CallVirtual)
            return m_listener.running(next, frame->registers);
        const java::Object *receiver = frame->registers[next.b].object();
        if (next.op != java::Op::Call && !receiver)
            return;
        auto *method = next.k.as<java::Method>();
        m_listener.entering(next.op == java::Op::CallVirtual ? java::virtualCode(state, receiver->type, method)
                                                             : state.program.codeOf(*method),
                            next, frame->registers);
        m_open.emplace_back(frame, next.a);
    }

    CallListener &m_listener;
    /// For each call that is running, the caller's frame and the register for the result.
    std::vector<std::pair<const java::Frame *, int>> m_open;
};

} // namespace

void trackCall(java::Machine &machine, java::Method *method, std::span<const java::Value> arguments,
               CallListener &listener)
{
    java::Machine::State &state = machine.state();
    const java::Function &code = state.program.codeOf(*method);
    CallTracker tracker(listener);
    // An Error passes through the program without a word to the watcher.
    const auto unwind = qScopeGuard([&] { tracker.abandonFrom(state.top); });
    state.call(code, arguments);
}

} // namespace shufflescope::inspection
