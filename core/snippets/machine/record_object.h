#pragma once

#include "core/record/wire.h"
#include "core/snippets/runtime/runtime.h"

#include <optional>

namespace shufflescope::snippets {

/// One key or value object that is filled again and again from serialised bytes, as by Hadoop's readFields.
class RecordObject {
public:
    /// Only the `wanted` fields are filled, or all if it is unset. `mayRecycle` says that no code keeps a reference
    /// from one call to the next, so that the Strings and boxes, which Java would make anew, can be overwritten too.
    RecordObject(Runtime &runtime, const Shape &shape, const Type *type, const std::optional<std::vector<int>> &wanted,
                 bool mayRecycle);

    Object *fill(Bytes bytes)
    {
        const char *in = bytes.data();
        Value *const fields = m_fields;
        for (Step &step : m_steps) {
            // The commonest fields come first and cost no call.
            if (step.type == FieldType::Int) {
                fields[step.slot] = qFromBigEndian<qint32>(in);
                in += sizeof(qint32);
            } else if (step.type == FieldType::Long) {
                fields[step.slot] = qFromBigEndian<qint64>(in);
                in += sizeof(qint64);
            } else {
                in = fillField(step, in);
            }
        }
        return m_object;
    }

    /// Leaves the object to whoever holds it, and fills a new one from now on.
    void renew();

private:
    struct Step {
        FieldType type = FieldType::Int;
        int slot = 0;
        bool isWanted = false;
        /// The field's Java type.
        const Type *held = nullptr;
        Object *recycled = nullptr;
    };

    /// Returns the place after the field.
    const char *fillField(Step &step, const char *in);
    void assign(Step &step, Bytes payload);

    Runtime &m_runtime;
    const Type *m_type;
    std::vector<Step> m_steps;
    /// An array that keeps the object alive.
    Object *m_holder;
    Object *m_object = nullptr;
    /// The bean's fields. For a bare Writable, the one element of m_holder.
    Value *m_fields = nullptr;
};

} // namespace shufflescope::snippets
