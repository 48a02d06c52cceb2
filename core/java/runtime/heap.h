#pragma once

// A mark-and-sweep heap. Small objects live in pages, each cut into cells of one size, with the free cells on a list;
// large ones are allocated one by one. To collect, the heap marks all that the roots lead to, and frees the rest.
//
// Registers have no tags, so any root may be a number that only looks like an address. The heap can tell whether an
// address is the start of a living object, and such a number at worst keeps some garbage a little longer. Inside an
// object nothing is guessed: its class says which fields are references.

#include "core/java/runtime/object.h"

#include <array>
#include <memory>
#include <unordered_map>
#include <vector>

namespace shufflescope::java {

class Heap {
public:
    /// `bytes` include the header. All but the class is zero. It never collects.
    Object *allocate(Class *type, size_t bytes);
    [[nodiscard]] bool wantsCollection() const { return m_bytesInUse > m_nextCollection; }
    /// With the garbage that has not been collected yet.
    [[nodiscard]] size_t bytesInUse() const { return m_bytesInUse; }

    [[nodiscard]] bool isObject(std::uintptr_t address) const;

    /// A collection is any number of calls of mark, and then one of sweep.
    void mark(Value root);
    void sweep();

private:
    static constexpr size_t pageBytes = 32 << 10;
    static constexpr size_t cellStep = sizeof(Object);
    static constexpr size_t largestCell = 512;
    static constexpr size_t leastRoom = 2 << 20;

    struct alignas(pageBytes) Page {
        std::array<std::byte, pageBytes> bytes;
    };
    struct Block {
        std::unique_ptr<Page> page;
        std::unique_ptr<std::byte[]> largeObject;
        /// Of each cell, or of the large object.
        size_t bytes = 0;
    };

    /// Lies over the header of a free cell.
    struct FreeCell {
        Class *none;
        FreeCell *next;
    };

    /// Frees the page's unmarked cells, and returns how many are left in use.
    size_t sweepPage(Page &page, size_t cellBytes);

    /// Both by their address.
    std::unordered_map<std::uintptr_t, Block> m_pages;
    std::unordered_map<std::uintptr_t, Block> m_largeObjects;
    std::array<FreeCell *, largestCell / cellStep + 1> m_freeCells = {};
    std::vector<Object *> m_unscanned;
    size_t m_bytesInUse = 0;
    size_t m_nextCollection = leastRoom;
};

} // namespace shufflescope::java
