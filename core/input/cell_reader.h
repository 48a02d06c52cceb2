#pragma once

#include "core/input/line_reader.h"

#include <vector>

namespace shufflescope {

/// As a separator, this stands for any run of spaces and tabs.
constexpr std::string_view runsOfSpaces = " ";

/// The text without the spaces around it, which may be no-break or ideographic ones too.
std::string_view withoutSpaces(std::string_view text);

/// Cuts lines into cells. A quoted cell may hold separators, doubled quotes and line ends.
class CellReader {
public:
    /// The line reader must outlive this one.
    CellReader(LineReader &lines, std::string separator) : m_lines(lines), m_separator(std::move(separator)) {}

    /// Moves to the next row that has a cell with something in it. False at the end. Throws BadInput.
    bool next();
    /// Cuts the row that starts with the line last read, and returns whether any cell has something in it.
    bool cut(std::string_view firstLine);

    /// These two last until the line reader moves on.
    [[nodiscard]] const std::vector<std::string_view> &cells() const { return m_cells; }
    [[nodiscard]] std::string_view text() const { return m_text; }
    /// The line reader's linesRead() at the row's first line.
    [[nodiscard]] qint64 firstLine() const { return m_firstLine; }

private:
    [[nodiscard]] size_t findSeparator(size_t from) const;
    [[nodiscard]] size_t afterSeparator(size_t at) const;
    void cutWithQuotes();
    bool takeQuotedCell(size_t &at);
    void refuseDittoMarks() const;
    void appendNextLine();
    [[noreturn]] void failOnOpenQuote() const;

    LineReader &m_lines;
    std::string m_separator;
    std::string_view m_text;
    std::vector<std::string_view> m_cells;
    qint64 m_firstLine = 0;
    /// For rows with quotes: the row's lines, the cells' contents one after another, and where each cell ends.
    std::string m_joined;
    std::string m_contents;
    std::vector<size_t> m_ends;
};

} // namespace shufflescope
