#pragma once

#include "core/record/record.h"

#include <span>
#include <string>
#include <vector>

namespace shufflescope::checks {

struct HeldRecord {
    std::string key;
    std::string value;
};

/// Keeps a copy of each record that it is given.
struct HeldRecords final : RecordSink {
    void emitRecord(RecordView record) override
    {
        list.push_back({std::string(record.key), std::string(record.value)});
    }

    std::vector<HeldRecord> list;
};

/// Some of those records as one group. Requires at least one.
class HeldGroup final : public GroupReader {
public:
    explicit HeldGroup(std::span<const HeldRecord> records) : m_records(records) {}

    [[nodiscard]] RecordView current() const override
    {
        const HeldRecord &record = m_records[m_taken == 0 ? 0 : m_taken - 1];
        return {record.key, record.value};
    }
    [[nodiscard]] bool hasNext() const override { return m_taken < m_records.size(); }
    RecordView next() override
    {
        ++m_taken;
        return current();
    }

private:
    std::span<const HeldRecord> m_records;
    size_t m_taken = 0;
};

} // namespace shufflescope::checks
