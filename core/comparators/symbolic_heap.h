#pragma once

#include "core/comparators/symbol.h"
#include "core/java/runtime/state.h"

#include <deque>
#include <map>
#include <set>

namespace shufflescope::symbolic {

/// The objects that one symbolic run has met: real ones of the machine, and those that it has made. What the run
/// stores is kept here, so the real objects never change.
///
/// It also makes sure that the result holds for every call, and that leaving the calls out cannot be noticed. The code
/// may change only new objects and WritableComparator's two keys. Of what was there before, it may read only what
/// cannot change. Anything else throws CannotFollow.
class SymbolicHeap {
public:
    /// In place of a slot: a Text's content, as a FieldOfKey; the field that a DataInputBuffer will read next; or the
    /// `valueOf` that has made a box.
    static constexpr int content = -1;

    explicit SymbolicHeap(java::Machine::State &machine) : m_machine(machine) {}

    /// An object that other code may use too.
    Symbol shared(java::Object *object) { return existing(object, noKey); }
    /// A key that is being read, and so may be changed.
    Symbol key(java::Object *object) { return existing(object, 0); }
    Reference allocate(java::Class *type);

    [[nodiscard]] java::Class *classOf(Reference object) const { return m_objects[object.index].type; }
    [[nodiscard]] bool isNew(Reference object) const { return !m_objects[object.index].real; }
    [[nodiscard]] bool areSame(Reference a, Reference b) const;

    /// By slot, what the run has stored in an object.
    [[nodiscard]] const std::map<int, Symbol> &writtenIn(Reference object) const
    {
        return m_objects[object.index].written;
    }
    /// The slots whose value from before the run has been used.
    [[nodiscard]] const std::set<int> &inheritedIn(Reference object) const { return m_objects[object.index].inherited; }

    Symbol get(Reference object, int slot);
    void put(Reference object, int slot, Symbol value);
    Symbol getStatic(const java::Function &reader, int slot);

private:
    static constexpr int noKey = -1;

    struct Entry {
        java::Class *type;
        /// Null if the run has made it.
        java::Object *real;
        /// The side of the key that it is, or is a part of.
        int key;
        /// The object in the same place of the comparator's other key, if that is known.
        java::Object *twin = nullptr;
        std::map<int, Symbol> written = {};
        std::set<int> inherited = {};
    };

    Symbol existing(java::Object *object, int key, java::Object *twin = nullptr);
    Symbol objectIn(const Entry &holder, java::Field *field, int slot);

    java::Machine::State &m_machine;
    std::deque<Entry> m_objects;
};

} // namespace shufflescope::symbolic
