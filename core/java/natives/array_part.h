#pragma once

#include "core/java/natives/arguments.h"

namespace shufflescope::java {

/// `count` elements of an array from `at` on. It throws what Java would for a null array or an index outside it.
template <typename Element> std::span<Element> arrayPart(Machine &machine, Value array, qint64 at, qint64 count)
{
    const std::span<Element> all = objectOf(machine, array)->elements<Element>();
    if (at < 0 || count < 0 || at + count > std::ssize(all)) [[unlikely]] {
        const qint64 index = at < 0 ? at : count < 0 ? count : std::max<qint64>(at, std::ssize(all));
        machine.raise(u"java.lang.ArrayIndexOutOfBoundsException"_s,
                      u"Index %1 out of bounds for length %2"_s.arg(index).arg(all.size()));
    }
    chargeFor(machine, count);
    return all.subspan(static_cast<size_t>(at), static_cast<size_t>(count));
}

/// The same for three arguments in a row: a byte[], where to start, and how many.
inline std::span<char> byteArguments(Machine &machine, const Value *arguments)
{
    return arrayPart<char>(machine, arguments[0], arguments[1].whole, arguments[2].whole);
}

} // namespace shufflescope::java
