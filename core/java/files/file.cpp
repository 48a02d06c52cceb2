#include "core/java/files/file.h"

#include "core/base/error.h"
#include "core/java/files/file_store.h"

#include <algorithm>
#include <utility>

namespace shufflescope::java {

File::File(std::shared_ptr<FileStore> store, bool isFolder, bool isBound)
    : m_store(std::move(store)), m_isFolder(isFolder), m_isBound(isBound)
{
    if (!isBound)
        m_store->countFile();
}

File::~File()
{
    if (m_isBound)
        return;
    --m_store->files;
    m_store->bytes -= m_size;
    m_store->bytesInMemory -= m_bytes.size();
    if (!m_diskPath.isEmpty())
        m_store->removeScratch(m_diskPath);
}

qint64 File::read(qint64 offset, std::span<char> into) const
{
    if (m_refusal)
        throw Error(*m_refusal);
    if (offset < 0 || offset >= m_size)
        return 0;
    const qint64 count = std::min<qint64>(std::ssize(into), m_size - offset);
    if (m_original) {
        // The original may have been cut short since.
        const std::span wanted = into.first(static_cast<size_t>(count));
        std::ranges::fill(wanted.subspan(static_cast<size_t>(m_original->read(offset, wanted))), '\0');
        return count;
    }
    if (m_diskPath.isEmpty()) {
        std::copy_n(m_bytes.constData() + offset, count, into.data());
        return count;
    }
    QFile &file = m_store->open(m_diskPath, !m_isBound);
    const qint64 got = file.seek(offset) ? file.read(into.data(), count) : -1;
    if (got < 0)
        throwFileError(file, !m_isBound);
    if (got < count) {
        throw Error(Error::Kind::BadInput, Message("Files", "The file was changed while the program was reading it."),
                    {.file = m_diskPath});
    }
    return count;
}

QByteArray File::readAll() const
{
    QByteArray bytes(m_size, Qt::Uninitialized);
    read(0, {bytes.data(), static_cast<size_t>(bytes.size())});
    return bytes;
}

void File::write(qint64 offset, QByteArrayView bytes)
{
    Q_ASSERT(!m_isFolder && offset >= 0);
    unbind(m_size);
    // An offset beyond the limit fails all the same, and cannot overflow.
    const qint64 end = std::min(offset, m_store->limits.bytes + 1) + bytes.size();
    if (end > m_size)
        makeRoom(end);
    if (m_diskPath.isEmpty()) {
        std::ranges::copy(bytes, m_bytes.data() + offset);
        return;
    }
    QFile &file = m_store->open(m_diskPath, true);
    if (!file.seek(offset) || file.write(bytes.data(), bytes.size()) != bytes.size())
        throwFileError(file, true);
}

void File::resize(qint64 size)
{
    Q_ASSERT(!m_isFolder && size >= 0);
    unbind(std::min(size, m_size));
    makeRoom(size);
    m_bytes.squeeze();
    if (m_diskPath.isEmpty())
        return;
    if (QFile &file = m_store->open(m_diskPath, true); !file.resize(size))
        throwFileError(file, true);
}

/// Makes the file the program's own, with a copy of its start.
void File::unbind(qint64 keptBytes)
{
    if (!m_isBound)
        return;
    File copy(m_store, false, false);
    std::vector<char> piece(static_cast<size_t>(std::min<qint64>(keptBytes, 1 << 20)));
    while (copy.m_size < keptBytes) {
        const qint64 got = read(copy.m_size, piece);
        copy.append({piece.data(), std::min(got, keptBytes - copy.m_size)});
    }
    std::swap(m_isBound, copy.m_isBound);
    std::swap(m_size, copy.m_size);
    std::swap(m_diskPath, copy.m_diskPath);
    std::swap(m_bytes, copy.m_bytes);
    m_original.reset();
}

/// Counts the new size, and moves the content to the scratch folder if memory has no room for it.
void File::makeRoom(qint64 size)
{
    const qint64 change = size - m_size;
    m_store->checkRoomFor(change);
    if (m_diskPath.isEmpty() && m_store->bytesInMemory + change > m_store->limits.memoryBytes) {
        const QString path = m_store->newScratchPath();
        if (QFile &file = m_store->open(path, true); file.write(m_bytes) != m_bytes.size())
            throwFileError(file, true);
        m_diskPath = path;
        m_store->bytesInMemory -= std::exchange(m_bytes, {}).size();
    }
    if (m_diskPath.isEmpty()) {
        m_bytes.resize(size, '\0');
        m_store->bytesInMemory += change;
    }
    m_store->bytes += change;
    m_size = size;
}

} // namespace shufflescope::java
