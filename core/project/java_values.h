#pragma once

// Between a job's plain values and Java's.

#include "core/java/machine.h"
#include "core/record/field.h"
#include "core/record/record.h"

#include <string>

namespace shufflescope {

/// A String of the bytes of a cell or a Text, which are UTF-8, or of a String field, which are modified UTF-8.
java::Object *newString(java::Machine &machine, FieldType type, Bytes text);

/// Appends a number or a String as a field of that type. Raises a NullPointerException for null, and throws
/// JobFailed for a String that is too long.
void appendValue(java::Machine &machine, std::string &out, FieldType type, java::Value value);

/// appendUtf8 that allocates nothing for ASCII.
void appendEncoded(std::string &out, QStringView text);

/// The bytes of a Hadoop Text.
Bytes bytesOfText(java::Object *text);
/// As Text.readFields does, it keeps the array if that is long enough.
void setText(java::Machine &machine, java::Object *text, Bytes bytes);

} // namespace shufflescope
