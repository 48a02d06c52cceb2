#include "core/java/runtime/heap.h"

#include "core/java/model/symbols.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace shufflescope::java {

Object *Heap::allocate(Class *type, size_t bytes)
{
    bytes = (bytes + cellStep - 1) / cellStep * cellStep;
    m_bytesInUse += bytes;
    if (bytes > largestCell) {
        auto memory = std::make_unique<std::byte[]>(bytes);
        auto *object = new (memory.get()) Object{type, 0, 0, 0};
        m_largeObjects[reinterpret_cast<std::uintptr_t>(object)] = {nullptr, std::move(memory), bytes};
        return object;
    }
    FreeCell *&free = m_freeCells[bytes / cellStep];
    if (!free) {
        auto page = std::make_unique<Page>();
        sweepPage(*page, bytes);
        const auto address = reinterpret_cast<std::uintptr_t>(page.get());
        m_pages[address] = {std::move(page), nullptr, bytes};
    }
    void *cell = std::exchange(free, free->next);
    std::memset(cell, 0, bytes);
    return new (cell) Object{type, 0, 0, 0};
}

bool Heap::isObject(std::uintptr_t address) const
{
    const size_t offset = address % pageBytes;
    const auto page = m_pages.find(address - offset);
    if (page == m_pages.end())
        return m_largeObjects.contains(address);
    const size_t cellBytes = page->second.bytes;
    return offset % cellBytes == 0 && offset + cellBytes <= pageBytes && reinterpret_cast<Object *>(address)->type;
}

void Heap::mark(Value root)
{
    const auto reach = [this](Object *object) {
        if (object && !object->isMarked) {
            object->isMarked = 1;
            m_unscanned.push_back(object);
        }
    };
    if (isObject(static_cast<std::uintptr_t>(root.whole)))
        reach(root.object());
    while (!m_unscanned.empty()) {
        Object *object = m_unscanned.back();
        m_unscanned.pop_back();
        for (const int slot : object->type->referenceSlots)
            reach(object->fields()[slot].object());
        if (object->type->hasReferenceElements)
            std::ranges::for_each(object->elements<Object *>(), reach);
    }
}

size_t Heap::sweepPage(Page &page, size_t cellBytes)
{
    FreeCell *&free = m_freeCells[cellBytes / cellStep];
    size_t living = 0;
    for (size_t offset = 0; offset + cellBytes <= pageBytes; offset += cellBytes) {
        auto *object = reinterpret_cast<Object *>(&page.bytes[offset]);
        if (object->type && object->isMarked) {
            object->isMarked = 0;
            ++living;
        } else {
            free = new (object) FreeCell{nullptr, free};
        }
    }
    return living;
}

void Heap::sweep()
{
    m_freeCells = {};
    m_bytesInUse = 0;
    size_t spareBytes = 0;
    for (auto page = m_pages.begin(); page != m_pages.end();) {
        const size_t cellBytes = page->second.bytes;
        FreeCell *const freeBefore = m_freeCells[cellBytes / cellStep];
        const size_t living = sweepPage(*page->second.page, cellBytes);
        m_bytesInUse += living * cellBytes;
        // Some empty pages are kept, since the program is about to fill them again.
        const bool isReleased = living == 0 && (spareBytes += pageBytes) > 2 * leastRoom;
        if (isReleased)
            m_freeCells[cellBytes / cellStep] = freeBefore;
        page = isReleased ? m_pages.erase(page) : std::next(page);
    }
    for (auto block = m_largeObjects.begin(); block != m_largeObjects.end();) {
        auto *object = reinterpret_cast<Object *>(block->first);
        const bool isLiving = object->isMarked;
        object->isMarked = 0;
        m_bytesInUse += isLiving ? block->second.bytes : 0;
        block = isLiving ? std::next(block) : m_largeObjects.erase(block);
    }
    m_nextCollection = m_bytesInUse + std::max(leastRoom, m_bytesInUse / 2);
}

} // namespace shufflescope::java
