#pragma once

#include "core/input/input.h"
#include "core/record/byte_buffer.h"
#include "core/rules/blame.h"
#include "core/rules/task_rules.h"

namespace shufflescope {

/// Turns rows into records: by the job's Java, or else by giving each field the column of its name.
class Mapper {
public:
    explicit Mapper(const TaskRules &code);

    /// If the code fails, the error names the line.
    template <std::derived_from<RecordSink> Sink> void map(const Row &row, Sink &out)
    {
        blaming([&] { m_isJava ? m_code.machine->map(row.line, row.cells, out) : out.emitRecord(recordOf(row)); },
                [&] { return QStringList{shortened(row.line)}; });
    }

private:
    struct Source {
        FieldType type;
        size_t column;
        bool isWidened;
    };

    void addSourcesOf(const Shape &shape);
    /// Fills m_record and returns the size of its key.
    size_t serialise(const Row &row);

    RecordView recordOf(const Row &row)
    {
        const size_t keySize = serialise(row);
        const char *key = m_record.bytes().data();
        return {{key, keySize}, {key + keySize, m_record.size() - keySize}};
    }

    static QString shortened(std::string_view line);

    const TaskRules &m_code;
    bool m_isJava;
    /// For the key's fields, and then the value's.
    std::vector<Source> m_sources;
    size_t m_keyFields = 0;
    ByteBuffer m_record;
};

} // namespace shufflescope
