#pragma once

#include "core/job/job.h"
#include "core/record/field_text.h"
#include "core/record/wire.h"

namespace shufflescope {

/// The reducer of a job that has none: a line for each record, with a cell for each field.
class IdentityReducer {
public:
    explicit IdentityReducer(const Job &job)
    {
        for (const Shape *shape : {&job.key, &job.value}) {
            for (const Field &field : shape->fields) {
                m_types.push_back(field.type);
                m_cells.push_back({0, scalarTypeOf(field.type) != ScalarType::String});
            }
        }
    }

    void reduce(GroupReader &group, LineSink &out)
    {
        while (group.hasNext()) {
            const RecordView record = group.next();
            m_line.clear();
            char *const start =
                m_line.extend(record.key.size() + record.value.size() + m_types.size() * (mostNumberTextBytes + 1));
            char *end = start;
            // In a stream, the value follows the key directly.
            const char *in = record.key.data();
            for (size_t i = 0; i < m_types.size(); ++i) {
                end = writeFieldText(end, m_types[i], takeField(m_types[i], in));
                m_cells[i].end = static_cast<std::uint32_t>(end - start);
                *end++ = '\t';
            }
            out.writeLine({{start, m_cells.back().end}, m_cells});
        }
    }

private:
    std::vector<FieldType> m_types;
    std::vector<OutputCell> m_cells;
    ByteBuffer m_line;
};

} // namespace shufflescope
