#pragma once

#include "core/findings/external_sort.h"

namespace shufflescope::checks {

/// Puts any number of records in an order of the caller's choice, by wrapping each under two numbers and sorting those.
class WrappedRecords {
public:
    explicit WrappedRecords(const Cancellation &cancellation);

    void add(qint64 first, qint64 second, RecordView record);
    /// The records themselves, by their first number and then by their second. This must outlive the stream.
    [[nodiscard]] std::unique_ptr<RecordStream> sorted();

private:
    ExternalSort m_sort;
    ByteBuffer m_wrapped;
};

} // namespace shufflescope::checks
