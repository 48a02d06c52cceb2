#pragma once

#include "core/comparators/own_keys.h"
#include "core/snippets/machine/effects.h"
#include "core/snippets/machine/serialiser.h"

namespace shufflescope::snippets {

/// The Java of Sort or Group, called as Hadoop would call it. Make and use it within SnippetRuntime::enter.
class SnippetComparator {
public:
    SnippetComparator(SnippetRuntime &runtime, CodePlace place, const Effects &effects, Serialiser &keys);
    Q_DISABLE_COPY_MOVE(SnippetComparator)

    /// The RawComparator.
    [[nodiscard]] java::Object *object() const { return m_comparator.get(); }

    int compare(Bytes a, Bytes b)
    {
        if (!m_first || !m_second) [[unlikely]]
            return compareBytes(a, b);
        const auto [keptOfA, keptOfB] = m_decoded ? m_decoded->fieldsOf(a, b) : std::array<KeptFields, 2>();
        const std::array<java::Value, 3> arguments = {object(), m_first->fill(a, keptOfA), m_second->fill(b, keptOfB)};
        return m_runtime.callForAnswer(*m_function, std::span(arguments).subspan(m_entry.type ? 0 : 1));
    }

private:
    void takeOverKeys(const OwnKeys &own, const Effects &effects);
    [[nodiscard]] Error errorForMissingKeys() const;
    int compareBytes(Bytes a, Bytes b);

    SnippetRuntime &m_runtime;
    CodePlace m_place;
    const Entry &m_entry;
    Serialiser &m_keys;
    java::Machine::Root m_comparator;
    /// The comparator's own two keys, if they can be filled without readFields.
    std::optional<RecordObject> m_first;
    std::optional<RecordObject> m_second;
    std::optional<DecodedKeys> m_decoded;
    /// Takes those keys or, without them, bytes.
    const java::Function *m_function = nullptr;
    /// Hadoop fails only when it first compares two keys.
    std::optional<Error> m_failure;
};

} // namespace shufflescope::snippets
