#pragma once

// A sort compares each key some thirty times, and Hadoop decodes both keys every time. Most of that work goes into
// making Strings. But a String never changes, so the one made for a key can serve for all its comparisons.
//
// The Strings of a whole spill would need several times the memory of the buffer. So this keeps those of the keys that
// were compared last, in a table where a key's address picks its row. That suits quicksort: the pivot stays in the
// table, and so do all the keys of a range once it is small enough.

#include "core/comparators/stored_field.h"
#include "core/java/machine.h"
#include "core/record/byte_buffer.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace shufflescope {

/// The objects that have been made for the fields of a key: its Strings and boxed numbers. A place is null until
/// somebody fills it. An empty span means that nothing is kept for that key.
using KeptFields = std::span<java::Object *>;

/// The object that is kept for a field. If there is none, `make` gives one, which is then kept if it can be.
template <typename Make> Q_ALWAYS_INLINE java::Object *keptOrMade(KeptFields kept, size_t field, const Make &make)
{
    if (kept.empty())
        return make();
    if (!kept[field])
        kept[field] = make();
    return kept[field];
}

/// Only for a comparator that keeps no object from one call to the next, since `==` could then tell an old String from
/// a new one.
class DecodedKeys {
public:
    DecodedKeys(java::Machine &machine, size_t fieldsPerKey);

    /// For the two keys of a comparison, which never share an object. The places last until the next call.
    [[nodiscard]] std::array<KeptFields, 2> fieldsOf(Bytes a, Bytes b)
    {
        if (m_missesUntilGrowth < 0) [[unlikely]]
            grow();
        const size_t rowOfA = rowOf(a);
        const size_t rowOfB = rowOf(b);
        // If both fall into one row, the second key takes the row next to it.
        return {fieldsIn(rowOfA, a), fieldsIn(rowOfB == rowOfA ? rowOfB ^ 1 : rowOfB, b)};
    }

private:
    /// A longer key is decoded each time.
    struct alignas(64) Key {
        std::uint8_t size = 0;
        std::array<char, 127> bytes = {};
    };

    [[nodiscard]] size_t rowOf(Bytes key) const
    {
        constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
        return reinterpret_cast<std::uintptr_t>(key.data()) * goldenRatio >> (64 - m_rowBits);
    }

    [[nodiscard]] Q_ALWAYS_INLINE KeptFields fieldsIn(size_t row, Bytes key)
    {
        Key &known = m_keys[row];
        if (key.size() > known.bytes.size())
            return {};
        const KeptFields fields(m_fields + row * m_fieldsPerKey, m_fieldsPerKey);
        if (!areSameBytes(key, {known.bytes.data(), known.size})) {
            known.size = static_cast<std::uint8_t>(key.size());
            copyBytes(known.bytes.data(), key);
            std::ranges::fill(fields, nullptr);
            --m_missesUntilGrowth;
        }
        return fields;
    }

    void grow();

    java::Machine &m_machine;
    size_t m_fieldsPerKey;
    int m_rowBits = 0;
    /// Below 0 at first, so that the first comparison makes the table.
    std::int64_t m_missesUntilGrowth = -1;
    /// Each row's key. Its address alone would not do: the buffer is used again for the next spill.
    std::vector<Key> m_keys;
    /// An Object[] with the fields of all the rows.
    java::Machine::Root m_array;
    java::Object **m_fields = nullptr;
};

} // namespace shufflescope
