#include "core/snippets/machine/line_writer.h"

#include "core/record/wire.h"
#include "core/snippets/runtime/protocols.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

/// Replaces a box or a number Writable by what it holds, and says whether that, or the value itself, is a number.
bool unwrapNumber(const Type *&type, Value &value)
{
    if (const Object *object = type->isReference() ? value.object() : nullptr;
        object != nullptr && (object->type->kind == Kind::Box || object->type->kind == Kind::NumberWritable)) {
        type = object->type->element;
        value = object->scalar;
    }
    return type->isNumeric() && type->kind != Kind::Char;
}

} // namespace

void appendEncoded(std::string &out, std::u16string_view text)
{
    if (std::any_of(text.begin(), text.end(), [](char16_t unit) { return unit >= 0x80; }))
        return appendUtf8(out, text);
    const size_t start = out.size();
    out.resize(start + text.size());
    std::transform(text.begin(), text.end(), out.data() + start, [](char16_t unit) { return static_cast<char>(unit); });
}

OutputLine LineWriter::line(const TypeList &types, const Value *values)
{
    m_text.clear();
    m_cells.clear();
    // write takes Object..., so a lone array of objects is the list of cells itself.
    if (types.size() == 1 && types[0]->isA(builtins().objects)) {
        for (const Value value : m_runtime.nonNull(values[0]).parts)
            add(builtins().object, value);
    } else {
        for (size_t i = 0; i < types.size(); ++i)
            add(types[i], values[i]);
    }
    if (m_cells.empty())
        endCell(false);
    return {std::string_view(m_text.data(), m_text.size() - 1), m_cells};
}

void LineWriter::endCell(bool isNumber)
{
    const size_t begin = m_cells.empty() ? 0 : m_cells.back().end;
    m_runtime.budget.bytes -= static_cast<std::int64_t>(m_text.size() - begin + sizeof(OutputCell));
    m_runtime.spendBytes(0);
    m_cells.push_back({static_cast<std::uint32_t>(m_text.size()), isNumber});
    m_text += '\t';
}

void LineWriter::add(const Type *type, Value value)
{
    if (unwrapNumber(type, value)) {
        appendNumber(m_text, type, value);
        return endCell(true);
    }
    Object *object = type->isReference() ? value.object() : nullptr;
    const Type *own = object != nullptr ? object->type : builtins().nullType;
    if (!own->storedFields.empty() && own->hasOwnToString)
        return addOwnText(*object, toString(m_runtime, *object).object());
    for (size_t i = 0; i < own->storedFields.size(); ++i)
        add(own->storedFields[i], object->parts[i]);
    if (!own->storedFields.empty())
        return;
    if (own->kind == Kind::Text) {
        m_text += object->bytes;
    } else if (own->kind == Kind::String) {
        appendEncoded(m_text, object->units);
    } else {
        m_units.clear();
        appendString(m_runtime, m_units, type, value);
        appendEncoded(m_text, m_units);
    }
    endCell(own->kind == Kind::Decimal || (own->kind == Kind::String && object->scalar.whole != 0));
}

/// A pasted toString is cut at its tabs. A piece is a number if it is just the text of a numeric field.
void LineWriter::addOwnText(const Object &bean, const Object *text)
{
    std::u16string_view rest = text != nullptr ? std::u16string_view(text->units) : u"null";
    std::string digits;
    for (size_t tab = 0; tab != std::u16string_view::npos; rest.remove_prefix(tab + 1)) {
        tab = rest.find(u'\t');
        const size_t begin = m_text.size();
        appendEncoded(m_text, rest.substr(0, tab));
        bool isNumber = false;
        for (size_t i = 0; i < bean.type->storedFields.size() && !isNumber; ++i) {
            const Type *type = bean.type->storedFields[i];
            Value value = bean.parts[i];
            if (!unwrapNumber(type, value))
                continue;
            digits.clear();
            appendNumber(digits, type, value);
            isNumber = std::string_view(m_text).substr(begin) == digits;
        }
        m_runtime.spendWork(4 * bean.type->storedFields.size());
        endCell(isNumber);
    }
}

} // namespace shufflescope::snippets
