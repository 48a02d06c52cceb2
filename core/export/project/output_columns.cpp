#include "core/export/project/output_columns.h"

#include "core/base/literals.h"
#include "core/base/utf8.h"

namespace shufflescope {
namespace {

constexpr int usualLines = 1000;
/// While two fields cannot be told apart, it is worth going on.
constexpr int mostLines = 50'000;
constexpr size_t mostColumns = 1000;

} // namespace

std::vector<std::string_view> cellsOf(std::string_view line, std::string_view separator)
{
    std::vector<std::string_view> cells;
    size_t start = 0;
    for (size_t at = 0; at < line.size();) {
        const bool isSeparator =
            !separator.empty() && line[at] == separator[0] && line.substr(at).starts_with(separator);
        if (isSeparator || line[at] == '\t') {
            cells.push_back(line.substr(start, at - start));
            start = at += isSeparator ? separator.size() : 1;
        } else {
            ++at;
        }
    }
    cells.push_back(line.substr(start));
    return cells;
}

bool OutputColumns::learnFrom(const WrittenLine &line)
{
    if (m_lines++ == 0)
        m_separator = line.separator;
    size_t column = 0;
    if (line.key)
        learnFrom(*line.key, line.fields.key, true, column);
    if (line.value)
        learnFrom(*line.value, line.fields.value, false, column);
    const bool isInDoubt = std::ranges::any_of(m_columns, [](const Column &each) { return each.fields.size() > 1; });
    return m_lines < (isInDoubt ? mostLines : usualLines);
}

void OutputColumns::learnFrom(std::string_view text, const std::vector<NamedField> &fields, bool isKey, size_t &column)
{
    const size_t first = column;
    for (const std::string_view cell : cellsOf(text, m_separator)) {
        if (column == mostColumns)
            return;
        const QString content = textOfUtf8(cell);
        if (column == m_columns.size()) {
            Column &added = m_columns.emplace_back(Column{isKey, {}});
            for (size_t i = 0; i < fields.size(); ++i)
                added.fields.push_back({fields[i].name, fields[i].isNumber, first + i});
        }
        Column &known = m_columns[column++];
        std::erase_if(known.fields, [&](const Candidate &candidate) {
            return known.isOfKey != isKey || std::ranges::none_of(fields, [&](const NamedField &field) {
                       return field.name == candidate.name && field.text == content;
                   });
        });
    }
}

const OutputColumns::Candidate *OutputColumns::fieldOf(size_t column) const
{
    if (column >= m_columns.size())
        return nullptr;
    const std::vector<Candidate> &fields = m_columns[column].fields;
    const auto found = fields.size() == 1 ? fields.begin() : std::ranges::find(fields, column, &Candidate::usualColumn);
    return found == fields.end() ? nullptr : &*found;
}

bool OutputColumns::isText(size_t column) const
{
    const Candidate *field = fieldOf(column);
    return field && !field->isNumber;
}

QStringList OutputColumns::headings() const
{
    QStringList names;
    for (size_t column = 0; column < m_columns.size(); ++column) {
        const Candidate *field = fieldOf(column);
        names += field && !field->name.isEmpty() ? field->name : m_columns[column].isOfKey ? u"key"_s : u"value"_s;
    }
    QStringList headings;
    QHash<QString, int> uses;
    for (const QString &name : names)
        headings += names.count(name) == 1 ? name : name + u' ' + QString::number(++uses[name]);
    return headings;
}

} // namespace shufflescope
