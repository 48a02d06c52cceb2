#pragma once

#include "core/java/machine.h"

namespace shufflescope::java {

/// While it lives, it hears every machine of its thread run, on a second copy of the interpreter's loop. The ordinary
/// loop knows nothing of it. A watcher must run no Java. What it throws passes through the program like an Error.
class StepWatcher {
public:
    StepWatcher();
    virtual ~StepWatcher();
    Q_DISABLE_COPY_MOVE(StepWatcher)

    /// The machine's top frame is new. It may be the library's.
    virtual void entered(Machine::State &state) = 0;
    /// The top frame is about to run its instruction. It is the library's only with `hearsLibrary`.
    virtual void reached(Machine::State &state) = 0;
    /// An exception has come to the top frame, which may yet catch it.
    virtual void threw(Machine::State &state, Object *exception) = 0;
    /// A call from C++ has ended in whatever way, and its frames are gone. It must not throw.
    virtual void left(Machine::State &state) = 0;

    /// Calls from C++ that begin while this is set are not heard.
    bool isPaused = false;
    bool hearsLibrary = false;

    /// Null if this thread has none.
    [[nodiscard]] static StepWatcher *current();

private:
    StepWatcher *m_outer;
};

} // namespace shufflescope::java
