#pragma once

// Hadoop's map output buffer is one array, used as a ring. From a point called the equator, keys and values grow
// forwards, and a 16-byte index entry for each record grows backwards. When the two together reach the soft limit, a
// spill starts, and a new equator is put into the free part, so that the map can write on while the spill drains. It
// leaves room behind it for as many index entries as records of the average size would need:
//
//     ... index 2 | index 1 | record 1 | record 2 ...   free   ... index 3 | record 3 ...   free
//                        equator                                     new equator
//
// Where a spill ends decides the order of tied records, so a buffer of a size that Hadoop can have also counts two
// kinds of padding. Index entries lie at multiples of 16, which wastes up to 15 bytes behind the equator. And a key
// must be in one piece for the comparator, so one that would pass the end of the array starts at 0 and leaves a gap.
// A smaller buffer is for teaching, and has no padding, so that a class can add its numbers up.
//
// This class does only that arithmetic, and this comment is all that the lecture needs of it. RingBuffer holds the
// bytes.

#include "core/engine/observer.h"

#include <optional>

namespace shufflescope {

/// The size of an index entry.
constexpr qint64 metadataBytes = 16;

/// The ring of one map task, through all its spills: the equator and the other marks of Hadoop's MapOutputBuffer.
class RingLayout {
public:
    /// A spill that has to come before a record.
    struct Spill {
        SpillCause cause = SpillCause::EndOfMap;
        qint64 bytesInUse = 0;
        /// It is one record that is too large for the ring, which Hadoop writes straight to the disk.
        bool bypassesRing = false;
    };

    explicit RingLayout(const ShuffleSpec &spec);

    /// Gives the record its place. If the ring is full, it first starts afresh, and returns the spill that is due.
    [[nodiscard]] std::optional<Spill> add(RecordView record);

    /// Of the record that was added last.
    [[nodiscard]] RingPlace placeOf(RecordView record) const;
    /// The spill of all that the ring holds now.
    [[nodiscard]] Spill spillFor(SpillCause cause) const
    {
        return {cause, m_bytesInUse, m_hasRealSize && m_isOverfull};
    }
    /// Hadoop's counter of the map's output bytes.
    [[nodiscard]] qint64 outputBytes() const { return m_earlierBytes + dataBytes() - m_gap; }

private:
    /// A short cut, which adds records that are far from every limit without the checks.
    friend class FastLayout;

    /// Hadoop keeps so many bytes free between the data and the index entry of the record that it is writing.
    static constexpr qint64 reservedBytes = 2 * metadataBytes;

    /// While a spill is being written, its bytes are still in the ring. This is the room that they leave on both sides
    /// of the new equator, until Hadoop notices that the spill is over.
    struct Draining {
        qint64 indexRoom;
        qint64 dataRoom;
        /// When so many bytes are in use, Hadoop next checks whether the spill is over. Up to and at that check, the
        /// soft limit starts no new spill.
        qint64 nextLook;
    };

    [[nodiscard]] std::optional<Spill> makeRoomFor(qint64 keyBytes, qint64 valueBytes);
    [[nodiscard]] bool reachesSoftLimit();
    [[nodiscard]] bool fits(qint64 keyBytes, qint64 valueBytes) const;
    void moveEquatorIntoFreePart();
    void moveEquatorToEndOfData();
    void startAt(qint64 equator);
    [[nodiscard]] qint64 gapBefore(qint64 keyBytes) const;
    [[nodiscard]] qint64 alignment() const { return m_hasRealSize ? m_equator % metadataBytes : 0; }
    /// From the equator to the end of the last value.
    [[nodiscard]] qint64 dataBytes() const { return m_bytesInUse - alignment() - m_records * metadataBytes; }

    qint64 m_capacity;
    qint64 m_softLimit;
    bool m_hasRealSize;

    // These are of the records since the last spill.
    qint64 m_equator = 0;
    qint64 m_bytesInUse = 0;
    qint64 m_records = 0;
    /// The padding at the end of the array, before a key that did not fit there.
    qint64 m_gap = 0;
    /// The ring holds just one record, which is too large for it.
    bool m_isOverfull = false;
    std::optional<Draining> m_draining;

    // These are of all the spills before.
    qint64 m_earlierRecords = 0;
    qint64 m_earlierBytes = 0;
};

} // namespace shufflescope
