#pragma once

#include "core/java/files/file_system.h"
#include "core/java/runtime/state.h"
#include "core/snippets/machine/linked_job.h"
#include "core/snippets/program.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <utility>

namespace shufflescope::snippets {

/// In one call of the user's code. Combine and reduce earn them anew with each value.
constexpr std::int64_t stepsPerCall = 50'000'000;
/// What leaves the code costs far more than a step within it. So does each of its bytes.
constexpr std::int64_t stepsPerRecord = 50;

/// The Java machine that runs a job's snippets, with what every call of them needs: limits, a console, and errors that
/// name the place. Calls of different places nest: emit may start a spill, which sorts.
class SnippetRuntime {
public:
    /// `host` is the service by which the natives find their machine.
    SnippetRuntime(LinkedJob &linked, Console console, Cancellation cancellation, std::any host);
    Q_DISABLE_COPY_MOVE(SnippetRuntime)

    [[nodiscard]] LinkedJob &linked() const { return m_linked; }
    [[nodiscard]] java::Machine &java() { return m_java; }
    [[nodiscard]] java::Machine::State &state() const { return m_state; }

    /// Runs `call` as one call of the user's code, with limits of its own, and turns what goes wrong into an Error.
    template <typename Call> Q_ALWAYS_INLINE std::invoke_result_t<Call> enter(CodePlace place, const Call &call)
    {
        const QScopedValueRollback running(m_running, place);
        const QScopedValueRollback steps(m_state.stepsLeft, stepsPerCall);
        const auto endLine = qScopeGuard([this] {
            if (!m_begunLine.isEmpty()) [[unlikely]]
                m_console(m_running, std::exchange(m_begunLine, {}));
        });
        try {
            if (!m_isConfigured) [[unlikely]]
                configure();
            // Code that makes no call would never get to collect the Strings that it is given.
            if (m_state.heap.wantsCollection()) [[unlikely]]
                m_state.collectGarbage();
            return call();
        } catch (...) {
            rethrowAsError();
        }
    }

    /// Within enter(): calls a comparator or a partitioner, and keeps its frame as it returned.
    Q_ALWAYS_INLINE int callForAnswer(const java::Function &function, std::span<const java::Value> arguments)
    {
        const int answer = m_state.call(function, arguments).integer();
        m_returned = m_state.top[1];
        m_returnedFrom = m_running;
        return answer;
    }
    /// After callForAnswer: if a method of the library gave the answer, and got it from `own`, keeps the frame of that.
    void preferFrameOf(const java::Function *own);

    /// The place of the innermost call.
    [[nodiscard]] CodePlace running() const { return m_running; }
    // As in Machine.
    [[nodiscard]] int runningLine() const;
    [[nodiscard]] int returnedLine() const;
    [[nodiscard]] std::vector<NamedField> returnedVariables();

    /// While the result lives, nothing is printed.
    [[nodiscard]] QScopedValueRollback<bool> silence() { return QScopedValueRollback(m_isSilent, true); }

private:
    void configure();
    void print(QStringView text);
    [[noreturn]] void rethrowAsError();

    LinkedJob &m_linked;
    Console m_console;
    /// Empty, and the machine's own.
    java::FileSystem m_files;
    java::Machine m_java;
    java::Machine::State &m_state;

    CodePlace m_running = CodePlace::Sort;
    java::Frame m_returned;
    CodePlace m_returnedFrom = CodePlace::Sort;
    QString m_begunLine;
    bool m_isConfigured = false;
    bool m_isSilent = false;
};

} // namespace shufflescope::snippets
