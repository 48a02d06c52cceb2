#pragma once

#include "core/java/machine.h"
#include "core/record/record.h"
#include "core/snippets/machine/linked_job.h"

#include <deque>

namespace shufflescope::snippets {

/// Turns the arguments of write(…) into a line and its cells.
class LineWriter {
public:
    LineWriter(java::Machine &machine, const LinkedJob &linked);

    /// `cells` is an Object[]. The line lasts until the next call.
    OutputLine line(java::Object *cells);
    /// That String is the digits of a BigDecimal, so in the next line it counts as a number.
    void noteDigits(java::Object *string);
    /// What String.valueOf gives.
    QString textOf(java::Object *object);

private:
    enum class Kind : std::uint8_t { Other, String, Text, Whole, Float, Double, Decimal };

    Kind kindOf(const java::Class *type);
    Kind lookUpKind(const java::Class *type);
    /// Appends a number in its box or Writable, and says whether it was one.
    bool appendNumber(std::string &out, java::Object *object);
    void appendPrimitive(std::string &out, ScalarType type, java::Value value);
    bool appendNumberField(std::string &out, const RecordClass &record, java::Object *bean, size_t index);
    void add(java::Object *object);
    void addBean(const RecordClass &record, java::Object *bean);
    /// Ends the cell that lies at the end of the text, and puts a tab after it.
    void endCell(bool isNumber);

    java::Machine &m_machine;
    const LinkedJob &m_linked;
    /// By Class::id, once it is known.
    std::vector<std::optional<Kind>> m_kinds;
    std::deque<java::Machine::Root> m_digits;
    std::string m_text;
    std::vector<OutputCell> m_cells;
};

} // namespace shufflescope::snippets
