#pragma once

#include "core/snippets/machine/record_object.h"

namespace shufflescope::snippets {

/// Runs the write and readFields of a key or value class.
class Serialiser {
public:
    Serialiser(java::Machine &machine, const RecordClass &record);

    /// A byte[] of what write makes of an object with these fields.
    java::Object *write(Bytes listed);
    void read(java::Object *into, java::Object *bytes);

private:
    java::Machine &m_machine;
    RecordObject m_written;
    java::Method *m_write;
    java::Method *m_read;
};

} // namespace shufflescope::snippets
