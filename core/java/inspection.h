#pragma once

// Looks into a machine's running calls. Nothing here runs Java or makes an object, so the program cannot notice it.

#include "core/java/runtime/state.h"

namespace shufflescope::java {

struct NamedValue {
    QString name;
    /// As it is declared.
    const Type *type = nullptr;
    Value value;
};

/// The variables that the frame's line could read, in the order of their declarations, with `this` first.
/// The frame must be running, or have returned with no Java run since.
std::vector<NamedValue> variablesOf(const Frame &frame);

/// An object's instance fields, the superclass's first, without those that the compiler made up.
std::vector<NamedValue> fieldsOf(ClassTable &classes, Object *object);

/// The line of the innermost of these calls that is in one of the user's files which `isWanted` accepts; 0 if none is.
int innermostLine(std::span<const Frame> frames, const std::function<bool(const QString &path)> &isWanted);

} // namespace shufflescope::java
