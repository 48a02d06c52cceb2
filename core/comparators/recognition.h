#pragma once

#include "core/comparators/field_chain.h"
#include "core/java/machine.h"

#include <optional>

namespace shufflescope {

/// The chain that has the sign of a RawComparator for every two keys that pass its guards, if the bytecode of `write`,
/// `readFields`, `compare` and `compareTo` proves that there is one. It also proves that the comparator neither fails
/// nor does anything that the program could notice. Hadoop's sort and merge look only at signs, so with the chain in
/// its place no byte of the result changes.
///
/// It runs no Java. The keys must be of `keyClass` itself, and made by its `write`.
std::optional<ChainSpec> recogniseChain(java::Machine &machine, java::Object *comparator, java::Class *keyClass);

} // namespace shufflescope
