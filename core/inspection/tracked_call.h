#pragma once

#include "core/java/runtime/state.h"

namespace shufflescope::inspection {

/// Hears of each instruction before it runs, the library's too, and of each call's end. It must run no Java.
class CallListener {
public:
    virtual ~CallListener() = default;
    /// Any instruction but a call.
    virtual void running(const java::Instruction &instruction, const java::Value *registers) = 0;
    /// The arguments are the caller's registers that `call` names.
    virtual void entering(const java::Function &callee, const java::Instruction &call,
                          const java::Value *registers) = 0;
    /// The innermost call has ended. It has no result if it threw.
    virtual void left(std::optional<java::Value> result) = 0;
};

/// Calls a static method, which itself is neither entered nor left. What a native calls back, and static initialisers,
/// run unheard. Throws as Machine::call does.
void trackCall(java::Machine &machine, java::Method *method, std::span<const java::Value> arguments,
               CallListener &listener);

} // namespace shufflescope::inspection
