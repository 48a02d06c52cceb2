#include "core/rules/mapper.h"

#include "core/base/text.h"
#include "core/record/wire.h"

namespace shufflescope {
namespace {

Q_NEVER_INLINE char *putWidened(char *out, FieldType type, const Scalar &cell)
{
    return putField(out, type, convertedTo(scalarTypeOf(type), cell));
}

} // namespace

Mapper::Mapper(const TaskRules &code) : m_code(code), m_isJava(!code.job.mapJava.isEmpty())
{
    if (m_isJava)
        return;
    addSourcesOf(code.job.key);
    m_keyFields = m_sources.size();
    addSourcesOf(code.job.value);
}

void Mapper::addSourcesOf(const Shape &shape)
{
    const std::vector<Column> &columns = m_code.job.input.columns;
    for (const Field &field : shape.fields) {
        const auto column =
            std::find_if(columns.begin(), columns.end(), [&](const Column &c) { return c.name == field.name; });
        m_sources.push_back(
            {field.type, static_cast<size_t>(column - columns.begin()), column->type != scalarTypeOf(field.type)});
    }
}

size_t Mapper::serialise(const Row &row)
{
    size_t room = 0;
    for (const Source &source : m_sources)
        room += mostBytesFor(row.cells[source.column]);
    m_record.clear();
    char *const start = m_record.extend(room);

    const auto put = [cells = row.cells](char *out, std::span<const Source> sources) {
        for (const Source &source : sources) {
            const Scalar &cell = cells[source.column];
            out = source.isWidened ? putWidened(out, source.type, cell) : putField(out, source.type, cell);
        }
        return out;
    };
    char *const keyEnd = put(start, std::span(m_sources).first(m_keyFields));
    m_record.endAt(put(keyEnd, std::span(m_sources).subspan(m_keyFields)));
    return keyEnd - start;
}

QString Mapper::shortened(std::string_view line)
{
    constexpr qsizetype longest = 300;
    return cutShort(decodeText(FieldType::Text, line), longest);
}

} // namespace shufflescope
