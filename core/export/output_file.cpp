#include "core/export/output_file.h"

#include "core/engine/scratch_folder.h"

namespace shufflescope {

OutputFile::OutputFile(const OutputPath &place) : m_file(place.path), m_name(place.name)
{
    if (!m_file.open(QIODevice::WriteOnly))
        throw cannotWrite(m_name, m_file.errorString());
}

void OutputFile::write(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = m_file.write(bytes.data(), bytes.size());
        if (written <= 0)
            fail();
        bytes = bytes.sliced(written);
    }
}

void OutputFile::close()
{
    if (m_file.error() != QFile::NoError || !m_file.flush())
        fail();
    m_file.close();
    if (m_file.error() != QFile::NoError)
        fail();
}

void OutputFile::fail()
{
    // After a short write, only the next one tells why.
    m_file.flush();
    throw cannotWrite(m_name, m_file.errorString());
}

void writeOutputFile(const OutputPath &place, QByteArrayView content)
{
    OutputFile file(place);
    file.write(content);
    file.close();
}

} // namespace shufflescope
