#include "core/java/runtime/machine_copy.h"

#include "core/java/runtime/state.h"

#include <cstring>

namespace shufflescope::java {
namespace {

class Copier {
public:
    explicit Copier(Heap &heap) : m_heap(heap) {}

    /// Until finish(), the copy still refers to the objects that the original does.
    Object *copyOf(Object *original)
    {
        if (!original)
            return nullptr;
        Object *&copy = m_copies[original];
        if (copy)
            return copy;
        Class *type = original->type;
        const size_t bytes = type->elementBytes > 0 ? static_cast<size_t>(original->length) * type->elementBytes
                                                    : type->slotCount * sizeof(Value);
        copy = m_heap.allocate(type, sizeof(Object) + bytes);
        copy->identityHash = original->identityHash;
        copy->length = original->length;
        std::memcpy(copy->fields(), original->fields(), bytes);
        m_unfinished.push_back(copy);
        return copy;
    }

    void finish()
    {
        while (!m_unfinished.empty()) {
            Object *copy = m_unfinished.back();
            m_unfinished.pop_back();
            if (copy->type->hasReferenceElements) {
                for (Object *&element : copy->elements<Object *>())
                    element = copyOf(element);
            } else if (copy->type->elementBytes == 0) {
                for (const int slot : copy->type->referenceSlots)
                    copy->fields()[slot] = copyOf(copy->fields()[slot].object());
            }
        }
    }

private:
    Heap &m_heap;
    std::unordered_map<const Object *, Object *> m_copies;
    std::vector<Object *> m_unfinished;
};

} // namespace

void copyStatics(const Machine &from, Machine &to)
{
    const Machine::State &original = from.state();
    Machine::State &copy = to.state();
    Copier copier(copy.heap);
    copy.statics = original.statics;
    for (Value &field : copy.statics) {
        if (original.heap.isObject(static_cast<std::uintptr_t>(field.whole)))
            field = copier.copyOf(field.object());
    }
    const auto copyAll = [&](auto objects) {
        for (Object *&object : objects)
            object = copier.copyOf(object);
        return objects;
    };
    copy.classObjects = copyAll(original.classObjects);
    copy.literals = copyAll(original.literals);
    copy.interned = copyAll(original.interned);
    copy.initialisations = original.initialisations;
    copy.hashesGiven = original.hashesGiven;
    copier.finish();
}

} // namespace shufflescope::java
