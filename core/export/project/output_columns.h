#pragma once

// A program writes lines, not columns, and a bean's toString() may print its fields in any order or form. So a column
// is named after a field only if it held that field's text in every line that was looked at. Any other is called
// "key" or "value", after the side of the line that it is on.

#include "core/project/project_run.h"

namespace shufflescope {

/// What the lines of one job's output tell about its columns.
class OutputColumns {
public:
    /// Says whether more lines are worth looking at.
    bool learnFrom(const WrittenLine &line);

    /// None if no line was seen. No two are the same.
    [[nodiscard]] QStringList headings() const;
    /// What the job puts between a key and its value. Cells end at this and at tabs.
    [[nodiscard]] const std::string &separator() const { return m_separator; }
    /// Whether the column is a field of text, whose digits are then no number.
    [[nodiscard]] bool isText(size_t column) const;

private:
    struct Candidate {
        QString name;
        bool isNumber = false;
        /// The field's own place in the line, if toString() prints every field in order.
        size_t usualColumn = 0;
    };
    struct Column {
        bool isOfKey = false;
        /// The fields whose text it has held so far.
        std::vector<Candidate> fields;
    };

    void learnFrom(std::string_view text, const std::vector<NamedField> &fields, bool isKey, size_t &column);
    [[nodiscard]] const Candidate *fieldOf(size_t column) const;

    std::vector<Column> m_columns;
    std::string m_separator = "\t";
    int m_lines = 0;
};

/// Cuts a line at its tabs and separators.
std::vector<std::string_view> cellsOf(std::string_view line, std::string_view separator);

} // namespace shufflescope
