#include "core/engine/shortcuts/read_ahead.h"

#include <QScopeGuard>

#include <array>
#include <condition_variable>
#include <mutex>

namespace shufflescope {
namespace {

class ReadAhead final : public RecordStream {
public:
    ReadAhead(std::unique_ptr<RecordStream> source, Cores &cores) : m_source(std::move(source)), m_cores(cores) {}

    ~ReadAhead() override { stop(); }

    Bytes nextBlock() override
    {
        if (!m_thread)
            m_thread = m_cores.tryStart([this] { fill(); });
        if (!m_thread)
            return m_source->nextBlock();

        std::unique_lock lock(m_mutex);
        m_released = m_taken;
        if (m_filled - m_released <= m_ring.size() / 2)
            m_changed.notify_all();
        m_changed.wait(lock, [&] { return m_filled > m_taken || m_hasStopped; });
        if (m_filled > m_taken)
            return m_ring[m_taken++ % m_ring.size()].bytes();
        lock.unlock();
        m_thread->wait();
        return {};
    }

private:
    void fill()
    {
        const auto atEnd = qScopeGuard([this] { stop(); });
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [&] { return m_filled - m_released < m_ring.size() || m_hasStopped; });
            if (m_hasStopped)
                return;
            ByteBuffer &block = m_ring[m_filled % m_ring.size()];
            lock.unlock();
            block.clear();
            for (Bytes more; block.size() < streamBlockBytes && !(more = m_source->nextBlock()).empty();)
                block.append(more);
            if (block.size() == 0)
                return;
            lock.lock();
            ++m_filled;
            m_changed.notify_all();
        }
    }

    void stop()
    {
        const std::scoped_lock lock(m_mutex);
        m_hasStopped = true;
        m_changed.notify_all();
    }

    std::unique_ptr<RecordStream> m_source;
    Cores &m_cores;
    std::array<ByteBuffer, 16> m_ring;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    /// Counts of blocks: filled by the other thread, handed to the reader, and done with by the reader.
    size_t m_filled = 0;
    size_t m_taken = 0;
    size_t m_released = 0;
    bool m_hasStopped = false;
    /// Last, so that it ends before what it uses.
    std::unique_ptr<BackgroundThread> m_thread;
};

} // namespace

std::unique_ptr<RecordStream> readAhead(std::unique_ptr<RecordStream> source, Cores &cores)
{
    return std::make_unique<ReadAhead>(std::move(source), cores);
}

} // namespace shufflescope
