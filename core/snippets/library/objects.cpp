// Object, Objects, HashMap, the exceptions, System.out, and Hadoop's classes.

#include "core/base/literals.h"
#include "core/record/wire.h"
#include "core/snippets/library/format.h"
#include "core/snippets/library/library.h"
#include "core/snippets/runtime/protocols.h"

#include <utility>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

Value compareObjects(const Call &call)
{
    return compareTo(call.runtime, call.object(0), call[1]);
}

std::int32_t hashOrZero(Runtime &runtime, Value value)
{
    return value.whole == 0 ? 0 : hashCode(runtime, *value.object());
}

bool areEqual(Runtime &runtime, Value a, Value b)
{
    return a.whole == b.whole || (a.whole != 0 && equals(runtime, *a.object(), b));
}

Value hashAll(const Call &call)
{
    if (call[0].whole == 0)
        return 0;
    call.runtime.spendWork(4 * call.object(0).parts.size());
    std::uint32_t hash = 1;
    for (const Value value : call.object(0).parts)
        hash = 31 * hash + static_cast<std::uint32_t>(hashOrZero(call.runtime, value));
    return static_cast<std::int32_t>(hash);
}

const Type *describedType(const Call &call)
{
    return call.object(0).scalar.as<const Type>();
}

void addRoots(Library &library)
{
    Shelf object(library, u"Object");
    object.add(
        "String toString()", [](const Call &c) { return toString(c.runtime, c.object(0)); }, CallsToString);
    object.add(
        "int hashCode()", [](const Call &c) -> Value { return hashCode(c.runtime, c.object(0)); }, CallsHashCode);
    object.add(
        "boolean equals(Object)", [](const Call &c) -> Value { return equals(c.runtime, c.object(0), c[1]); },
        CallsEquals);
    object.add("Class getClass()",
               [](const Call &c) -> Value { return c.runtime.classObject(c.object(0).type->erased()); });

    Shelf(library, u"Comparable").add("int compareTo(Object)", compareObjects, CallsCompareTo);
    for (const Type &type : builtins().all()) {
        if (type.kind != Kind::Abstract && type.isA(builtins().named(u"Comparable")) && type.kind != Kind::Null)
            Shelf(library, &type).add("int compareTo(This)", compareObjects);
    }

    Shelf described(library, u"Class");
    described.add("String getName()",
                  [](const Call &c) -> Value { return c.runtime.newString(describedType(c)->qualifiedName); });
    described.add("String getSimpleName()",
                  [](const Call &c) -> Value { return c.runtime.newString(describedType(c)->name); });

    Shelf objects(library, u"Objects");
    objects.add("static int hash(Object...)", hashAll, CallsHashCode);
    objects.add(
        "static int hashCode(Object)", [](const Call &c) -> Value { return hashOrZero(c.runtime, c[0]); },
        CallsHashCode);
    objects.add(
        "static boolean equals(Object,Object)", [](const Call &c) -> Value { return areEqual(c.runtime, c[0], c[1]); },
        CallsEquals);
}

struct Lookup {
    std::int32_t hash = 0;
    /// The slot of the value; 0 if the key is not there.
    size_t slot = 0;
};

/// As in Java, a key that has changed since it was put is found only by its old hash.
Lookup lookUp(const Call &call)
{
    Object &map = call.object(0);
    const bool isByIdentity = call[1].whole == 0 || hasIdentityHash(*call[1].object());
    const std::int32_t hash = isByIdentity ? 0 : hashCode(call.runtime, *call[1].object());
    for (auto entry = map.index->lower_bound(hash); entry != map.index->end() && entry->first == hash; ++entry) {
        call.runtime.spendSteps(1);
        if (areEqual(call.runtime, call[1], map.parts[entry->second]))
            return {hash, entry->second + 1};
    }
    return {hash};
}

Value valueOr(const Call &call, Value missing)
{
    const size_t slot = lookUp(call).slot;
    return slot == 0 ? missing : call.object(0).parts[slot];
}

Value put(const Call &call)
{
    constexpr int entryBytes = 48;
    const Lookup found = lookUp(call);
    Object &map = call.object(0);
    if (found.slot != 0)
        return std::exchange(map.parts[found.slot], call[2]);
    call.runtime.spendBytes(entryBytes);
    map.index->emplace(found.hash, map.parts.size());
    map.parts.insert(map.parts.end(), {call[1], call[2]});
    return {};
}

Value newMap(const Call &call)
{
    if (!call.method.parameters.empty() && call.integer(0) < 0)
        call.runtime.raise(u"IllegalArgumentException", u"Illegal initial capacity: %1"_s.arg(call.integer(0)));
    Object *map = call.runtime.allocate(call.method.owner);
    map->index = std::make_unique<decltype(Object::index)::element_type>();
    return map;
}

void addCollections(Library &library)
{
    constexpr unsigned looksUp = CallsHashCode | CallsEquals;
    Shelf map(library, u"Map");
    map.add("V put(K,V)", put, looksUp | Mutates);
    map.add(
        "V get(Object)", [](const Call &c) { return valueOr(c, {}); }, looksUp);
    map.add(
        "V getOrDefault(Object,V)", [](const Call &c) { return valueOr(c, c[2]); }, looksUp);
    map.add(
        "boolean containsKey(Object)", [](const Call &c) -> Value { return lookUp(c).slot != 0; }, looksUp);
    map.add("int size()", [](const Call &c) -> Value { return c.object(0).index->size(); });
    map.add("boolean isEmpty()", [](const Call &c) -> Value { return c.object(0).index->empty(); });
    Shelf hashMap(library, u"HashMap");
    hashMap.add("new()", newMap);
    hashMap.add("new(int)", newMap);

    Shelf(library, u"Iterable").add("Iterator iterator()", [](const Call &c) -> Value { return &c.object(0); });
    Shelf iterator(library, u"Iterator");
    iterator.add("boolean hasNext()", Op::HasNext);
    iterator.add("K next()", Op::Next);
}

