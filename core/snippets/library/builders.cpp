// StringBuilder, StringBuffer and StringTokenizer.

#include "core/base/literals.h"
#include "core/snippets/library/library.h"
#include "core/snippets/runtime/protocols.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

/// The text of an argument that is an Object or a char[].
void appendArgument(const Call &call, std::u16string &out, int index)
{
    if (call.method.parameters.back()->kind != Type::Kind::Array)
        return appendString(call.runtime, out, builtins().object, call[index]);
    call.runtime.spendUnits(call.object(index).parts.size());
    for (const Value unit : call.object(index).parts)
        out += static_cast<char16_t>(unit.whole);
}

Value append(const Call &call)
{
    appendArgument(call, call.object(0).units, 1);
    return call[0];
}

/// Checks argument 1, and pays for moving what lies after it.
size_t offsetUpTo(const Call &call, qsizetype last, const QString &word)
{
    const qsizetype size = call.text(0).size();
    if (call.integer(1) < 0 || call.integer(1) > last)
        call.runtime.raise(u"StringIndexOutOfBoundsException",
                           u"%1 %2, length %3"_s.arg(word).arg(call.integer(1)).arg(size));
    call.runtime.spendWork(size - call.integer(1));
    return call.integer(1);
}

Value insert(const Call &call)
{
    std::u16string text;
    appendArgument(call, text, 2);
    call.object(0).units.insert(offsetUpTo(call, call.text(0).size(), u"offset"_s), text);
    return call[0];
}

Value deleteCharAt(const Call &call)
{
    call.object(0).units.erase(offsetUpTo(call, call.text(0).size() - 1, u"index"_s), 1);
    return call[0];
}

Value deleteRange(const Call &call)
{
    std::u16string &units = call.object(0).units;
    const int begin = call.integer(1);
    const qsizetype end = std::min<qsizetype>(call.integer(2), std::ssize(units));
    if (begin < 0 || begin > end)
        call.runtime.raise(u"StringIndexOutOfBoundsException",
                           u"start %1, end %2, length %3"_s.arg(begin).arg(end).arg(units.size()));
    call.runtime.spendWork(units.size() - end);
    units.erase(begin, end - begin);
    return call[0];
}

Value setLength(const Call &call)
{
    std::u16string &units = call.object(0).units;
    if (call.integer(1) < 0)
        call.runtime.raise(u"StringIndexOutOfBoundsException", u"String index out of range: %1"_s.arg(call.integer(1)));
    call.runtime.spendUnits(std::max<qsizetype>(call.integer(1) - std::ssize(units), 0));
    units.resize(call.integer(1));
    return {};
}

Value reverse(const Call &call)
{
    std::u16string &units = call.object(0).units;
    call.runtime.spendWork(2 * units.size());
    std::reverse(units.begin(), units.end());
    for (size_t i = 1; i < units.size(); ++i) {
        if (QChar::isLowSurrogate(units[i - 1]) && QChar::isHighSurrogate(units[i])) {
            std::swap(units[i - 1], units[i]);
            ++i;
        }
    }
    return call[0];
}

void addBuilder(Shelf shelf)
{
    shelf.add("new()", [](const Call &c) -> Value { return c.runtime.allocate(c.method.owner); });
    shelf.add("new(int)", [](const Call &c) -> Value {
        if (c.integer(0) < 0)
            c.runtime.raise(u"NegativeArraySizeException", QString::number(c.integer(0)));
        return c.runtime.allocate(c.method.owner);
    });
    shelf.add("new(CharSequence)", [](const Call &c) -> Value {
        Object *builder = c.runtime.allocate(c.method.owner);
        appendUnits(c.runtime, builder->units, c.text(0));
        return builder;
    });
    // A primitive is boxed on its way in, which gives the same text as Java's overloads for each.
    shelf.add("This append(Object)", append, Mutates | CallsToString);
    shelf.add("This append(char[])", append, Mutates);
    shelf.add("This insert(int,Object)", insert, Mutates | CallsToString);
    shelf.add("This insert(int,char[])", insert, Mutates);
    shelf.add("This deleteCharAt(int)", deleteCharAt, Mutates);
    shelf.add("This delete(int,int)", deleteRange, Mutates);
    shelf.add("void setLength(int)", setLength, Mutates);
    shelf.add("This reverse()", reverse, Mutates);
}

Value newTokenizer(const Call &call)
{
    Object *tokenizer = call.runtime.allocate(call.method.owner);
    const bool hasDelimiters = call.method.parameters.size() > 1;
    tokenizer->parts = {&call.object(0), hasDelimiters ? &call.object(1) : call.runtime.newString(u" \t\n\r\f")};
    return tokenizer;
}

/// The first token that begins at or after `from`; empty at the end.
QStringView tokenFrom(const Call &call, qsizetype &from)
{
    const std::vector<Value> &strings = call.object(0).parts;
    const QStringView text = strings[0].object()->units;
    const QStringView delimiters = strings[1].object()->units;
    const auto isDelimiter = [&] {
        call.runtime.spendWork(delimiters.size());
        // Half of a pair stands for all of it.
        const qsizetype begin =
            from > 0 && text[from].isLowSurrogate() && text[from - 1].isHighSurrogate() ? from - 1 : from;
        return text[begin].isHighSurrogate() ? delimiters.contains(text.mid(begin, 2))
                                             : delimiters.contains(text[from]);
    };
    const qsizetype start = from;
    while (from < text.size() && isDelimiter())
        ++from;
    const qsizetype begin = from;
    while (from < text.size() && !isDelimiter())
        ++from;
    call.runtime.spendWork(8 * (from - start));
    return text.sliced(begin, from - begin);
}

Value hasMoreTokens(const Call &call)
{
    qsizetype from = call.object(0).scalar.whole;
    return !tokenFrom(call, from).isEmpty();
}

Value nextToken(const Call &call)
{
    qsizetype from = call.object(0).scalar.whole;
    const QStringView token = tokenFrom(call, from);
    call.object(0).scalar = from;
    if (token.isEmpty())
        call.runtime.raise(u"NoSuchElementException");
    return call.runtime.newString(token);
}

Value countTokens(const Call &call)
{
    int count = 0;
    for (qsizetype from = call.object(0).scalar.whole; !tokenFrom(call, from).isEmpty();)
        ++count;
    return count;
}

} // namespace

void addBuilders(Library &library)
{
    addBuilder({library, u"StringBuilder"});
    addBuilder({library, u"StringBuffer"});

    Shelf tokenizer(library, u"StringTokenizer");
    tokenizer.add("new(String)", newTokenizer);
    tokenizer.add("new(String,String)", newTokenizer);
    tokenizer.add("boolean hasMoreTokens()", hasMoreTokens);
    tokenizer.add("boolean hasMoreElements()", hasMoreTokens);
    tokenizer.add("String nextToken()", nextToken, Mutates);
    tokenizer.add("Object nextElement()", nextToken, Mutates);
    tokenizer.add("int countTokens()", countTokens);
}

} // namespace shufflescope::snippets
