#pragma once

// toString, hashCode, equals and compareTo for every kind of value. On a class of the user's they call Java.

#include "core/snippets/runtime/runtime.h"

namespace shufflescope::snippets {

/// Appends a byte, short, int, long, float or double as Java prints it.
void appendNumber(std::string &out, const Type *type, Value value);

/// A boolean, a char or a number as Java prints it.
QString primitiveText(const Type *type, Value value);

/// Appends String.valueOf(value) at the runtime's expense. `type` is the value's static type.
void appendString(Runtime &runtime, std::u16string &out, const Type *type, Value value);
void appendUnits(Runtime &runtime, std::u16string &out, QStringView text);

/// Replaces `out` with decoded UTF-8, or with a String field's modified UTF-8.
void assignDecoded(std::u16string &out, std::string_view bytes, bool isModified = false);

/// toString(). The result is a String or, if the user's method returns that, null.
Value toString(Runtime &runtime, Object &object);

/// Throwable.toString().
QString exceptionText(const Object &exception);

std::int32_t primitiveHash(const Type *type, Value value);
/// Whether hashCode() is Object's own, which differs from run to run, so that hashCode() below refuses it.
bool hasIdentityHash(const Object &object);
std::int32_t hashCode(Runtime &runtime, Object &object);

bool equals(Runtime &runtime, Object &object, Value other);

std::int32_t comparePrimitives(const Type *type, Value left, Value right);
std::int32_t compareTo(Runtime &runtime, Object &object, Value other);

} // namespace shufflescope::snippets
