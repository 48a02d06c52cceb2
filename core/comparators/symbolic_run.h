#pragma once

// A comparator that only asks, field by field, which key's is the smaller can be run on no keys at all. This second,
// small interpreter does that. Its registers hold symbols, such as "field 1 of the second key". Where the code compares
// two of them, an assumption gives the answer. It starts where Hadoop does, at the comparator's method for bytes, and
// so goes through readFields as well.

#include "core/comparators/assumed_keys.h"
#include "core/comparators/symbolic_heap.h"

namespace shufflescope::symbolic {

/// One call of some Java. It runs none on the machine, and changes none of its objects. Its functions throw
/// CannotFollow and NeedsAssumption, and BadJob if they reach code that has an error.
class SymbolicRun {
public:
    SymbolicRun(java::Machine &machine, AssumedKeys keys) : m_machine(machine.state()), m_heap(m_machine), m_keys(keys)
    {
    }

    /// The sign that a RawComparator returns for the assumed keys.
    int signOfComparison(java::Object *comparator);
    /// Has a key read the first of the assumed keys. What that has stored is then in heap().
    Reference readFieldsOf(java::Object *key);

    [[nodiscard]] SymbolicHeap &heap() { return m_heap; }

private:
    Symbol call(java::Op op, java::Method *method, std::span<const Symbol> arguments);
    Symbol run(const java::Function &function, std::span<const Symbol> arguments);
    void putField(Reference object, int slot, const Symbol &value);
    Symbol resultOf(const java::Instruction &i, const java::Function &function, std::span<const Symbol> r);
    bool jumps(const java::Instruction &i, std::span<const Symbol> r);
    bool areEqual(const Symbol &a, const Symbol &b);
    /// Null for null.
    java::Class *classOf(const Symbol &object);

    java::Machine::State &m_machine;
    SymbolicHeap m_heap;
    AssumedKeys m_keys;
    /// It also bounds the depth of the recursion.
    int m_stepsLeft = 2000;
};

/// What `analysis` returns, unless it meets code that cannot be followed.
template <typename Analysis> auto ifItCanBeFollowed(const Analysis &analysis) -> std::optional<decltype(analysis())>
{
    try {
        return analysis();
    } catch (const CannotFollow &) {
        return std::nullopt;
    } catch (const Error &error) {
        // If the job gets to the code that has the error, it will report it then.
        if (error.kind != Error::Kind::BadJob)
            throw;
        return std::nullopt;
    }
}

} // namespace shufflescope::symbolic
