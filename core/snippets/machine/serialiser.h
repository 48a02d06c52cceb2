#pragma once

#include "core/snippets/machine/record_object.h"
#include "core/snippets/machine/snippet_runtime.h"

namespace shufflescope::snippets {

/// Runs the write and readFields of a key or value class, where those may do something else than store the job's listed
/// fields in their order. Call it within SnippetRuntime::enter.
class Serialiser {
public:
    Serialiser(SnippetRuntime &runtime, const RecordClass &record);

    /// From now on, `bytes` below are what write has made. Before, they are those of the listed fields.
    void expectStoredBytes() { m_getsStoredBytes = true; }
    [[nodiscard]] bool getsOtherThanListedBytes() const { return m_getsStoredBytes && m_record.storesItself; }

    /// What write makes of an object with these fields.
    std::string stored(Bytes listed);
    /// The fields of an object after readFields.
    std::string readBack(Bytes stored);
    /// A byte[] of the key or value as Hadoop would hold it.
    java::Object *storedArray(Bytes bytes);
    void read(RecordObject &into, Bytes bytes);

private:
    java::Object *write(Bytes listed);

    SnippetRuntime &m_runtime;
    const RecordClass &m_record;
    java::Method *m_write;
    java::Method *m_read;
    /// It is made when it is first needed, since that runs the user's constructor.
    std::optional<RecordObject> m_written;
    bool m_getsStoredBytes = false;
};

} // namespace shufflescope::snippets
