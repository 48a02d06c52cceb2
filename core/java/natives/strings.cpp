// The methods of String and StringBuilder that a job calls for each record.

#include "core/java/natives/arguments.h"
#include "core/java/natives/unicode.h"
#include "core/java/runtime/state.h"

#include <QVarLengthArray>

#include <algorithm>

namespace shufflescope::java {
namespace {

[[noreturn]] void raiseOutOfString(Machine &machine, const QString &message)
{
    machine.raise(u"java.lang.StringIndexOutOfBoundsException"_s, message);
}

/// Its length has not been charged for.
QStringView self(const Value *arguments)
{
    return arguments[0].object()->text();
}

char16_t *copyTo(char16_t *to, QStringView text)
{
    return std::copy_n(text.utf16(), text.size(), to);
}

/// A part that is the whole string is that same object, and any other empty part is the literal "". Code that
/// compares a field with == "" works on the JVM because of this.
Value partOf(Machine &machine, Value whole, QStringView part)
{
    chargeFor(machine, part.size());
    if (part.size() == whole.object()->length)
        return whole;
    return part.isEmpty() ? machine.state().intern({}) : machine.newString(part);
}

/// Where `part` next starts, or -1. It charges for the units that it passes and for each near miss.
qsizetype find(Machine &machine, QStringView text, QStringView part, qsizetype from)
{
    if (part.isEmpty())
        return from;
    const qsizetype last = text.size() - part.size();
    qsizetype at = from;
    for (; at <= last; ++at) {
        if (text[at] != part.front())
            continue;
        chargeFor(machine, part.size());
        if (part.size() == 1 || text.sliced(at, part.size()) == part)
            break;
    }
    chargeFor(machine, at - from);
    return at <= last ? at : -1;
}

Value length(Machine &, const Value *arguments)
{
    return arguments[0].object()->length;
}

Value isEmpty(Machine &, const Value *arguments)
{
    return arguments[0].object()->length == 0;
}

Value charAt(Machine &machine, const Value *arguments)
{
    const QStringView text = self(arguments);
    const int index = arguments[1].integer();
    if (index >= 0 && index < text.size())
        return text[index].unicode();
    chargeFor(machine, text.size());
    raiseOutOfString(machine, isLatin1(text) ? u"String index out of range: %1"_s.arg(index)
                                             : u"index %1, length %2"_s.arg(index).arg(text.size()));
}

Value equals(Machine &machine, const Value *arguments)
{
    const Object *ours = arguments[0].object();
    const Object *other = arguments[1].object();
    return ours == other || (other && other->type == ours->type && other->length == ours->length &&
                             textOf(machine, arguments[0]) == other->text());
}

Value hashCode(Machine &machine, const Value *arguments)
{
    std::uint32_t hash = 0;
    for (const QChar unit : textOf(machine, arguments[0]))
        hash = 31 * hash + unit.unicode();
    return static_cast<std::int32_t>(hash);
}

Value compareTo(Machine &machine, const Value *arguments)
{
    const QStringView a = self(arguments);
    const QStringView b = objectOf(machine, arguments[1])->text();
    const auto [ours, theirs] = std::ranges::mismatch(a, b);
    chargeFor(machine, ours - a.begin());
    return ours == a.end() || theirs == b.end() ? a.size() - b.size() : ours->unicode() - theirs->unicode();
}

Value startsWith(Machine &machine, const Value *arguments)
{
    const QStringView text = self(arguments);
    const QStringView part = textOf(machine, arguments[1]);
    const int at = arguments[2].integer();
    return at >= 0 && at <= text.size() - part.size() && text.sliced(at, part.size()) == part;
}

Value indexOf(Machine &machine, const Value *arguments)
{
    const QStringView text = self(arguments);
    return find(machine, text, objectOf(machine, arguments[1])->text(),
                std::clamp<qsizetype>(arguments[2].integer(), 0, text.size()));
}

Value indexOfUnit(Machine &machine, const Value *arguments)
{
    const auto unit = static_cast<char16_t>(arguments[1].integer());
    return find(machine, self(arguments), {&unit, 1}, std::max(arguments[2].integer(), 0));
}

Value lastIndexOf(Machine &machine, const Value *arguments)
{
    const QStringView text = textOf(machine, arguments[0]);
    const QStringView part = objectOf(machine, arguments[1])->text();
    for (qsizetype at = std::min<qsizetype>(arguments[2].integer(), text.size() - part.size()); at >= 0; --at) {
        chargeFor(machine, part.size());
        if (text.sliced(at, part.size()) == part)
            return at;
    }
    return -1;
}

Value substring(Machine &machine, const Value *arguments)
{
    const QStringView text = self(arguments);
    const int start = arguments[1].integer();
    const int end = arguments[2].integer();
    if (start < 0 || start > end || end > text.size())
        raiseOutOfString(machine, u"begin %1, end %2, length %3"_s.arg(start).arg(end).arg(text.size()));
    return partOf(machine, arguments[0], text.sliced(start, end - start));
}

Value trim(Machine &machine, const Value *arguments)
{
    return partOf(machine, arguments[0], trimmed(textOf(machine, arguments[0])));
}

Value concat(Machine &machine, const Value *arguments)
{
    const QStringView a = textOf(machine, arguments[0]);
    const QStringView b = textOf(machine, arguments[1]);
    if (b.isEmpty())
        return arguments[0];
    Object *both = machine.newString(a.size() + b.size());
    copyTo(copyTo(both->elements<char16_t>().data(), a), b);
    return both;
}

Value replaceText(Machine &machine, const Value *arguments)
{
    const QStringView text = textOf(machine, arguments[0]);
    const QStringView old = textOf(machine, arguments[1]);
    const QStringView replacement = textOf(machine, arguments[2]);
    // Empty text is found before each unit and at the end.
    const auto forEachPlace = [&](const auto &visit) {
        for (qsizetype at = 0; at <= text.size() && (at = find(machine, text, old, at)) >= 0;
             at += std::max<qsizetype>(old.size(), 1))
            visit(at);
    };
    qsizetype count = 0;
    forEachPlace([&count](qsizetype) { ++count; });
    if (count == 0)
        return arguments[0];
    Object *result = machine.newString(text.size() + count * (replacement.size() - old.size()));
    chargeFor(machine, result->length);
    char16_t *to = result->elements<char16_t>().data();
    qsizetype copied = 0;
    forEachPlace([&](qsizetype at) {
        to = copyTo(copyTo(to, text.sliced(copied, at - copied)), replacement);
        copied = at + old.size();
    });
    copyTo(to, text.sliced(copied));
    return result;
}

/// The only text that the expression can match; empty if it is more than characters and escaped characters.
QVarLengthArray<char16_t, 16> plainTextOf(QStringView regex)
{
    QVarLengthArray<char16_t, 16> plain;
    for (qsizetype i = 0; i < regex.size(); ++i) {
        QChar unit = regex[i];
        if (unit == u'\\' && i + 1 < regex.size()) {
            unit = regex[++i];
            if (unit == u't')
                unit = u'\t';
            else if (unit.isLetterOrNumber())
                return {};
        } else if (std::u16string_view(u"\\^$.|?*+()[{").find(unit.unicode()) != std::u16string_view::npos) {
            return {};
        }
        if (unit.isSurrogate())
            return {};
        plain.append(unit.unicode());
    }
    return plain;
}

Value splitAtPlainText(Machine &machine, const Value *arguments)
{
    const auto plain = plainTextOf(textOf(machine, arguments[1]));
    if (plain.isEmpty())
        return {};
    const QStringView separator(plain.data(), plain.size());
    const QStringView text = textOf(machine, arguments[0]);
    const int limit = arguments[2].integer();
    QVarLengthArray<std::int32_t, 64> ends;
    for (qsizetype at = 0; ends.size() + 1 != limit && (at = find(machine, text, separator, at)) >= 0;
         at += separator.size())
        ends.append(static_cast<std::int32_t>(at));
    ends.append(static_cast<std::int32_t>(text.size()));
    const auto partAt = [&](qsizetype index) {
        const qsizetype start = index == 0 ? 0 : ends[index - 1] + separator.size();
        return text.sliced(start, ends[index] - start);
    };
    qsizetype count = ends.size();
    while (limit == 0 && !text.isEmpty() && count > 0 && partAt(count - 1).isEmpty())
        --count;
    machine.charge(count);
    ClassTable &classes = machine.state().classes;
    Object *parts = machine.state().newArray(classes.arrayOf(classes.string()), count);
    for (qsizetype i = 0; i < count; ++i)
        parts->elements<Object *>()[i] = partOf(machine, arguments[0], partAt(i)).object();
    return parts;
}

Value copy(Machine &machine, const Value *arguments)
{
    return machine.newString(textOf(machine, arguments[0]));
}

Value ofUnit(Machine &machine, const Value *arguments)
{
    const auto unit = static_cast<char16_t>(arguments[0].integer());
    return machine.newString(QStringView(&unit, 1));
}

/// Only a builder whose fields have been changed by reflection can fail this check.
std::span<char16_t> unitsOf(Machine &machine, Value array, qsizetype start, qsizetype count)
{
    const std::span<char16_t> units = objectOf(machine, array)->elements<char16_t>();
    if (start < 0 || count < 0 || count > std::ssize(units) - start)
        machine.raise(u"java.lang.ArrayIndexOutOfBoundsException"_s);
    chargeFor(machine, count);
    return units.subspan(start, count);
}

Value ofUnits(Machine &machine, const Value *arguments)
{
    const std::span<char16_t> units = unitsOf(machine, arguments[0], arguments[1].integer(), arguments[2].integer());
    return machine.newString(QStringView(units.data(), std::ssize(units)));
}

Value copyUnits(Machine &machine, const Value *arguments)
{
    const int count = arguments[2].integer();
    std::ranges::copy(unitsOf(machine, arguments[0], arguments[1].integer(), count),
                      unitsOf(machine, arguments[3], arguments[4].integer(), count).begin());
    return {};
}

Value append(Machine &machine, const Value *arguments)
{
    Value &units = arguments[0].object()->fields()[0];
    Value &count = arguments[0].object()->fields()[1];
    const QStringView text = arguments[1].object() ? arguments[1].object()->text() : u"null";
    const qsizetype newCount = count.whole + text.size();
    if (const qsizetype capacity = objectOf(machine, units)->length; newCount > capacity) {
        Object *larger = machine.newArray(u"[C"_s, std::max(newCount, 2 * capacity + 2));
        std::ranges::copy(unitsOf(machine, units, 0, count.whole), larger->elements<char16_t>().begin());
        units = larger;
    }
    copyTo(unitsOf(machine, units, count.whole, text.size()).data(), text);
    count = newCount;
    return arguments[0];
}

} // namespace

Natives stringNatives()
{
    return {
        {"java.lang.String.length", length},
        {"java.lang.String.isEmpty", isEmpty},
        {"java.lang.String.charAt", charAt},
        {"java.lang.String.equals", equals},
        {"java.lang.String.hashCode", hashCode},
        {"java.lang.String.compareTo", compareTo},
        {"java.lang.String.startsWith", startsWith},
        {"java.lang.String.indexOf", indexOf},
        {"java.lang.String.indexOfUnit", indexOfUnit},
        {"java.lang.String.lastIndexOf", lastIndexOf},
        {"java.lang.String.substring", substring},
        {"java.lang.String.trim", trim},
        {"java.lang.String.concat", concat},
        {"java.lang.String.replaceText", replaceText},
        {"java.lang.String.splitAtPlainText", splitAtPlainText},
        {"java.lang.String.copy", copy},
        {"java.lang.String.ofUnit", ofUnit},
        {"java.lang.String.ofUnits", ofUnits},
        {"java.lang.String.copyUnits", copyUnits},
        {"java.lang.AbstractStringBuilder.append", append},
    };
}

} // namespace shufflescope::java
