#pragma once

#include "core/engine/task_code.h"
#include "core/record/byte_buffer.h"

namespace shufflescope {

/// Turns rows into records: by the job's Java, or else by giving each field the column of its name.
class Mapper {
public:
    explicit Mapper(const TaskCode &code);

    /// If the code fails, the error names the line.
    void map(const Row &row, RecordSink &out);

private:
    struct Source {
        FieldType type;
        size_t column;
        bool isWidened;
    };

    [[nodiscard]] std::vector<Source> sourcesOf(const Shape &shape) const;
    void mapByName(const Row &row, RecordSink &out);

    const TaskCode &m_code;
    bool m_isJava;
    std::vector<Source> m_keySources;
    std::vector<Source> m_valueSources;
    ByteBuffer m_record;
};

} // namespace shufflescope
