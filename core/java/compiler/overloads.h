#pragma once

#include "core/java/compiler/node.h"
#include "core/java/model/class_table.h"

#include <functional>

namespace shufflescope::java {

/// An argument, as far as it is known before the method is.
struct ArgumentShape {
    /// Null for a lambda or a method reference.
    const Type *type = nullptr;
    /// For those: whether it could implement this method of an interface.
    std::function<bool(const Method &)> implements = {};
    /// For those: the type of their result, or null if that cannot be told yet.
    std::function<const Type *()> result = {};
};

struct Overload {
    Method *method = nullptr;
    /// The last arguments are gathered into an array.
    bool isSpread = false;
};

/// The methods that a call could mean: none, the one that Java picks, or several if it is ambiguous. As in Java, a
/// method that needs no boxing wins over one that does, and that over one with a variable number of arguments.
std::vector<Overload> bestOverloads(ClassTable &classes, const Type *receiver, const std::vector<Method *> &candidates,
                                    const std::vector<ArgumentShape> &arguments);

} // namespace shufflescope::java
