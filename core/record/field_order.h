#pragma once

#include "core/record/field.h"
#include "core/record/record.h"

#include <span>

namespace shufflescope {

/// Compares two payloads (see takeField) and returns the very number that the type's Java comparison returns.
int compareFields(FieldType type, Bytes a, Bytes b);

/// The hashCode() of a payload.
std::int32_t hashField(FieldType type, Bytes payload);

/// The hash of some fields of a serialised key, in the order listed: from 0, times 31 plus each field's hash.
std::int32_t hashFields(const Shape &shape, Bytes serialised, std::span<const int> fields);

} // namespace shufflescope
