#pragma once

// Between the buffer and the reducer, records lie one after another in the layout of Hadoop's IFile:
//
//     | key length | value length | key | value | key length | ...
//
// The lengths are vints, which take one byte for a length up to 127. So the engine can find each key and pass each
// record on without knowing what its bytes mean.

#include "core/record/byte_buffer.h"
#include "core/record/vint.h"

namespace shufflescope {

/// Large enough to make the cost of a block's hand-over vanish, and small enough to stay in the cache.
constexpr size_t streamBlockBytes = 64 << 10;

inline size_t mostBytesFor(RecordView record)
{
    return 2 * maxVIntBytes + record.key.size() + record.value.size();
}

/// Returns the place after the record. `out` needs room for mostBytesFor it.
inline char *putRecord(char *out, RecordView record)
{
    out = writeVInt(out, static_cast<std::uint32_t>(record.key.size()));
    out = writeVInt(out, static_cast<std::uint32_t>(record.value.size()));
    return copyBytes(copyBytes(out, record.key), record.value);
}

inline void appendRecord(ByteBuffer &out, RecordView record)
{
    out.endAt(putRecord(out.extend(mostBytesFor(record)), record));
}

/// Reads what putRecord wrote and moves `in` past it.
inline RecordView takeRecord(const char *&in)
{
    const size_t keySize = readVInt(in);
    const size_t valueSize = readVInt(in);
    const char *key = in;
    in += keySize + valueSize;
    return {{key, keySize}, {key + keySize, valueSize}};
}

/// Sorted records from the ring buffer, a segment or a merge, as Hadoop's RawKeyValueIterator.
class RecordStream {
public:
    virtual ~RecordStream() = default;
    /// Some whole records, which last until the next call. Empty at the end.
    virtual Bytes nextBlock() = 0;
};

/// Walks a stream record by record. It starts before the first.
class RecordCursor {
public:
    explicit RecordCursor(RecordStream &stream) : m_stream(&stream) {}

    /// False at the end.
    bool advance()
    {
        if (isAtBlockEnd()) {
            const Bytes block = m_stream->nextBlock();
            if (block.empty())
                return false;
            m_next = block.data();
            m_blockEnd = m_next + block.size();
        }
        m_start = m_next;
        const RecordView record = takeRecord(m_next);
        m_key = record.key.data();
        m_value = record.value.data();
        return true;
    }

    [[nodiscard]] RecordView record() const { return {{m_key, m_value}, {m_value, m_next}}; }
    /// The record with its lengths.
    [[nodiscard]] Bytes stored() const { return {m_start, m_next}; }
    /// If so, the record's bytes do not outlast the next advance().
    [[nodiscard]] bool isAtBlockEnd() const { return m_next == m_blockEnd; }

private:
    RecordStream *m_stream;
    const char *m_start = nullptr;
    const char *m_key = nullptr;
    const char *m_value = nullptr;
    const char *m_next = nullptr;
    const char *m_blockEnd = nullptr;
};

} // namespace shufflescope
