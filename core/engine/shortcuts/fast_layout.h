#pragma once

#include "core/engine/map/ring_layout.h"

#include <algorithm>

namespace shufflescope {

/// Gives the same answers as RingLayout. Nearly every record of a large buffer is far from all limits, so this only
/// adds up their sizes, and makes the full checks when the nearest limit comes into reach.
class FastLayout {
public:
    explicit FastLayout(const ShuffleSpec &spec) : m_ring(spec) {}

    [[nodiscard]] std::optional<RingLayout::Spill> add(const RecordView &record)
    {
        const qint64 inUse = m_ring.m_bytesInUse + metadataBytes + std::ssize(record.key) + std::ssize(record.value);
        if (inUse >= m_nearestLimit) [[unlikely]]
            return addWithChecks(record);
        m_ring.m_bytesInUse = inUse;
        ++m_ring.m_records;
        return std::nullopt;
    }

    [[nodiscard]] const RingLayout &ring() const { return m_ring; }

private:
    Q_NEVER_INLINE std::optional<RingLayout::Spill> addWithChecks(const RecordView &record)
    {
        const auto spill = m_ring.add(record);
        constexpr qint64 reserved = RingLayout::reservedBytes;
        m_nearestLimit = m_ring.m_isOverfull ? 0 : std::min(m_ring.m_softLimit, m_ring.m_capacity - reserved);
        if (m_ring.m_draining)
            m_nearestLimit = std::min(m_nearestLimit, m_ring.m_draining->nextLook - reserved);
        if (const qint64 toEndOfArray = m_ring.m_capacity - m_ring.m_equator - m_ring.dataBytes(); toEndOfArray >= 0)
            m_nearestLimit = std::min(m_nearestLimit, m_ring.m_bytesInUse + toEndOfArray);
        return spill;
    }

    RingLayout m_ring;
    /// Below so many bytes in use, a record needs no check.
    qint64 m_nearestLimit = 0;
};

} // namespace shufflescope
