#pragma once

// Most comparators are a chain of fields: "by the order's id, and if that is equal, by falling price". Such a chain
// needs no key objects. It compares the stored bytes, and it gives the sort a prefix for each key.
//
// A job's sort rule is a chain. So is a Java comparator, if recognition.h can prove it. The proof may hold only for
// ordinary numbers: `a - b` orders as `<` does unless it overflows. The chain then carries a guard for that field, and
// keys that fail the guard are left to the Java.

#include "core/comparators/stored_field.h"
#include "core/engine/job_code.h"
#include "core/engine/shortcuts/key_prefix.h"

#include <span>

namespace shufflescope {

struct ChainTerm {
    /// An index into the key's layout.
    int field = 0;
    bool descending = false;

    bool operator==(const ChainTerm &) const = default;
};

/// What must be true of a field, for the Java to order it as the chain does.
struct ChainGuard {
    enum class Condition {
        DifferenceFitsInt,
        DifferenceFitsLong,
        /// Not NaN, -0.0 or infinite, which `<` and `-` treat otherwise than Double.compare does.
        OrdinaryFraction,
        /// A Text that is compared as a String: well-formed, and with no character above U+FFFF.
        OrdersAsString,
    };

    int field = 0;
    Condition condition = Condition::DifferenceFitsInt;

    bool operator==(const ChainGuard &) const = default;
};

/// A comparator as a plain value.
struct ChainSpec {
    KeyLayout layout;
    std::vector<ChainTerm> terms;
    std::vector<ChainGuard> guards = {};
    /// The result if all terms are equal. It is 1 or -1 for a comparator that never returns 0.
    int ifAllEqual = 0;
};

/// Runs a ChainSpec. Every key must have its layout. Threads may share it.
class FieldChain {
public:
    struct Decision {
        /// What Java's compare or compareTo returns for the field that decides.
        int result;
        /// The index of that term, or -1.
        int term;
    };

    explicit FieldChain(const ChainSpec &spec);

    [[nodiscard]] bool hasGuards() const { return !m_guards.empty(); }
    /// Whether the two keys pass the guards. If not, compare() may have another sign than the Java.
    [[nodiscard]] bool holdsFor(Bytes a, Bytes b) const { return m_guards.empty() || passGuards(a, b); }
    [[nodiscard]] Decision compare(Bytes a, Bytes b) const;
    /// Refuses a key that could fail a guard beside some other key that has a prefix.
    [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const;

private:
    /// Finds one field in a key.
    struct Place {
        Place(const KeyLayout &layout, int field);

        [[nodiscard]] Bytes in(Bytes key) const
        {
            const char *at = key.data() + offset;
            for (const Stored earlier : fieldsToPass)
                takeStored(earlier, at);
            return size > 0 ? Bytes(at, size) : takeStored(type, at);
        }

        Stored type;
        size_t size;
        /// The numbers before the key's first text take up `offset` bytes. From there on each field has to be read.
        size_t offset = 0;
        std::vector<Stored> fieldsToPass;
    };

    struct alignas(cacheLineBytes) Term {
        Place place;
        bool descending;
    };

    struct Guard {
        Place place;
        ChainGuard::Condition condition;
    };

    [[nodiscard]] bool passGuards(Bytes a, Bytes b) const;
    [[nodiscard]] bool passesGuardsAlone(Bytes key) const;

    std::vector<Term> m_terms;
    std::vector<Guard> m_guards;
    int m_ifAllEqual;
};

} // namespace shufflescope
