#pragma once

#include "core/engine/job_code.h"
#include "core/engine/segment/segment_store.h"
#include "core/engine/shortcuts/prefixed_entry.h"

namespace shufflescope {

/// Sorts any number of records in bounded memory: a batch at a time into temporary files, and then a merge.
/// Unlike a map's sort it promises no order of ties, so it
/// may leave a batch alone that is already sorted.
class ExternalSort {
public:
    /// `order` must outlive this.
    ExternalSort(const KeyOrder &order, Cancellation cancellation);

    void add(RecordView record);
    /// Worth calling where the records so far may be in order, and the next would start afresh.
    void endBatch();
    /// Everything that was added. This must outlive the stream.
    [[nodiscard]] std::unique_ptr<RecordStream> sorted();

private:
    const KeyOrder &m_order;
    Cancellation m_cancellation;
    SegmentStore m_store;
    std::vector<Segment> m_batches;
    ByteBuffer m_records;
    std::vector<PrefixedEntry> m_entries;
    bool m_isAnyRefused = false;
};

} // namespace shufflescope
