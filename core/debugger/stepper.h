#pragma once

#include "core/debugger/subject.h"
#include "core/debugger/task_follower.h"
#include "core/debugger/variables.h"
#include "core/java/step_watcher.h"

#include <map>

namespace shufflescope::debugger {

/// The calls of a whole run, which tie its stops to the steps of the trace.
struct RunIndex {
    /// In the order in which they begin.
    std::vector<Call> calls;
    /// For a step that a line has caused, such as an Emit, the stop that shows it.
    std::map<int, StopIndex> stopOfStep;
    /// Where the job failed, and where the driver did.
    StopIndex jobFailure = -1;
    StopIndex driverFailure = -1;
    StopIndex stops = 0;
    /// The run goes on after its last stop, until a limit ends it.
    bool isCutShort = false;
    /// With those that have no stops.
    qint64 callsOfJob = 0;
};

/// Thrown to end a replay that has found what it was for, or is cut short.
struct Enough {};

/// Turns the instructions of one replay into stops and calls. Every replay of a run counts the same ones.
class Stepper final : public java::StepWatcher {
public:
    /// Names the source of a file of the program. `running` is the place that was called, if it is a job of snippets.
    using Locator = std::function<Source(const QString &path, CodePlace running)>;
    /// Hears each stop, and may call snapshot() or throw Enough.
    using Listener = std::function<void(const Stop &stop, Stepper &stepper)>;

    /// The first `callsSkipped` calls of the job get no stops, and are not kept.
    Stepper(const Subject &subject, Locator locator, Listener listener, qint64 callsSkipped);

    /// The subject's job begins or ends.
    Observer *startJob();
    void endJob(const std::optional<Error> &failure);
    /// The driver has ended.
    void endProgram(const std::optional<Error> &failure);

    /// Of the stop that is being heard.
    Snapshot snapshot();
    /// Complete once the run has ended, or has been cut short.
    [[nodiscard]] RunIndex takeIndex() { return std::move(m_index); }

    void entered(java::Machine::State &state) override;
    void reached(java::Machine::State &state) override;
    void threw(java::Machine::State &state, java::Object *exception) override;
    void left(java::Machine::State &state) override;

private:
    /// What is known of a method's code. It is the user's if they wrote any of its lines.
    struct Code {
        bool isUsers = false;
        QString method;
        QString qualified;
    };

    /// A running method of the user's.
    struct Activation {
        java::Machine::State *state = nullptr;
        const java::Frame *frame = nullptr;
        const Code *code = nullptr;
        Source source = {};
        int nesting = 0;
        int call = -1;
        bool isOutermost = false;
        /// It began among the calls that are skipped.
        bool isJoinedLate = false;
        /// Of its latest stop.
        StopIndex stop = -1;
        int line = 0;
        qsizetype instruction = 0;
        int valuesTaken = 0;
        /// A loop has come round without leaving the line.
        bool repeatsLine = false;
        /// Those of the stop `variablesAt`, as far as a snapshot was taken.
        std::shared_ptr<const Variables> variables = {};
        StopIndex variablesAt = -1;
    };

    [[nodiscard]] bool isSkipping() const
    {
        return m_isInTask && m_callsSkipped > 0 && m_index.callsOfJob <= m_callsSkipped;
    }
    const Code &codeOf(const java::Function &function);
    /// Forgets the activations of a machine from that frame up.
    void dropFrom(const java::Machine::State &state, const java::Frame *frame);
    [[nodiscard]] Activation *running(const java::Machine::State &state);
    [[nodiscard]] bool isCalledByFramework(const java::Machine::State &state) const;
    [[nodiscard]] Role roleOf(const java::Method &method) const;
    [[nodiscard]] CodePlace placeOf(const Call &call) const;
    int beginCall(const java::Method &method, const Code &code);
    void endComparison(int step);
    void stopAt(Activation &activation, Stop::Kind kind, int line, bool startsLine);
    [[nodiscard]] StopIndex stopOfFailure(const Error &failure, StopIndex since) const;

    const Subject &m_subject;
    std::unique_ptr<TaskFollower> m_follower;
    Locator m_locator;
    bool m_isSnippet;
    Listener m_listener;
    qint64 m_callsSkipped;

    RunIndex m_index;
    std::unordered_map<const java::Function *, Code> m_codes;
    std::vector<Activation> m_stack;
    Stop m_stop;
    ObjectNumbers m_numbers;
    /// Each task goes on from the driver's.
    ObjectNumbers m_driversNumbers;
    std::map<Role, int> m_callsInTask;
    bool m_isInTask = false;
    size_t m_driverDepth = 0;
    StopIndex m_jobStart = 0;
    size_t m_callsBeforeJob = 0;
    /// The calls of the comparison that is under way.
    std::vector<int> m_comparing;
    /// A step that waits for the next stop of a call.
    std::optional<std::pair<int, int>> m_stepToShow;
    java::Object *m_exception = nullptr;
    /// Where that exception first came to the user's code.
    StopIndex m_thrownAt = -1;
    StopIndex m_lastThrow = -1;
};

} // namespace shufflescope::debugger
