#pragma once

#include "core/snippets/compiler/class_table.h"

#include <set>

namespace shufflescope::snippets {

/// All that can run from some starting point.
struct Reach {
    std::set<const MethodInfo *> methods;
    std::set<const FieldInfo *> fields;
    bool prints = false;
    /// It assigns to a field, makes an object of the user's, or may start a class's static initialisers.
    bool stores = false;
    bool mutates = false;
};

/// Compiles what `start` can lead to, and nothing else, so that a method outside the subset does no harm while it is
/// never called. Without `withInitialisers`, the initialisers of fields and classes are left out.
/// What the library may call depends on which classes have objects, so link again once more of them have.
Reach link(ClassTable &table, const Effects &start, bool withInitialisers);

/// Strings each class's compiled initialisers together. To be called once all is linked.
void joinInitialisers(ClassTable &table);

/// The method of a class that the library calls for a protocol; null if it has none.
MethodInfo *protocolMethod(ClassTable &table, ClassInfo &info, Protocol protocol);

} // namespace shufflescope::snippets
