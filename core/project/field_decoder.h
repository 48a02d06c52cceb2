#pragma once

#include "core/comparators/decoded_keys.h"
#include "core/comparators/field_targets.h"

namespace shufflescope {

/// Does to a key or a value what its `readFields` would, without running any Java.
class FieldDecoder {
public:
    /// For objects of the class of `sample`. Unset if their `readFields` does more than recogniseTargets can follow.
    static std::optional<FieldDecoder> of(java::Machine &machine, java::Object *sample);

    /// `stored` must come from the `write` of that class. If it returns false, `readFields` has to run after all.
    [[nodiscard]] bool fill(java::Object *object, Bytes stored, KeptFields kept = {}) const;

    [[nodiscard]] size_t fieldCount() const { return m_targets.size(); }
    /// Whether any field is a String or a boxed number.
    [[nodiscard]] bool makesObjects() const;

private:
    FieldDecoder(java::Machine &machine, const java::Class *type, std::vector<FieldTarget> targets);

    [[nodiscard]] bool sharesAPart(java::Object *object) const;
    [[nodiscard]] java::Object *objectOf(const FieldTarget &target, Bytes field) const;

    java::Machine *m_machine;
    const java::Class *m_type;
    std::vector<FieldTarget> m_targets;
    /// The fields that hold an object which is filled again.
    std::vector<int> m_partSlots;
};

} // namespace shufflescope
