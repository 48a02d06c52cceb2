#pragma once

#include "core/comparators/field_targets.h"

namespace shufflescope {

/// Does to one key object what its `readFields` would, without running any Java. Something else must keep the key
/// alive.
class KeyDecoder {
public:
    /// Unset if that `readFields` does more than recogniseTargets can follow.
    static std::optional<KeyDecoder> of(java::Machine &machine, java::Object *key);

    [[nodiscard]] java::Object *key() const { return m_key; }
    /// `stored` must come from the `write` of the key's class. If it returns false, `readFields` has to run after all.
    [[nodiscard]] bool fill(Bytes stored) const;

private:
    KeyDecoder(java::Machine &machine, java::Object *key, std::vector<FieldTarget> targets)
        : m_machine(&machine), m_key(key), m_targets(std::move(targets))
    {
    }

    [[nodiscard]] java::Value valueOf(const FieldTarget &target, Bytes field) const;

    java::Machine *m_machine;
    java::Object *m_key;
    std::vector<FieldTarget> m_targets;
};

} // namespace shufflescope
