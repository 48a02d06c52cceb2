#include "core/rules/mapper.h"

#include "core/base/text.h"
#include "core/record/wire.h"

namespace shufflescope {

Mapper::Mapper(const TaskRules &code) : m_code(code), m_isJava(!code.job.mapJava.isEmpty())
{
    if (m_isJava)
        return;
    m_keySources = sourcesOf(code.job.key);
    m_valueSources = sourcesOf(code.job.value);
}

std::vector<Mapper::Source> Mapper::sourcesOf(const Shape &shape) const
{
    const std::vector<Column> &columns = m_code.job.input.columns;
    std::vector<Source> sources;
    for (const Field &field : shape.fields) {
        const auto column =
            std::find_if(columns.begin(), columns.end(), [&](const Column &c) { return c.name == field.name; });
        sources.push_back(
            {field.type, static_cast<size_t>(column - columns.begin()), column->type != scalarTypeOf(field.type)});
    }
    return sources;
}

size_t Mapper::serialise(const Row &row)
{
    const auto append = [&](const std::vector<Source> &sources) {
        for (const Source &source : sources) {
            if (source.isWidened)
                appendField(m_record, source.type, convertedTo(scalarTypeOf(source.type), row.cells[source.column]));
            else
                appendField(m_record, source.type, row.cells[source.column]);
        }
    };
    m_record.clear();
    append(m_keySources);
    const size_t keySize = m_record.size();
    append(m_valueSources);
    return keySize;
}

QString Mapper::shortened(std::string_view line)
{
    constexpr qsizetype longest = 300;
    return cutShort(decodeText(FieldType::Text, line), longest);
}

} // namespace shufflescope
