#pragma once

#include "core/comparators/field_chain.h"
#include "core/comparators/own_keys.h"
#include "core/project/field_decoder.h"

namespace shufflescope {

/// A project's RawComparator, asked in the cheapest way that gives its answers. From the best way to the worst:
/// as a chain of fields; by its `compare` for objects, with keys that are decoded natively; by its `compare` for bytes.
/// Hadoop's own comparators of plain Writables are always native.
class ProjectComparator {
public:
    enum class Use {
        /// Somebody wants to see the Java run.
        Watched,
        Unwatched,
    };

    /// Something else must keep `comparator` alive.
    ProjectComparator(java::Machine &machine, java::Object *comparator, const QString &keyClass, Use use);

    [[nodiscard]] java::Object *object() const { return m_comparator; }

    /// Unset if the Java has to be asked. It uses nothing of the machine.
    [[nodiscard]] std::optional<int> compareWithoutJava(Bytes a, Bytes b) const
    {
        if (m_chain && m_chain->holdsFor(a, b))
            return m_chain->compare(a, b).result;
        return m_native ? std::optional(m_native->compare(a, b)) : std::nullopt;
    }
    /// Whether compareInJava can do without the keys' `readFields`.
    [[nodiscard]] bool decodesKeys() const { return m_decoder.has_value(); }
    /// Whether it also uses a key's Strings for more than one comparison.
    [[nodiscard]] bool keepsDecodedKeys() const { return m_decoded.has_value(); }
    /// Throws as Machine::call does.
    int compareInJava(Bytes a, Bytes b);

    /// As in KeyOrder.
    [[nodiscard]] KeyPrefix prefixOf(Bytes key, const PrefixWriter &start) const;
    [[nodiscard]] bool isInert() const { return m_native || (m_chain && !m_chain->hasGuards()); }

private:
    void findDecoders(const java::Class *keyClass);
    java::Object *joinedKeys(Bytes a, Bytes b);

    java::Machine &m_machine;
    java::Object *m_comparator;
    const KeyOrder *m_native = nullptr;
    std::optional<FieldChain> m_chain;
    /// For the two keys of a WritableComparator.
    std::optional<FieldDecoder> m_decoder;
    OwnKeys m_keys = {};
    std::optional<DecodedKeys> m_decoded;
    java::Method *m_compareObjects = nullptr;
    java::Method *m_compareBytes;
    java::Machine::Root m_joinedKeys;
};

} // namespace shufflescope
