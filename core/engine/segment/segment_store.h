#pragma once

#include "core/base/cancellation.h"
#include "core/engine/segment/record_stream.h"

#include <memory>
#include <mutex>

namespace shufflescope {

class ScratchFolder;
class SpillFile;

/// What Hadoop's end marker and checksum add to a segment.
constexpr qint64 emptySegmentBytes = 6;

/// One partition's sorted records, somewhere in a SegmentStore. It is Hadoop's IndexRecord.
struct Segment {
    SpillFile *file = nullptr;
    qint64 offset = 0;
    /// Its length in Hadoop's layout, which settles the order of merges.
    qint64 bytes = emptySegmentBytes;
    int partition = 0;

    [[nodiscard]] bool isEmpty() const { return bytes == emptySegmentBytes; }
};

/// Keeps all the segments of a run. Hadoop's MapOutputFile names a file for each spill. Here segments share files, and
/// there are only as many as there are writers at one time, so no job runs out of file handles. A small run never
/// reaches the disk.
/// Threads may share it. It and its readers and writers throw Storage and Cancelled.
class SegmentStore {
public:
    /// Each open reader holds one block of about `blockBytes`.
    SegmentStore(size_t blockBytes, Cancellation cancellation);
    ~SegmentStore();

    [[nodiscard]] size_t blockBytes() const { return m_blockBytes; }
    [[nodiscard]] std::unique_ptr<RecordStream> read(const Segment &segment) const;
    /// Runs a stream to its end, into one segment.
    Segment write(RecordStream &records, int partition);

private:
    friend class SegmentWriter;
    SpillFile &borrowFile();
    void giveBack(SpillFile &file);

    size_t m_blockBytes;
    Cancellation m_cancellation;
    std::mutex m_mutex;
    std::unique_ptr<ScratchFolder> m_folder;
    std::vector<std::unique_ptr<SpillFile>> m_files;
    std::vector<SpillFile *> m_idleFiles;
};

/// Writes one segment, as Hadoop's IFile.Writer.
class SegmentWriter {
public:
    SegmentWriter(SegmentStore &store, int partition);

    /// `records` are whole, as in a RecordStream.
    void append(Bytes records);
    void append(RecordView record);
    Segment finish();

private:
    void writeIfFull();
    void writeBlock(Bytes records);

    SegmentStore &m_store;
    Segment m_segment;
    ByteBuffer m_pending;
};

} // namespace shufflescope