Value printText(const Call &call, QStringView text, bool endsLine)
{
    // A line on a console costs far more than a step of the code.
    constexpr int stepsPerLine = 100;
    call.runtime.spendSteps(stepsPerLine * (1 + text.count(u'\n')) + text.size());
    call.runtime.host.print(text);
    if (endsLine)
        call.runtime.host.print(u"\n");
    return {};
}

Value print(const Call &call)
{
    std::u16string text;
    if (!call.method.parameters.empty() && call.method.parameters.front()->kind == Kind::Array) {
        for (const Value unit : call.object(1).parts)
            text += static_cast<char16_t>(unit.whole);
    } else if (!call.method.parameters.empty()) {
        appendString(call.runtime, text, builtins().object, call[1]);
    }
    return printText(call, text, call.method.name == u"println");
}

void addConsole(Library &library)
{
    Shelf system(library, u"System");
    system.addConstant("out", builtins().named(u"PrintStream"), {});
    system.addConstant("err", builtins().named(u"PrintStream"), {});
    Shelf stream(library, u"PrintStream");
    for (const char *signature :
         {"void println()", "void println(Object)", "void println(char[])", "void print(Object)", "void print(char[])"})
        stream.add(signature, print, Prints | CallsToString);
    for (const char *signature : {"void printf(String,Object...)", "void format(String,Object...)"}) {
        stream.add(
            signature, [](const Call &c) { return printText(c, format(c.runtime, c.text(1), c[2].object()), false); },
            Prints | CallsToString | TakesFormat);
    }
    stream.add("void flush()", [](const Call &) { return Value(); });
}

Value newException(const Call &call)
{
    const Value given = call.method.parameters.empty() ? Value() : call[0];
    Object *exception = call.runtime.allocate(call.method.owner);
    exception->parts = {given.whole == 0 ? given : toString(call.runtime, *given.object())};
    return exception;
}

void addExceptions(Library &library)
{
    for (const Type &type : builtins().all()) {
        if (type.kind != Kind::Throwable)
            continue;
        for (const char *signature : {"new()", "new(String)", "new(Throwable)", "new(String,Throwable)"})
            Shelf(library, &type).add(signature, newException);
    }
    Shelf throwable(library, u"Throwable");
    throwable.add("String getMessage()", [](const Call &c) { return c.object(0).parts.front(); });
    throwable.add(
        "void printStackTrace()", [](const Call &c) { return printText(c, exceptionText(c.object(0)), true); }, Prints);
}

void setText(Runtime &runtime, Object &text, const Object &source)
{
    runtime.spendBytes(std::ssize(source.bytes) + std::ssize(source.units));
    text.bytes = source.bytes;
    if (source.type->kind == Kind::String)
        appendUtf8(text.bytes, source.units);
}

Value newWritable(const Call &call)
{
    Object *made = call.runtime.allocate(call.method.owner);
    if (!call.method.parameters.empty() && made->type->kind == Kind::Text)
        setText(call.runtime, *made, call.object(0));
    else if (!call.method.parameters.empty())
        made->scalar = call[0];
    return made;
}

Value setWritable(const Call &call)
{
    if (call.method.owner->kind == Kind::Text)
        setText(call.runtime, call.object(0), call.object(1));
    else
        call.object(0).scalar = call[1];
    return {};
}

Value hashPartition(const Call &call)
{
    const std::int32_t hash = hashCode(call.runtime, call.object(1)) & 0x7FFFFFFF;
    if (call.integer(3) == 0)
        call.runtime.raise(u"ArithmeticException", u"/ by zero"_s);
    return hash % call.integer(3);
}

void addHadoop(Library &library)
{
    Shelf text(library, u"Text");
    for (const char *signature : {"new()", "new(String)", "new(Text)"})
        text.add(signature, newWritable);
    text.add("void set(String)", setWritable, Mutates);
    text.add("void set(Text)", setWritable, Mutates);
    text.add("int getLength()", [](const Call &c) -> Value { return c.object(0).bytes.size(); });
    for (const Type &type : builtins().all()) {
        if (type.kind != Kind::NumberWritable)
            continue;
        Shelf number(library, &type);
        number.add("new()", newWritable);
        number.add("new(Held)", newWritable);
        number.add("void set(Held)", setWritable, Mutates);
        number.add("Held get()", Op::Unbox);
    }
    Shelf(library, u"NullWritable").add("static This get()", [](const Call &c) -> Value {
        return c.runtime.soleObject(c.method.owner);
    });
    Shelf(library, u"WritableComparator")
        .add(
            "int compare(WritableComparable,WritableComparable)",
            [](const Call &c) -> Value { return compareTo(c.runtime, c.object(1), c[2]); }, CallsCompareTo);
    Shelf(library, u"HashPartitioner").add("int getPartition(Object,Object,int)", hashPartition, CallsHashCode);
}

} // namespace

void addObjects(Library &library)
{
    addRoots(library);
    addCollections(library);
    addConsole(library);
    addExceptions(library);
    addHadoop(library);
}

} // namespace shufflescope::snippets
