#include "core/engine/shortcuts/spill_thread.h"

namespace shufflescope {

void SpareBuffers::add(std::unique_ptr<PrefixedBuffer> buffer)
{
    const std::scoped_lock lock(m_mutex);
    m_buffers.push_back(std::move(buffer));
}

std::unique_ptr<PrefixedBuffer> SpareBuffers::tryTake()
{
    const std::scoped_lock lock(m_mutex);
    if (m_buffers.empty())
        return nullptr;
    std::unique_ptr<PrefixedBuffer> buffer = std::move(m_buffers.back());
    m_buffers.pop_back();
    return buffer;
}

SpillThread::SpillThread(std::unique_ptr<PrefixedBuffer> first, SpareBuffers &spares, Cores &cores)
    : m_spares(spares), m_cores(cores), m_filling(std::move(first))
{
}

SpillThread::~SpillThread()
{
    m_thread.reset();
    // After a failure it may still hold records.
    m_filling->clear();
    m_spares.add(std::move(m_filling));
}

void SpillThread::prepareSecondBuffer()
{
    if (!m_spilling && (m_spilling = m_spares.tryTake()) && !m_spilling->hasAllMemory())
        m_thread = m_cores.tryStart([&second = *m_spilling] { second.takeAllMemory(); });
}

bool SpillThread::tryStart(const Work &work)
{
    if (!m_spilling && !(m_spilling = m_spares.tryTake()))
        return false;
    const auto spill = [work, &full = *m_filling] { work(full); };
    // If the spill before is still under way, the map has to wait for its buffer. The new spill starts meanwhile.
    auto thread = m_thread ? m_cores.startBeforeWaiting(spill) : m_cores.tryStart(spill);
    wait();
    if (!thread)
        return false;
    m_thread = std::move(thread);
    std::swap(m_filling, m_spilling);
    return true;
}

void SpillThread::wait()
{
    if (const auto thread = std::move(m_thread))
        thread->wait();
}

} // namespace shufflescope
