#pragma once

#include "core/java/machine.h"
#include "core/record/record.h"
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
    /// For code that keeps none of them: each String field is one object, whose characters are overwritten.
    void recycleStrings();
    /// A field that should hold a Writable is null, on which readFields would fail.
    [[nodiscard]] bool lacksWritable() const;

    java::Object *fill(Bytes listed);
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
        /// A String with room for `recycledRoom` characters.
        java::Object *recycled = nullptr;
    };

    static constexpr size_t recycledRoom = 200;

    void assign(const Step &step, Bytes payload);

    java::Machine &m_machine;
    const RecordClass &m_record;
    java::Machine::Root m_object;
    std::list<java::Machine::Root> m_recycled;
    std::vector<Step> m_steps;
    /// The steps after these fill nothing.
    size_t m_stepsNeeded = 0;
};

} // namespace shufflescope::snippets
