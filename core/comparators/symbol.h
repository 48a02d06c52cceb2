#pragma once

// What a symbolic run knows of a register or a field, when it has no keys to work on. See symbolic_run.h.

#include "core/java/runtime/value.h"

#include <variant>

namespace shufflescope::symbolic {

/// Nothing may depend on it.
struct Unknown {};

/// A number or null, as a register holds it.
struct Known {
    java::Value value;
};

/// An object of the run's SymbolicHeap.
struct Reference {
    int index;
};

/// What has been read from one of the two keys: a number, or for a text, a String.
struct FieldOfKey {
    /// 0 for the first key, and 1 for the second.
    int side;
    int field;
};

/// Some number that is not 0, and that can be negated without overflow.
struct NonZero {
    int sign;
    /// If it is the difference of the two keys' values of a field, that field.
    int differenceOf = -1;
};

// The three arguments by which a raw comparator is given a key.
struct KeyArray {
    int side;
};
struct KeyStart {
    int side;
    std::int64_t plus = 0;
};
struct KeyLength {
    int side;
};

using Symbol = std::variant<Unknown, Known, Reference, FieldOfKey, NonZero, KeyArray, KeyStart, KeyLength>;

/// Ends a run whose code does something that cannot be followed.
struct CannotFollow {};

inline void require(bool holds)
{
    if (!holds)
        throw CannotFollow();
}

template <typename Kind> const Kind &as(const Symbol &symbol)
{
    require(std::holds_alternative<Kind>(symbol));
    return std::get<Kind>(symbol);
}

} // namespace shufflescope::symbolic
