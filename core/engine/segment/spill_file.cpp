#include "core/engine/segment/spill_file.h"

#include "core/storage/output_file.h"

#include <QHashFunctions>

namespace shufflescope {
namespace {

struct BlockHeader {
    std::uint32_t bytes;
    std::uint32_t checksum;
};

std::uint32_t checksumOf(Bytes block)
{
    // With any seed but 0, Qt uses AES instructions where the processor has them, which is several times as fast as a
    // CRC. The result may differ in another process, but no other reads these files.
    return static_cast<std::uint32_t>(qHashBits(block.data(), block.size(), 1));
}

} // namespace

qint64 SpillFile::append(Bytes block)
{
    constexpr size_t bytesPerWrite = 256 << 10;
    const BlockHeader header = {static_cast<std::uint32_t>(block.size()), checksumOf(block)};
    const std::scoped_lock lock(m_mutex);
    const qint64 offset = m_bytesOnDisk + static_cast<qint64>(m_pending.size());
    std::memcpy(m_pending.extend(sizeof header), &header, sizeof header);
    m_pending.append(block);
    if (m_pending.size() >= bytesPerWrite)
        flush();
    return offset;
}

void SpillFile::read(qint64 &offset, qint64 mostBytes, ByteBuffer &block)
{
    BlockHeader header{};
    constexpr qint64 headerBytes = sizeof header;
    {
        const std::scoped_lock lock(m_mutex);
        copy(offset, reinterpret_cast<char *>(&header), headerBytes);
        if (header.bytes == 0 || header.bytes > mostBytes)
            throwDamaged();
        block.clear();
        copy(offset + headerBytes, block.extend(header.bytes), header.bytes);
    }
    if (checksumOf(block.bytes()) != header.checksum)
        throwDamaged();
    offset += headerBytes + header.bytes;
}

void SpillFile::flush()
{
    if (!m_file.isOpen()) {
        m_file.setFileName(m_choosePath());
        if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
            throw cannotWrite(m_file.fileName(), m_file.errorString());
    }
    if (!m_file.seek(m_bytesOnDisk))
        throw cannotWrite(m_file.fileName(), m_file.errorString());
    writeAll(m_file, m_pending.bytes(), m_file.fileName());
    m_bytesOnDisk += static_cast<qint64>(m_pending.size());
    m_pending.clear();
}

void SpillFile::copy(qint64 offset, char *out, qint64 count)
{
    // A block lies wholly on disk or wholly in memory.
    if (offset >= m_bytesOnDisk)
        m_pending.bytes().copy(out, count, offset - m_bytesOnDisk);
    else if (!m_file.seek(offset) || m_file.read(out, count) != count)
        throwDamaged();
}

void SpillFile::throwDamaged() const
{
    throw Error(Error::Kind::Storage,
                Message("Storage", "This spill file is damaged: what was read back does not match its checksum. "
                                   "Check the disk, and run the job again."),
                {m_file.fileName()});
}

} // namespace shufflescope
