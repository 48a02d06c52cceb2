#include "core/engine/segment/segment_store.h"

#include "core/base/literals.h"
#include "core/engine/segment/spill_file.h"
#include "core/storage/scratch_folder.h"

namespace shufflescope {
namespace {

/// Hadoop's IFile.Reader.
class SegmentReader final : public RecordStream {
public:
    SegmentReader(const Segment &segment, const Cancellation &cancellation)
        : m_file(segment.file), m_offset(segment.offset), m_unread(segment.bytes - emptySegmentBytes),
          m_cancellation(cancellation)
    {
    }

    Bytes nextBlock() override
    {
        m_cancellation.throwIfRequested();
        if (m_unread == 0)
            return {};
        m_file->read(m_offset, m_unread, m_block);
        m_unread -= static_cast<qint64>(m_block.size());
        return m_block.bytes();
    }

private:
    SpillFile *m_file;
    qint64 m_offset;
    qint64 m_unread;
    const Cancellation &m_cancellation;
    ByteBuffer m_block;
};

} // namespace

SegmentStore::SegmentStore(size_t blockBytes, Cancellation cancellation)
    : m_blockBytes(blockBytes), m_cancellation(std::move(cancellation))
{
}

SegmentStore::~SegmentStore() = default;

std::unique_ptr<RecordStream> SegmentStore::read(const Segment &segment) const
{
    return std::make_unique<SegmentReader>(segment, m_cancellation);
}

Segment SegmentStore::write(RecordStream &records, int partition)
{
    SegmentWriter writer(*this, partition);
    for (Bytes block; !(block = records.nextBlock()).empty();)
        writer.append(block);
    return writer.finish();
}

SpillFile &SegmentStore::borrowFile()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_idleFiles.empty()) {
        SpillFile &file = *m_idleFiles.back();
        m_idleFiles.pop_back();
        return file;
    }
    return *m_files.emplace_back(std::make_unique<SpillFile>([this, number = m_files.size()] {
        const std::scoped_lock folderLock(m_mutex);
        if (!m_folder)
            m_folder = std::make_unique<ScratchFolder>();
        return m_folder->filePath(u"spills-%1"_s.arg(number));
    }));
}

void SegmentStore::giveBack(SpillFile &file)
{
    const std::scoped_lock lock(m_mutex);
    m_idleFiles.push_back(&file);
}

SegmentWriter::SegmentWriter(SegmentStore &store, int partition) : m_store(store), m_segment{.partition = partition}
{
}

void SegmentWriter::append(Bytes records)
{
    if (m_pending.size() == 0 && records.size() >= m_store.blockBytes()) {
        writeBlock(records);
        return;
    }
    m_pending.append(records);
    writeIfFull();
}

void SegmentWriter::append(RecordView record)
{
    appendRecord(m_pending, record);
    writeIfFull();
}

Segment SegmentWriter::finish()
{
    if (m_pending.size() > 0)
        writeBlock(m_pending.bytes());
    if (m_segment.file)
        m_store.giveBack(*m_segment.file);
    return m_segment;
}

void SegmentWriter::writeIfFull()
{
    if (m_pending.size() < m_store.blockBytes())
        return;
    writeBlock(m_pending.bytes());
    m_pending.clear();
}

void SegmentWriter::writeBlock(Bytes records)
{
    m_store.m_cancellation.throwIfRequested();
    if (!m_segment.file)
        m_segment.file = &m_store.borrowFile();
    const qint64 offset = m_segment.file->append(records);
    if (m_segment.isEmpty())
        m_segment.offset = offset;
    m_segment.bytes += std::ssize(records);
}

} // namespace shufflescope
