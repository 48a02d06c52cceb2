#include "core/input/cell_reader.h"

#include <algorithm>
#include <array>
#include <utility>

namespace shufflescope {
namespace {

constexpr std::string_view blanks = " \t";

} // namespace

std::string_view withoutSpaces(std::string_view text)
{
    // The last is a byte order mark, which stands inside a file that was joined from several.
    constexpr std::array<std::string_view, 5> spaces = {" ", "\t", "\xC2\xA0", "\xE3\x80\x80", "\xEF\xBB\xBF"};
    for (size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space))
                text.remove_prefix(space.size());
            if (text.ends_with(space))
                text.remove_suffix(space.size());
        }
    }
    return text;
}

bool CellReader::next()
{
    for (std::string_view line; m_lines.next(line);) {
        if (cut(line))
            return true;
    }
    return false;
}

bool CellReader::cut(std::string_view firstLine)
{
    m_firstLine = m_lines.linesRead();
    m_text = firstLine;
    m_cells.clear();
    if (m_text.find('"') != std::string_view::npos) {
        cutWithQuotes();
    } else {
        for (size_t at = 0; at != std::string_view::npos;) {
            const size_t end = findSeparator(at);
            const std::string_view cell = withoutSpaces(m_text.substr(at, end - at));
            if (!cell.empty() || m_separator != runsOfSpaces)
                m_cells.push_back(cell);
            at = afterSeparator(end);
        }
    }
    return std::any_of(m_cells.begin(), m_cells.end(), [](std::string_view cell) { return !cell.empty(); });
}

/// The text's end if there is none.
size_t CellReader::findSeparator(size_t from) const
{
    return std::min(m_text.size(),
                    m_separator == runsOfSpaces ? m_text.find_first_of(blanks, from) : m_text.find(m_separator, from));
}

/// Where the next cell starts, if one follows.
size_t CellReader::afterSeparator(size_t at) const
{
    if (at == m_text.size())
        return std::string_view::npos;
    return m_separator == runsOfSpaces ? m_text.find_first_not_of(blanks, at) : at + m_separator.size();
}

void CellReader::cutWithQuotes()
{
    m_text = m_joined.assign(m_text);
    m_contents.clear();
    m_ends.clear();
    for (size_t at = 0; at != std::string_view::npos; at = afterSeparator(at)) {
        const size_t end = findSeparator(at);
        const std::string_view plain = withoutSpaces(m_text.substr(at, end - at));
        if (!plain.starts_with('"') || !takeQuotedCell(at)) {
            at = end;
            if (plain.empty() && m_separator == runsOfSpaces)
                continue;
            m_contents += plain;
        }
        m_ends.push_back(m_contents.size());
    }
    size_t start = 0;
    for (const size_t end : m_ends) {
        m_cells.push_back(std::string_view(m_contents).substr(start, end - start));
        start = end;
    }
}

/// Moves `at` to the cell's end. If text follows the closing quote, the quotes are part of the cell and it fails.
bool CellReader::takeQuotedCell(size_t &at)
{
    const size_t contentsBefore = m_contents.size();
    const qint64 linesBefore = m_lines.linesRead();
    size_t from = m_text.find('"', at) + 1;
    const bool opensAlone = withoutSpaces(m_text.substr(at, findSeparator(at) - at)) == "\"";
    while (true) {
        const size_t quote = m_text.find('"', from);
        m_contents += m_text.substr(from, quote - from);
        if (quote == std::string_view::npos) {
            from = m_text.size();
            appendNextLine();
        } else if (m_text.substr(quote + 1).starts_with('"')) {
            m_contents += '"';
            from = quote + 2;
        } else {
            from = quote + 1;
            break;
        }
    }
    const size_t end = findSeparator(from);
    if (withoutSpaces(m_text.substr(from, end - from)).empty()) {
        if (opensAlone && m_lines.linesRead() != linesBefore)
            refuseDittoMarks();
        at = end;
        return true;
    }
    if (m_lines.linesRead() != linesBefore)
        failOnOpenQuote();
    m_contents.resize(contentsBefore);
    return false;
}

/// A quotation mark that stands alone in its cell may mean "as above". Two of them would join their rows into one.
void CellReader::refuseDittoMarks() const
{
    const auto separatorsIn = [&](std::string_view line) {
        return QByteArrayView(line).count(QByteArrayView(m_separator));
    };
    const qsizetype inFirst = separatorsIn(m_text.substr(0, m_text.find('\n')));
    if (inFirst == separatorsIn(m_text.substr(m_text.rfind('\n'))) || m_separator == runsOfSpaces) {
        throw m_lines.source().error(
            Message("Input", "Cell %1 is a quotation mark alone, which would join this row to the next ones. If it "
                             "means “as above”, write the value in its place.")
                .arg(m_ends.size() + 1),
            m_lines.lineNumber(m_firstLine));
    }
}

void CellReader::appendNextLine()
{
    std::string_view line;
    if (!m_lines.next(line) || std::cmp_greater_equal(m_joined.size() + line.size(), maxLineBytes))
        failOnOpenQuote();
    m_text = m_joined.append(1, '\n').append(line);
}

void CellReader::failOnOpenQuote() const
{
    throw m_lines.source().error(
        Message("Input", "Cell %1 opens a quotation mark that is not closed. Close it, or put the cell in quotes and "
                         "double the marks inside.")
            .arg(m_ends.size() + 1),
        m_lines.lineNumber(m_firstLine));
}

} // namespace shufflescope
