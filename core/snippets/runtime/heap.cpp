#include "core/snippets/runtime/heap.h"

#include "core/snippets/limits.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

std::int64_t contentBytes(const Object &object)
{
    constexpr size_t mapNodeBytes = 48;
    return static_cast<std::int64_t>(object.parts.capacity() * sizeof(Value) + object.units.capacity() * 2 +
                                     object.bytes.capacity() +
                                     (object.index ? object.index->size() * mapNodeBytes : 0));
}

void release(Object &object)
{
    constexpr std::int64_t mostKept = 512;
    if (contentBytes(object) > mostKept) {
        // Assignment alone would leave a string its room.
        const Object discarded = std::move(object);
        object = {};
    }
    object.type = nullptr;
    object.scalar = {};
    object.parts.clear();
    object.units.clear();
    object.bytes.clear();
    object.index.reset();
}

} // namespace

Object *Heap::allocate(const Type *type)
{
    if (m_free.empty()) {
        auto chunk = std::make_unique<Chunk>();
        for (Object &object : *chunk)
            m_free.push_back(&object);
        const auto end = reinterpret_cast<std::uintptr_t>(chunk->data() + chunk->size());
        m_chunks.emplace(end, std::move(chunk));
    }
    Object *object = m_free.back();
    m_free.pop_back();
    object->type = type;
    grow(sizeof(Object));
    return object;
}

/// Values carry no tag, so any that lies within a chunk counts as a reference. At worst a dead object lives on.
void Heap::mark(std::span<const Value> values, std::vector<Object *> &pending)
{
    for (const Value value : values) {
        const auto address = static_cast<std::uintptr_t>(value.whole);
        const auto chunk = address == 0 ? m_chunks.end() : m_chunks.upper_bound(address);
        if (chunk == m_chunks.end() || address < chunk->first - sizeof(Chunk))
            continue;
        Object &object = (*chunk->second)[(address - (chunk->first - sizeof(Chunk))) / sizeof(Object)];
        if (object.type != nullptr && !object.isMarked) {
            object.isMarked = true;
            pending.push_back(&object);
        }
    }
}

std::int64_t Heap::collect(std::initializer_list<std::span<const Value>> roots)
{
    std::vector<Object *> pending;
    for (const std::span<const Value> values : roots)
        mark(values, pending);
    std::int64_t live = 0;
    while (!pending.empty()) {
        const Object *object = pending.back();
        pending.pop_back();
        live += static_cast<std::int64_t>(sizeof(Object)) + contentBytes(*object);
        if (object->type->kind != Type::Kind::Array || object->type->element->isReference())
            mark(object->parts, pending);
    }
    for (const auto &entry : m_chunks) {
        for (Object &object : *entry.second) {
            if (object.type != nullptr && !object.isMarked) {
                release(object);
                m_free.push_back(&object);
            }
            object.isMarked = false;
        }
    }
    // The room grows with what a collection has to visit, which keeps its cost for each allocation constant.
    const auto swept = static_cast<std::int64_t>(m_chunks.size() * sizeof(Chunk));
    m_room = std::clamp(std::max(live, swept / 2), leastRoom, maxBytesPerCall);
    return live;
}

} // namespace shufflescope::snippets
