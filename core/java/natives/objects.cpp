#include "core/base/literals.h"
#include "core/java/runtime/arrays.h"

#include <cstring>

namespace shufflescope::java {
namespace {

Object *present(Machine &machine, Value reference)
{
    if (!reference.object())
        machine.raise(u"java.lang.NullPointerException"_s);
    return reference.object();
}

Value identityHash(Machine &machine, const Value *arguments)
{
    Object *object = arguments[0].object();
    // The count is scrambled, so that the hashes of objects made in turn look as unrelated as they do on a JVM.
    while (object && object->identityHash == 0) {
        std::uint64_t bits =
            (std::uint64_t{machine.options().seed} << 32 | ++machine.state().hashesGiven) * 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
        object->identityHash = (bits >> 33) & 0x7FFF'FFFF;
    }
    return object ? std::uint32_t{object->identityHash} : 0;
}

Value shallowCopy(Machine &machine, const Value *arguments)
{
    Object *original = arguments[0].object();
    Class *type = original->type;
    Object *copy = type->element ? machine.state().newArray(type, original->length) : machine.state().newObject(type);
    std::memcpy(copy->fields(), original->fields(),
                type->element ? static_cast<size_t>(original->length) * type->elementBytes
                              : type->slotCount * sizeof(Value));
    return copy;
}

QString arrayName(const Object *array, bool withLength)
{
    const QString element = array->type->hasReferenceElements ? u"object array"_s : array->type->element->name;
    return element + u'[' + (withLength ? QString::number(array->length) : QString()) + u']';
}

void requireRange(Machine &machine, const Object *array, qint64 at, qint64 count, const QString &role)
{
    const auto raise = [&](const QString &text) {
        machine.raise(u"java.lang.ArrayIndexOutOfBoundsException"_s, u"arraycopy: "_s + text);
    };
    if (at < 0)
        raise(u"%1 index %2 out of bounds for %3"_s.arg(role, QString::number(at), arrayName(array, true)));
    if (count < 0)
        raise(u"length %1 is negative"_s.arg(count));
    if (at + count > array->length)
        raise(
            u"last %1 index %2 out of bounds for %3"_s.arg(role, QString::number(at + count), arrayName(array, true)));
}

Value copyArray(Machine &machine, const Value *arguments)
{
    Object *from = present(machine, arguments[0]);
    Object *to = present(machine, arguments[2]);
    const std::int32_t at = arguments[1].integer();
    const std::int32_t toAt = arguments[3].integer();
    const std::int32_t count = arguments[4].integer();
    if (!from->type->element || !to->type->element) {
        const bool isSource = !from->type->element;
        machine.raise(u"java.lang.ArrayStoreException"_s,
                      u"arraycopy: %1 type %2 is not an array"_s.arg(isSource ? u"source"_s : u"destination"_s,
                                                                     (isSource ? from : to)->type->name));
    }
    if (from->type != to->type && !(from->type->hasReferenceElements && to->type->hasReferenceElements))
        machine.raise(u"java.lang.ArrayStoreException"_s, u"arraycopy: type mismatch: can not copy %1 into %2"_s.arg(
                                                              arrayName(from, false), arrayName(to, false)));
    if (at < 0 || toAt < 0 || count < 0 || count > from->length - at || count > to->length - toAt) {
        if (at >= 0 && toAt < 0)
            requireRange(machine, to, toAt, count, u"destination"_s);
        requireRange(machine, from, at, count, u"source"_s);
        requireRange(machine, to, toAt, count, u"destination"_s);
    }
    machine.charge(count / 32);
    if (from->type == to->type || machine.state().classes.isSubclass(from->type, to->type)) {
        const size_t size = from->type->elementBytes;
        std::memmove(to->elements<char>().data() + toAt * size, from->elements<char>().data() + at * size,
                     count * size);
        return {};
    }
    for (std::int32_t i = 0; i < count; ++i)
        setElement(machine.state(), to, Type::Kind::Class, toAt + i, from->elements<Object *>()[at + i]);
    return {};
}

Value newArrayLike(Machine &machine, const Value *arguments)
{
    Class *type = present(machine, arguments[0])->type;
    if (!type->element)
        machine.raise(u"java.lang.IllegalArgumentException"_s, u"Argument is not an array"_s);
    return machine.state().newArray(type, arguments[1].whole);
}

/// A function and a line for each running call, the innermost first, without the exception's own constructors.
Value captureTrace(Machine &machine, const Value *arguments)
{
    constexpr size_t mostCalls = 48;
    Machine::State &state = machine.state();
    std::span<const Frame> frames = state.frames();
    while (!frames.empty() && frames.back().registers[0].object() == arguments[0].object() &&
           (frames.back().function->method->isConstructor() ||
            frames.back().function->method->name == u"fillInStackTrace"))
        frames = frames.first(frames.size() - 1);
    frames = frames.last(std::min(frames.size(), mostCalls));
    Object *trace =
        state.newArray(state.classes.arrayOf(state.classes.primitive(Type::Kind::Long)), 2 * std::ssize(frames));
    std::int64_t *entry = trace->elements<std::int64_t>().data();
    for (size_t depth = frames.size(); depth > 0; --depth) {
        *entry++ = Value(frames[depth - 1].function).whole;
        *entry++ = frames[depth - 1].line();
    }
    return trace;
}

Value namesOfCall(Machine &machine, const Value *arguments)
{
    const Method *method = arguments[0].as<Function>()->method;
    return machine.newStrings({method->owner->name, method->name, method->owner->file->path.section(u'/', -1)});
}

Value print(Machine &machine, const Value *arguments)
{
    const QStringView text = present(machine, arguments[0])->text();
    machine.charge(text.size() / 16);
    if (machine.options().console)
        machine.options().console(text, arguments[1].whole != 0);
    return {};
}

Value refuse(Machine &machine, const Value *arguments)
{
    machine.state().failOnLimit(
        Message("Java", "ShuffleScope does not run this: %1").arg(present(machine, arguments[0])->text().toString()));
}

} // namespace

Natives objectNatives()
{
    return {
        {"java.lang.Object.getClass",
         [](Machine &machine, const Value *arguments) -> Value {
             return machine.state().classObject(arguments[0].object()->type);
         }},
        {"java.lang.Object.hashCode", identityHash},
        {"java.lang.Object.shallowCopy", shallowCopy},
        {"java.lang.String.intern",
         [](Machine &machine, const Value *arguments) -> Value {
             return machine.state().intern(arguments[0].object()->text().toString(), arguments[0].object());
         }},
        {"java.lang.Throwable.captureTrace", captureTrace},
        {"java.lang.Throwable.namesOfCall", namesOfCall},
        {"shufflescope.runtime.Host.print", print},
        {"shufflescope.runtime.Host.exit",
         [](Machine &, const Value *arguments) -> Value { throw Exit{arguments[0].integer()}; }},
        {"shufflescope.runtime.Host.refuse", refuse},
        {"shufflescope.runtime.Host.identityHash", identityHash},
        {"shufflescope.runtime.Host.seed",
         [](Machine &machine, const Value *) -> Value { return static_cast<std::int32_t>(machine.options().seed); }},
        {"shufflescope.runtime.Host.copyArray", copyArray},
        {"shufflescope.runtime.Host.newArrayLike", newArrayLike},
    };
}

} // namespace shufflescope::java
