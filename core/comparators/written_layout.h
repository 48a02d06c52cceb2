#pragma once

#include "core/comparators/stored_field.h"
#include "core/java/program.h"

#include <optional>

namespace shufflescope {

/// The fields that the `write` of a key class stores, if its bytecode shows that they are the same for every key.
/// Throws CannotFollow if it does not, and BadJob if that code has an error.
KeyLayout writtenLayout(java::Program &program, java::Class *keyClass);

/// What a method of DataOutput or DataInput stores or reads, by the end of its name: Int for writeInt or readInt.
std::optional<Stored> storedNamed(QStringView ending);

} // namespace shufflescope
