#include "core/snippets/machine/serialiser.h"

#include "core/base/literals.h"

namespace shufflescope::snippets {

Serialiser::Serialiser(java::Machine &machine, const RecordClass &record)
    : m_machine(machine), m_written(machine, record), m_write(frameworkMethod(machine, u"write"_s)),
      m_read(frameworkMethod(machine, u"read"_s))
{
}

java::Object *Serialiser::write(Bytes listed)
{
    return m_machine.call(m_write, {m_written.fill(listed)}).object();
}

void Serialiser::read(java::Object *into, java::Object *bytes)
{
    m_machine.call(m_read, {into, bytes});
}

} // namespace shufflescope::snippets
