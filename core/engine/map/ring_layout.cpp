#include "core/engine/map/ring_layout.h"

#include "core/record/vint.h"

#include <algorithm>
#include <array>

namespace shufflescope {
namespace {

qint64 vintBytes(qint64 length)
{
    std::array<char, maxVIntBytes> room{};
    return writeVInt(room.data(), static_cast<std::uint32_t>(length)) - room.data();
}

} // namespace

RingLayout::RingLayout(const ShuffleSpec &spec)
    : m_capacity(spec.bufferBytes), m_softLimit(spec.softLimit()), m_hasRealSize(spec.hasRealSize())
{
}

RingPlace RingLayout::placeOf(RecordView record) const
{
    const auto inArray = [this](qint64 offset) { return (offset % m_capacity + m_capacity) % m_capacity; };
    const qint64 valueStart = m_equator + dataBytes() - std::ssize(record.value);
    return {.equator = m_equator,
            .keyStart = inArray(valueStart - std::ssize(record.key)),
            .valueStart = inArray(valueStart),
            .indexStart = inArray(m_equator - alignment() - m_records * metadataBytes),
            .bytesInUse = m_bytesInUse};
}

std::optional<RingLayout::Spill> RingLayout::add(RecordView record)
{
    const qint64 keyBytes = std::ssize(record.key);
    const qint64 valueBytes = std::ssize(record.value);
    const std::optional<Spill> spill = makeRoomFor(keyBytes, valueBytes);
    if (!fits(keyBytes, valueBytes)) {
        startAt(0);
        m_isOverfull = true;
        // Hadoop counts such a record as it lies in the file, behind its two lengths.
        m_earlierBytes += m_hasRealSize ? vintBytes(keyBytes) + vintBytes(valueBytes) : 0;
    }

    const qint64 gap = m_isOverfull ? 0 : gapBefore(keyBytes);
    m_gap += gap;
    m_bytesInUse += metadataBytes + gap + keyBytes + valueBytes;
    ++m_records;
    // If the record needs bytes that are still being spilled, Hadoop waits for that spill. Then they are all free.
    if (m_draining &&
        (dataBytes() >= m_draining->dataRoom || m_bytesInUse - dataBytes() + reservedBytes > m_draining->indexRoom))
        m_draining.reset();
    return spill;
}

std::optional<RingLayout::Spill> RingLayout::makeRoomFor(qint64 keyBytes, qint64 valueBytes)
{
    std::optional<Spill> spill;
    if (m_isOverfull) {
        spill = spillFor(SpillCause::SoftLimit);
        startAt(0);
    } else if (m_records > 0 && reachesSoftLimit()) {
        spill = spillFor(SpillCause::SoftLimit);
        moveEquatorIntoFreePart();
    } else if (m_records > 0 && !fits(keyBytes, valueBytes)) {
        spill = spillFor(SpillCause::RecordDoesNotFit);
        moveEquatorToEndOfData();
    }
    return spill;
}

/// The index entry of the record that arrives counts too.
bool RingLayout::reachesSoftLimit()
{
    const qint64 inUse = m_bytesInUse + metadataBytes;
    // Hadoop takes the bytes in use modulo the size of the ring. So a ring that is completely full looks empty to it
    // here, and the spill comes only when the record turns out not to fit.
    if (!m_draining)
        return inUse >= m_softLimit && (!m_hasRealSize || inUse < m_capacity);
    if (inUse >= m_draining->nextLook)
        m_draining.reset();
    return false;
}

bool RingLayout::fits(qint64 keyBytes, qint64 valueBytes) const
{
    const qint64 inUse = m_bytesInUse + metadataBytes + gapBefore(keyBytes) + keyBytes + valueBytes;
    if (!m_hasRealSize)
        return inUse <= m_capacity;
    // Hadoop keeps `reservedBytes` free. But until its first spill it checks that only above the soft limit, so a soft
    // limit close to the end lets records use them.
    return inUse + reservedBytes < m_capacity || (m_earlierRecords == 0 && inUse < m_softLimit);
}

void RingLayout::moveEquatorIntoFreePart()
{
    const qint64 average = outputBytes() / (m_earlierRecords + m_records);
    const qint64 free = m_capacity - m_bytesInUse - (m_hasRealSize ? metadataBytes : 0);
    const qint64 indexRoom =
        std::max(reservedBytes - 1, std::min(free / 2, free / (metadataBytes + average) * metadataBytes));
    const qint64 dataRoom = m_capacity - m_bytesInUse - indexRoom;
    startAt(m_equator + dataBytes() + indexRoom);
    if (m_hasRealSize)
        m_draining = {indexRoom, dataRoom, std::min({indexRoom, dataRoom, m_softLimit}) - metadataBytes + alignment()};
}

/// Hadoop has begun to write the record when it finds that it does not fit, so the record stays where it is.
void RingLayout::moveEquatorToEndOfData()
{
    const qint64 dataRoom = m_capacity - m_bytesInUse;
    startAt(m_equator + dataBytes());
    if (m_hasRealSize)
        m_draining = {m_capacity, dataRoom, 0};
}

void RingLayout::startAt(qint64 equator)
{
    m_earlierBytes = outputBytes();
    m_earlierRecords += m_records;
    m_equator = equator % m_capacity;
    m_bytesInUse = alignment();
    m_records = m_gap = 0;
    m_isOverfull = false;
    m_draining.reset();
}

qint64 RingLayout::gapBefore(qint64 keyBytes) const
{
    const qint64 toEndOfArray = m_capacity - m_equator - dataBytes();
    return m_hasRealSize && toEndOfArray > 0 && keyBytes > toEndOfArray ? toEndOfArray : 0;
}

} // namespace shufflescope
