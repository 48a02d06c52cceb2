#pragma once

#include "core/comparators/decoded_keys.h"
#include "core/snippets/machine/linked_job.h"

namespace shufflescope::snippets {

/// A method of resources/java/shufflescope/snippets/Framework.java.
java::Method *frameworkMethod(java::Machine &machine, const QString &name);
/// A new object, made as Hadoop makes one.
java::Object *newInstance(java::Machine &machine, java::Class *type);

/// A key or a value that is filled again and again. It goes between a Java object and the bytes of the job's listed
/// fields without running any Java, which is sound where write and readFields do just that.
class RecordObject {
public:
    /// Only the `wanted` fields are filled, or all of them if that is unset. Without `object`, it makes one.
    RecordObject(java::Machine &machine, const RecordClass &record,
                 const std::optional<std::vector<int>> &wanted = std::nullopt, java::Object *object = nullptr);
    Q_DISABLE_COPY_MOVE(RecordObject)

    [[nodiscard]] java::Object *object() const { return m_object.get(); }
    /// From now on it fills a new object.
    void renew();
    /// Whether any field that it fills is a String or a boxed number.
    [[nodiscard]] bool makesObjects() const;
    /// A field that should hold a Writable is null, on which readFields would fail.
    [[nodiscard]] bool lacksWritable() const;

    java::Object *fill(Bytes listed, KeptFields kept = {});
    /// After fill(): gives each Text the array that it has when a mapper has set it from a String.
    void setTextsFromStrings();
    /// The other way. Raises a NullPointerException for a field that is null.
    [[nodiscard]] std::string listedBytes() const;

private:
    struct Step {
        FieldType type;
        /// -1 for a bare Writable, which is its own field.
        int slot;
        bool isWanted;
        bool isWritable;
        /// For a box.
        java::Method *valueOf;

        [[nodiscard]] bool makesObject() const { return type == FieldType::String || valueOf; }
    };

    [[nodiscard]] java::Object *objectOf(const Step &step, Bytes payload) const;
    void fillWritable(const Step &step, Bytes payload);

    java::Machine &m_machine;
    const RecordClass &m_record;
    java::Machine::Root m_object;
    std::vector<Step> m_steps;
    /// The steps after these fill nothing.
    size_t m_stepsNeeded = 0;
};

} // namespace shufflescope::snippets
