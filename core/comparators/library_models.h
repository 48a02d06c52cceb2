#pragma once

#include "core/comparators/assumed_keys.h"
#include "core/comparators/symbolic_heap.h"

namespace shufflescope::symbolic {

/// What a method of the class library does in a symbolic run, for those that read or compare bytes, and so cannot be
/// followed through their code. Unset for any other. `arguments` start with `this`.
std::optional<Symbol> modelledCall(const java::Method &method, std::span<const Symbol> arguments, SymbolicHeap &heap,
                                   AssumedKeys &keys);

} // namespace shufflescope::symbolic
