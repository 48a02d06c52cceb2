#pragma once

// The wording of the mistakes that beginners make most. Each names the likely cure where the types show one.

#include "core/java/model/class_table.h"

namespace shufflescope::java {

Message unknownVariable(const QString &name, const Scope *scope);
Message unknownMember(ClassTable &classes, const Type *type, const QString &name);
Message wrongType(ClassTable &classes, const Type *given, const Type *needed);
Message wrongOperands(ClassTable &classes, QStringView symbol, const Type *left, const Type *right);

} // namespace shufflescope::java
