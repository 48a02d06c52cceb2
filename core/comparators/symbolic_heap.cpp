#include "core/comparators/symbolic_heap.h"

#include <algorithm>

namespace shufflescope::symbolic {
namespace {

java::Field *fieldInSlot(java::Class *type, int slot)
{
    // A lambda's fields are its captures, in order.
    if (!type->declaration && slot < std::ssize(type->fields))
        return type->fields[slot];
    for (; type; type = type->superclass) {
        for (java::Field *field : type->fields) {
            if (!field->isStatic() && field->slot == slot)
                return field;
        }
    }
    throw CannotFollow();
}

bool isFinal(const java::Field *field)
{
    return field->has(java::Modifiers::Final) || !field->declaration;
}

} // namespace

Reference SymbolicHeap::allocate(java::Class *type)
{
    m_objects.push_back({type, nullptr, noKey});
    return {static_cast<int>(m_objects.size()) - 1};
}

bool SymbolicHeap::areSame(Reference a, Reference b) const
{
    // Whether two boxes are one object depends on their numbers.
    const auto mayBeBox = [this](Reference one) { return classOf(one)->package() == u"java.lang"; };
    require(a.index == b.index || !mayBeBox(a) || !mayBeBox(b));
    return a.index == b.index;
}

Symbol SymbolicHeap::get(Reference object, int slot)
{
    Entry &entry = m_objects[object.index];
    if (const auto written = entry.written.find(slot); written != entry.written.end())
        return written->second;
    require(slot != content);
    // A Text whose content stands for its fields has none that could be read.
    if (!entry.real) {
        require(!entry.written.contains(content));
        return Known{};
    }
    java::Field *field = fieldInSlot(entry.type, slot);
    int key = entry.key;
    if (field->owner->name == u"org.apache.hadoop.io.WritableComparator" && key == noKey)
        key = field->name == u"first" ? 0 : field->name == u"second" ? 1 : noKey;
    // Only the comparator has its two keys, so they hold the same objects at each call, unless this run replaces them.
    require(isFinal(field) || (entry.key != noKey && m_machine.classes.typeOf(field)->isReference()));
    entry.inherited.insert(slot);
    return inherit(field, entry.real->fields()[slot], key);
}

void SymbolicHeap::put(Reference object, int slot, Symbol value)
{
    Entry &entry = m_objects[object.index];
    require(!entry.real || entry.key != noKey || slot == content);
    require(!entry.inherited.contains(slot));
    if (slot == content && entry.type->simpleName == u"Text") {
        require((!entry.real || entry.key != noKey) && entry.inherited.empty());
        entry.written.clear();
    }
    entry.written[slot] = value;
}

Symbol SymbolicHeap::getStatic(const java::Function &reader, int slot)
{
    const auto use = std::ranges::find_if(
        reader.fields, [&](const java::FieldUse &one) { return one.field->isStatic() && one.field->slot == slot; });
    require(use != reader.fields.end() && isFinal(use->field) && m_machine.isInitialised(use->field->owner));
    return inherit(use->field, m_machine.statics[slot], noKey);
}

Symbol SymbolicHeap::inherit(java::Field *field, java::Value value, int key)
{
    return m_machine.classes.typeOf(field)->isReference() ? existing(value.object(), key) : Known{value};
}

Symbol SymbolicHeap::existing(java::Object *object, int key)
{
    if (!object)
        return Known{};
    const auto met = std::ranges::find(m_objects, object, &Entry::real);
    if (met == m_objects.end()) {
        m_objects.push_back({object->type, object, key});
        return Reference{static_cast<int>(m_objects.size()) - 1};
    }
    // A part of both keys, such as a static Text, is probably a part of the reducer's key too.
    require(met->key == key);
    return Reference{static_cast<int>(met - m_objects.begin())};
}

} // namespace shufflescope::symbolic
