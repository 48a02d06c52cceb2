#pragma once

#include "core/comparators/stored_field.h"
#include "core/java/machine.h"

#include <optional>

namespace shufflescope {

/// Where a key's `readFields` puts one of the stored fields.
struct FieldTarget {
    Stored type = Stored::Int;
    /// A field of the key. Unset if the key is a Text itself.
    std::optional<int> slot = {};
    /// If that field holds an object which is filled again, such as an IntWritable or a Text, its class.
    java::Class *part = nullptr;
    /// Unset for a Text.
    std::optional<int> slotInPart = {};
    /// If the number is boxed, the `valueOf` that does it.
    java::Method *valueOf = nullptr;
};

/// A target for each stored field in turn, if the bytecode proves that `write` always stores the same fields, and that
/// `readFields` of this object does nothing but put each of them into one place. It runs no Java.
std::optional<std::vector<FieldTarget>> recogniseTargets(java::Machine &machine, java::Object *key);

} // namespace shufflescope
