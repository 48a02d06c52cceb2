#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

namespace shufflescope::snippets {

struct Object;

/// A register, a field or an element. The compiler knows which of these it holds:
/// a boolean or any whole number as a long, a float or a double as a double, or a pointer. All zeros is Java's default.
struct Value {
    std::int64_t whole = 0;

    Value() = default;
    Value(std::integral auto number) : whole(static_cast<std::int64_t>(number)) {}
    Value(std::floating_point auto number) : whole(std::bit_cast<std::int64_t>(static_cast<double>(number))) {}
    template <typename T> Value(const T *pointer) : whole(reinterpret_cast<std::intptr_t>(pointer)) {}

    [[nodiscard]] std::int32_t integer() const { return static_cast<std::int32_t>(whole); }
    [[nodiscard]] double fraction() const { return std::bit_cast<double>(whole); }
    template <typename T> [[nodiscard]] T *as() const
    {
        return reinterpret_cast<T *>(static_cast<std::intptr_t>(whole));
    }
    [[nodiscard]] Object *object() const { return as<Object>(); }
};

} // namespace shufflescope::snippets
