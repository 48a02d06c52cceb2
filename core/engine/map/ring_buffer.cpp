#include "core/engine/map/ring_buffer.h"

namespace shufflescope {

void RingBuffer::clear()
{
    m_count = 0;
    m_recordsEnd = 0;
}

void RingBuffer::grow(size_t neededBytes)
{
    // The lengths before each record, which Hadoop keeps in the metadata, add up to an eighth.
    const auto full = static_cast<size_t>(m_softLimit + m_softLimit / 8);
    // Once the job is not tiny it takes all, since a page costs nothing until it is touched.
    constexpr size_t tiny = 64 << 10;
    const size_t bytes = std::max(neededBytes + neededBytes / 8, neededBytes < tiny ? std::min(tiny, full) : full);

    const size_t memorySlots = bytes / sizeof(Slot) + 1;
    auto memory = std::make_unique_for_overwrite<Slot[]>(memorySlots);
    std::copy_n(records(), m_recordsEnd, reinterpret_cast<char *>(memory.get()));
    std::copy_n(allSlots().data(), m_count, memory.get() + memorySlots - m_count);
    m_memory = std::move(memory);
    m_memorySlots = memorySlots;
}

} // namespace shufflescope
