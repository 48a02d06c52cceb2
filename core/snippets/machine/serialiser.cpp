#include "core/snippets/machine/serialiser.h"

#include "core/base/literals.h"

namespace shufflescope::snippets {

Serialiser::Serialiser(SnippetRuntime &runtime, const RecordClass &record)
    : m_runtime(runtime), m_record(record), m_write(frameworkMethod(runtime.java(), u"write"_s)),
      m_read(frameworkMethod(runtime.java(), u"read"_s))
{
}

java::Object *Serialiser::write(Bytes listed)
{
    if (!m_written)
        m_written.emplace(m_runtime.java(), m_record);
    return m_runtime.java().call(m_write, {m_written->fill(listed)}).object();
}

std::string Serialiser::stored(Bytes listed)
{
    if (!m_record.storesItself)
        return std::string(listed);
    const std::span<char> written = write(listed)->elements<char>();
    return {written.begin(), written.end()};
}

std::string Serialiser::readBack(Bytes stored)
{
    const auto silent = m_runtime.silence();
    const RecordObject object(m_runtime.java(), m_record);
    m_runtime.java().call(m_read, {object.object(), m_runtime.java().newBytes(stored)});
    return object.listedBytes();
}

java::Object *Serialiser::storedArray(Bytes bytes)
{
    if (m_getsStoredBytes || !m_record.storesItself)
        return m_runtime.java().newBytes(bytes);
    // On Hadoop it was written long ago, and only once.
    const auto silent = m_runtime.silence();
    return write(bytes);
}

void Serialiser::read(RecordObject &into, Bytes bytes)
{
    if (m_record.storesItself || into.lacksWritable())
        m_runtime.java().call(m_read, {into.object(), storedArray(bytes)});
    else
        into.fill(bytes);
}

} // namespace shufflescope::snippets
