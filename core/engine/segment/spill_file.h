#pragma once

#include "core/record/byte_buffer.h"

#include <QFile>

#include <functional>
#include <mutex>

namespace shufflescope {

/// A temporary file of blocks, which only grows. Hadoop's IFileOutputStream ends each segment with a CRC-32. Here each
/// block has a checksum, so that damage is found before a comparator sees it. One thread may append while others read.
/// Throws Storage.
class SpillFile {
public:
    /// `choosePath` is called when the blocks first outgrow memory.
    explicit SpillFile(std::function<QString()> choosePath) : m_choosePath(std::move(choosePath)) {}

    /// Returns the block's offset. The next block follows it directly.
    qint64 append(Bytes block);
    /// Replaces the content of `block`, which can have no more than `mostBytes`, and moves `offset` to the next one.
    void read(qint64 &offset, qint64 mostBytes, ByteBuffer &block);

private:
    void flush();
    void copy(qint64 offset, char *out, qint64 count);
    [[noreturn]] void throwDamaged() const;

    std::function<QString()> m_choosePath;
    std::mutex m_mutex;
    QFile m_file;
    qint64 m_bytesOnDisk = 0;
    ByteBuffer m_pending;
};

} // namespace shufflescope
