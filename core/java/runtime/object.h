#pragma once

// Every Java object is a 16-byte header with its content right behind it:
//
//     an instance   | class | mark, hash | -      | a Value for each field, the superclass's first
//     an array      | class | mark, hash | length | the elements at their own size: 1 byte each for a byte[]
//     a String      | class | mark, hash | length | its UTF-16 units, as in a char[]
//
// Objects never move, so a pointer stays good for as long as the object is reachable.

#include "core/java/runtime/value.h"

#include <QStringView>

#include <span>

namespace shufflescope::java {

struct Class;

struct Object {
    /// Null while the cell is free.
    Class *type;
    std::uint32_t isMarked : 1;
    /// 0 until it is first asked for.
    std::uint32_t identityHash : 31;
    std::int32_t length;

    [[nodiscard]] Value *fields() { return reinterpret_cast<Value *>(this + 1); }

    /// `Element` is std::int8_t or char for bytes and booleans, char16_t, std::int16_t, std::int32_t, std::int64_t,
    /// float, double, or Object * for references.
    template <typename Element> [[nodiscard]] std::span<Element> elements()
    {
        return {reinterpret_cast<Element *>(this + 1), static_cast<size_t>(length)};
    }

    /// Of a String or a char[].
    [[nodiscard]] QStringView text() const { return {reinterpret_cast<const char16_t *>(this + 1), length}; }
};

} // namespace shufflescope::java
