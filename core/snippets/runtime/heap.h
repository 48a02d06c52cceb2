#pragma once

#include "core/snippets/runtime/types.h"
#include "core/snippets/runtime/value.h"

#include <map>
#include <memory>
#include <span>
#include <string>

namespace shufflescope::snippets {

/// Any Java object. All have one layout, so that a dead one can be reused with the room that its strings have.
struct Object {
    /// Null while it is free.
    const Type *type = nullptr;
    /// What a box or a number Writable holds, a Class's type, a tokenizer's position, a BigDecimal's scale, a
    /// MathContext's precision, or whether a String came from toPlainString().
    Value scalar;
    /// Fields; elements; a map's keys and values in turn; an exception's message; a tokenizer's two strings.
    std::vector<Value> parts;
    /// Of a String or a builder.
    std::u16string units;
    /// Of a Text, or the sign and digits of a BigDecimal.
    std::string bytes;
    /// Of a map: the slot of each key, by the hash that it had when it was put.
    std::unique_ptr<std::multimap<std::int32_t, size_t>> index;
    bool isMarked = false;
};

/// Owns the objects of one machine, and finds the dead ones by marking and sweeping, so cycles do not leak.
class Heap {
public:
    /// An empty object. It never collects.
    Object *allocate(const Type *type);
    /// Notes that some object has grown.
    void grow(std::int64_t bytes) { m_room -= bytes; }
    [[nodiscard]] bool wantsCollection() const { return m_room < 0; }
    /// Frees what the roots do not lead to, and returns the bytes still in use. A root may hold anything at all.
    std::int64_t collect(std::initializer_list<std::span<const Value>> roots);

private:
    using Chunk = std::array<Object, 64>;
    static constexpr std::int64_t leastRoom = 128 << 10;

    void mark(std::span<const Value> values, std::vector<Object *> &pending);

    /// By the address just past each.
    std::map<std::uintptr_t, std::unique_ptr<Chunk>> m_chunks;
    std::vector<Object *> m_free;
    /// The bytes that may be allocated before the next collection.
    std::int64_t m_room = leastRoom;
};

} // namespace shufflescope::snippets
