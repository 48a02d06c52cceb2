#include "core/java/runtime/arrays.h"

#include "core/base/literals.h"

namespace shufflescope::java {

void raiseOutOfBounds(Machine::State &state, const Object *array, std::int32_t index)
{
    state.machine.raise(u"java.lang.ArrayIndexOutOfBoundsException"_s,
                        u"Index %1 out of bounds for length %2"_s.arg(index).arg(array->length));
}

void raiseWrongElement(Machine::State &state, const Object *element)
{
    state.machine.raise(u"java.lang.ArrayStoreException"_s, element->type->name);
}

Object *newArrays(Machine::State &state, Class *type, std::span<const Value> lengths)
{
    const auto negative = std::ranges::find_if(lengths, [](Value length) { return length.whole < 0; });
    Object *array = state.newArray(type, (negative == lengths.end() ? lengths.front() : *negative).whole);
    if (lengths.size() > 1) {
        for (Object *&row : array->elements<Object *>())
            row = newArrays(state, type->element, lengths.subspan(1));
    }
    return array;
}

} // namespace shufflescope::java
