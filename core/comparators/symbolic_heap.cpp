#include "core/comparators/symbolic_heap.h"

#include "core/base/literals.h"
#include "core/java/model/members.h"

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
    const bool isReference = m_machine.classes.typeOf(field)->isReference();
    // Only the comparator has its two keys, so they hold the same objects at each call, unless this run replaces them.
    require(isFinal(field) || (entry.key != noKey && isReference));
    entry.inherited.insert(slot);
    return isReference ? objectIn(entry, field, slot) : Known{entry.real->fields()[slot]};
}

Symbol SymbolicHeap::objectIn(const Entry &holder, java::Field *field, int slot)
{
    java::Object *object = holder.real->fields()[slot].object();
    const bool isKey = field->owner->name == u"org.apache.hadoop.io.WritableComparator" && holder.key == noKey &&
                       (field->name == u"first" || field->name == u"second");
    if (isKey) {
        const int side = field->name == u"first" ? 0 : 1;
        const java::Field *other =
            java::findField(m_machine.classes, field->owner, side == 0 ? u"second"_s : u"first"_s);
        return existing(object, side, holder.real->fields()[other->slot].object());
    }
    require(!holder.twin || holder.twin->type == holder.type);
    java::Object *twin = holder.twin ? holder.twin->fields()[slot].object() : nullptr;
    // What both keys hold is a part of neither. It has come from elsewhere, such as a static field.
    return object == twin ? shared(object) : existing(object, holder.key, twin);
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
    const java::Value value = m_machine.statics[slot];
    return m_machine.classes.typeOf(use->field)->isReference() ? shared(value.object()) : Known{value};
}

Symbol SymbolicHeap::existing(java::Object *object, int key, java::Object *twin)
{
    if (!object)
        return Known{};
    const auto met = std::ranges::find(m_objects, object, &Entry::real);
    if (met == m_objects.end()) {
        m_objects.push_back({object->type, object, key, twin});
        return Reference{static_cast<int>(m_objects.size()) - 1};
    }
    // A part of both keys, such as a static Text, is probably a part of the reducer's key too.
    require(met->key == key);
    return Reference{static_cast<int>(met - m_objects.begin())};
}

} // namespace shufflescope::symbolic
