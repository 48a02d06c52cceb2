#pragma once

#include "core/record/record.h"
#include "core/snippets/runtime/runtime.h"

namespace shufflescope::snippets {

/// Turns the arguments of write(…) into a line and its cells.
class LineWriter {
public:
    explicit LineWriter(Runtime &runtime) : m_runtime(runtime) {}

    /// The line lasts until the next call.
    OutputLine line(const TypeList &types, const Value *values);

private:
    void add(const Type *type, Value value);
    void addOwnText(const Object &bean, const Object *text);
    /// Ends the cell that lies at the end of the text, and puts a tab after it.
    void endCell(bool isNumber);

    Runtime &m_runtime;
    std::string m_text;
    std::vector<OutputCell> m_cells;
    std::u16string m_units;
};

/// appendUtf8 that allocates nothing for ASCII.
void appendEncoded(std::string &out, std::u16string_view text);

} // namespace shufflescope::snippets
