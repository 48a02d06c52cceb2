#include "core/snippets/machine/line_writer.h"

#include "core/base/literals.h"
#include "core/project/java_values.h"
#include "core/record/field_text.h"

#include <algorithm>
#include <charconv>

namespace shufflescope::snippets {

using java::Object;
using java::Value;

LineWriter::LineWriter(java::Machine &machine, const LinkedJob &linked) : m_machine(machine), m_linked(linked)
{
}

OutputLine LineWriter::line(Object *cells)
{
    m_text.clear();
    m_cells.clear();
    for (Object *cell : cells->elements<Object *>())
        add(cell);
    if (m_cells.empty())
        endCell(false);
    m_digits.clear();
    return {std::string_view(m_text.data(), m_text.size() - 1), m_cells};
}

void LineWriter::noteDigits(Object *string)
{
    constexpr size_t mostKept = 1000;
    if (m_digits.size() == mostKept)
        m_digits.pop_front();
    m_digits.emplace_back(m_machine, string);
}

QString LineWriter::textOf(Object *object)
{
    java::Method *toString = m_machine.program().libraryMethod(u"java.lang.Object"_s, u"toString"_s);
    const Object *text = object ? m_machine.call(toString, {object}).object() : nullptr;
    return text ? text->text().toString() : u"null"_s;
}

Q_ALWAYS_INLINE LineWriter::Kind LineWriter::kindOf(const java::Class *type)
{
    const std::optional<Kind> known = type->id < std::ssize(m_kinds) ? m_kinds[type->id] : std::nullopt;
    return known ? *known : lookUpKind(type);
}

Q_NEVER_INLINE LineWriter::Kind LineWriter::lookUpKind(const java::Class *type)
{
    static const QHash<QString, Kind> kinds = {
        {u"String"_s, Kind::String},       {u"Text"_s, Kind::Text},          {u"Byte"_s, Kind::Whole},
        {u"Short"_s, Kind::Whole},         {u"Integer"_s, Kind::Whole},      {u"Long"_s, Kind::Whole},
        {u"IntWritable"_s, Kind::Whole},   {u"LongWritable"_s, Kind::Whole}, {u"Float"_s, Kind::Float},
        {u"FloatWritable"_s, Kind::Float}, {u"Double"_s, Kind::Double},      {u"DoubleWritable"_s, Kind::Double},
        {u"BigDecimal"_s, Kind::Decimal},  {u"BigInteger"_s, Kind::Decimal}};
    if (std::ssize(m_kinds) <= type->id)
        m_kinds.resize(type->id + 1);
    return m_kinds[type->id].emplace(type->isLibrary ? kinds.value(type->simpleName, Kind::Other) : Kind::Other);
}

void LineWriter::appendPrimitive(std::string &out, ScalarType type, Value value)
{
    if (type == ScalarType::Float)
        return appendJavaFloat(out, static_cast<float>(value.fraction()));
    if (type == ScalarType::Double)
        return appendJavaDouble(out, value.fraction());
    std::array<char, mostNumberTextBytes> digits;
    out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value.whole).ptr);
}

bool LineWriter::appendNumber(std::string &out, Object *object)
{
    const Kind kind = object ? kindOf(object->type) : Kind::Other;
    if (kind != Kind::Whole && kind != Kind::Float && kind != Kind::Double)
        return false;
    const ScalarType type = kind == Kind::Whole   ? ScalarType::Long
                            : kind == Kind::Float ? ScalarType::Float
                                                  : ScalarType::Double;
    appendPrimitive(out, type, object->fields()[0]);
    return true;
}

bool LineWriter::appendNumberField(std::string &out, const RecordClass &record, Object *bean, size_t index)
{
    const java::Field *field = record.fields[index];
    if (field->type->isReference())
        return appendNumber(out, bean->fields()[field->slot].object());
    appendPrimitive(out, scalarTypeOf(record.shape->fields[index].type), bean->fields()[field->slot]);
    return true;
}

Q_ALWAYS_INLINE void LineWriter::endCell(bool isNumber)
{
    m_machine.charge(std::ssize(m_text) - (m_cells.empty() ? 0 : m_cells.back().end));
    m_cells.push_back({static_cast<std::uint32_t>(m_text.size()), isNumber});
    m_text += '\t';
}

void LineWriter::add(Object *object)
{
    if (appendNumber(m_text, object))
        return endCell(true);
    for (const RecordClass *record : {&m_linked.key, &m_linked.value}) {
        if (object && object->type == record->type && record->shape->isBean())
            return addBean(*record, object);
    }
    const Kind kind = object ? kindOf(object->type) : Kind::Other;
    if (kind == Kind::Text)
        m_text += bytesOfText(object);
    else
        appendEncoded(m_text, kind == Kind::String ? object->text() : QStringView(textOf(object)));
    endCell(kind == Kind::Decimal ||
            std::ranges::any_of(m_digits, [&](const java::Machine::Root &digits) { return digits.get() == object; }));
}

/// A pasted toString is cut at its tabs. A piece is a number if it is just the text of a numeric field.
void LineWriter::addBean(const RecordClass &record, Object *bean)
{
    if (!record.ownToString) {
        for (size_t i = 0; i < record.fields.size(); ++i) {
            if (appendNumberField(m_text, record, bean, i))
                endCell(true);
            else
                add(bean->fields()[record.fields[i]->slot].object());
        }
        return;
    }
    const Object *own = m_machine.call(record.ownToString, {bean}).object();
    std::string digits;
    for (const QStringView piece : (own ? own->text() : QStringView(u"null")).tokenize(u'\t')) {
        const size_t begin = m_text.size();
        appendEncoded(m_text, piece);
        bool isNumber = false;
        for (size_t i = 0; i < record.fields.size() && !isNumber; ++i) {
            digits.clear();
            isNumber = appendNumberField(digits, record, bean, i) && std::string_view(m_text).substr(begin) == digits;
        }
        m_machine.charge(std::ssize(record.fields));
        endCell(isNumber);
    }
}

} // namespace shufflescope::snippets
