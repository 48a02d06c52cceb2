#include "core/project/input_places.h"

namespace shufflescope {

QString InputPlaces::nameOf(QStringView path)
{
    open(path);
    return m_name;
}

Location InputPlaces::placeOf(QStringView path, qint64 anchor, qint64 count)
{
    constexpr qint64 blockBytes = 1 << 16;
    open(path);
    if (anchor < m_offset)
        m_offset = m_lines = 0;
    for (const qint64 end = m_file ? std::min(anchor, m_file->size()) : 0; m_offset < end;) {
        const qint64 size = std::min(blockBytes, end - m_offset);
        // One byte more tells whether a CR at the end of the block has its LF.
        std::string block(size + 1, '\0');
        m_file->read(m_offset, block);
        for (qint64 i = 0; i < size; ++i)
            m_lines += block[i] == '\n' || (block[i] == '\r' && block[i + 1] != '\n') ? 1 : 0;
        m_offset += size;
    }
    return {m_name, m_lines + count};
}

void InputPlaces::open(QStringView path)
{
    if (path == m_path)
        return;
    m_path = path.toString();
    m_file = path.isEmpty() ? nullptr : m_files.find(m_path);
    m_name = m_file ? m_file->boundPath() : QString();
    if (m_name.isEmpty() && !path.isEmpty())
        m_name = java::FileSystem::normalPath(path);
    m_offset = m_lines = 0;
}

} // namespace shufflescope
