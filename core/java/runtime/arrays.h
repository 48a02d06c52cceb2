#pragma once

#include "core/java/runtime/state.h"

namespace shufflescope::java {

[[noreturn]] void raiseOutOfBounds(Machine::State &state, const Object *array, std::int32_t index);
[[noreturn]] void raiseWrongElement(Machine::State &state, const Object *element);

/// `new int[2][3]`: an array with an array in each element, for as many dimensions as there are lengths.
Object *newArrays(Machine::State &state, Class *type, std::span<const Value> lengths);

/// `kind` is that of the elements; any kind from Null on stands for references.
Q_ALWAYS_INLINE Value elementOf(Machine::State &state, Object *array, Type::Kind kind, std::int32_t index)
{
    if (index < 0 || index >= array->length) [[unlikely]]
        raiseOutOfBounds(state, array, index);
    switch (kind) {
    case Type::Kind::Boolean:
    case Type::Kind::Byte:
        return array->elements<std::int8_t>()[index];
    case Type::Kind::Short:
        return array->elements<std::int16_t>()[index];
    case Type::Kind::Char:
        return array->elements<char16_t>()[index];
    case Type::Kind::Int:
        return array->elements<std::int32_t>()[index];
    case Type::Kind::Long:
        return array->elements<std::int64_t>()[index];
    case Type::Kind::Float:
        return array->elements<float>()[index];
    case Type::Kind::Double:
        return array->elements<double>()[index];
    default:
        return array->elements<Object *>()[index];
    }
}

Q_ALWAYS_INLINE void setElement(Machine::State &state, Object *array, Type::Kind kind, std::int32_t index, Value value)
{
    if (index < 0 || index >= array->length) [[unlikely]]
        raiseOutOfBounds(state, array, index);
    switch (kind) {
    case Type::Kind::Boolean:
    case Type::Kind::Byte:
        array->elements<std::int8_t>()[index] = static_cast<std::int8_t>(value.whole);
        return;
    case Type::Kind::Short:
        array->elements<std::int16_t>()[index] = static_cast<std::int16_t>(value.whole);
        return;
    case Type::Kind::Char:
        array->elements<char16_t>()[index] = static_cast<char16_t>(value.whole);
        return;
    case Type::Kind::Int:
        array->elements<std::int32_t>()[index] = value.integer();
        return;
    case Type::Kind::Long:
        array->elements<std::int64_t>()[index] = value.whole;
        return;
    case Type::Kind::Float:
        array->elements<float>()[index] = static_cast<float>(value.fraction());
        return;
    case Type::Kind::Double:
        array->elements<double>()[index] = value.fraction();
        return;
    default:
        // An Object[] may really be a String[].
        if (Class *element = array->type->element; value.object() && element != state.classes.object() &&
                                                   !state.classes.isSubclass(value.object()->type, element))
            raiseWrongElement(state, value.object());
        array->elements<Object *>()[index] = value.object();
    }
}

} // namespace shufflescope::java
