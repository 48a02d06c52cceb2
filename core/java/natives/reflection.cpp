// The natives of shufflescope.runtime.Mirror. A Class, Field or Method object holds the address of its symbol in a
// private long, and reflection never shows the library's fields, so a program cannot forge one.

#include "core/base/literals.h"
#include "core/java/model/generics.h"
#include "core/java/model/members.h"
#include "core/java/runtime/arithmetic.h"
#include "core/java/runtime/arrays.h"
#include "core/java/runtime/dispatch.h"

namespace shufflescope::java {
namespace {

Class *classIn(Machine &machine, Value mirror)
{
    if (!mirror.object())
        machine.raise(u"java.lang.NullPointerException"_s);
    return mirror.object()->fields()[0].as<Class>();
}

Value mirrorOf(Machine &machine, Class *type)
{
    return type ? machine.state().classObject(type) : nullptr;
}

Value mirrorsOf(Machine &machine, const std::vector<const Type *> &types)
{
    Object *array = machine.newArray(u"[Ljava.lang.Class;"_s, std::ssize(types));
    for (size_t i = 0; i < types.size(); ++i)
        array->elements<Object *>()[i] = machine.state().classObject(erasure(machine.state().classes, types[i]));
    return array;
}

template <typename Symbol> Value addressesOf(Machine &machine, std::vector<Symbol *> members, const auto &isShown)
{
    std::erase_if(members, std::not_fn(isShown));
    Object *array = machine.newArray(u"[J"_s, std::ssize(members));
    std::ranges::transform(members, array->elements<std::int64_t>().data(),
                           [](const Member *member) { return Value(member).whole; });
    return array;
}

Field *fieldIn(Value address)
{
    return static_cast<Field *>(address.as<Member>());
}

Method *methodIn(Machine &machine, Value address)
{
    return machine.state().classes.withSignature(static_cast<Method *>(address.as<Member>()));
}

Value asObject(Machine &machine, Value value, const Type *type)
{
    ClassTable &classes = machine.state().classes;
    if (!type->isPrimitive())
        return type->isReference() ? value : Value();
    for (Method *valueOf : boxed(classes, type)->declaration->methodsByName.values(u"valueOf"_s)) {
        if (classes.withSignature(valueOf)->parameters.front() == type)
            return machine.call(valueOf, {value});
    }
    return {};
}

/// Unboxes and widens, or raises IllegalArgumentException.
Value fromObject(Machine &machine, Object *object, const Type *type)
{
    ClassTable &classes = machine.state().classes;
    if (object ? !converts(classes, object->type->rawType, type, true) : type->isPrimitive())
        machine.raise(u"java.lang.IllegalArgumentException"_s, u"argument type mismatch"_s);
    if (!type->isPrimitive())
        return object;
    const bool becomesFraction = type->kind >= Type::Kind::Float && unboxed(classes, object->type->rawType)->isWhole();
    const Value held = object->fields()[0];
    return becomesFraction ? compute(type->is(Type::Kind::Float) ? Op::WholeToFloat : Op::WholeToDouble, held, {})
                           : held;
}

Object *receiverOf(Machine &machine, const Member &member, Value object)
{
    if (!object.object())
        machine.raise(u"java.lang.NullPointerException"_s);
    if (!machine.state().classes.isSubclass(object.object()->type, member.owner))
        machine.raise(u"java.lang.IllegalArgumentException"_s, u"object is not an instance of declaring class"_s);
    return object.object();
}

Value &slotOf(Machine &machine, const Field &field, Value object)
{
    machine.state().initialise(field.owner);
    return field.isStatic() ? machine.state().statics[field.slot]
                            : receiverOf(machine, field, object)->fields()[field.slot];
}

/// An inner class's constructor takes its outer instance first, as it does on a JVM.
std::vector<const Type *> parametersOf(const Method &method)
{
    std::vector<const Type *> types = method.parameters;
    if (method.isConstructor() && method.owner->outerField)
        types.insert(types.begin(), method.owner->enclosing->rawType);
    return types;
}

/// Takes a method, its receiver and its arguments. What the method throws is raised as InvocationTargetException.
Value invoke(Machine &machine, const Value *arguments)
{
    Machine::State &state = machine.state();
    Method *method = methodIn(machine, arguments[0]);
    state.initialise(method->owner);
    const std::vector<const Type *> types = parametersOf(*method);
    Object *given = arguments[2].object();
    if ((given ? given->length : 0) != std::ssize(types))
        machine.raise(u"java.lang.IllegalArgumentException"_s, u"wrong number of arguments"_s);
    std::vector<Value> values;
    for (size_t i = 0; i < types.size(); ++i)
        values.push_back(fromObject(machine, given->elements<Object *>()[i], types[i]));
    Object *receiver = method->isStatic()        ? nullptr
                       : method->isConstructor() ? state.newObject(method->owner)
                                                 : receiverOf(machine, *method, arguments[1]);
    if (types.size() > method->parameters.size())
        receiver->fields()[method->owner->outerField->slot] = std::exchange(values.front(), receiver);
    else if (receiver)
        values.insert(values.begin(), receiver);
    try {
        const bool isVirtual = receiver && !method->isConstructor();
        const Value result =
            state.call(isVirtual ? virtualCode(state, receiver->type, method) : state.program.codeOf(*method), values);
        return method->isConstructor() ? receiver : asObject(machine, result, method->result);
    } catch (const Thrown &thrown) {
        state.raise(u"java.lang.reflect.InvocationTargetException"_s, state.classes.library(u"java.lang.Throwable"_s),
                    thrown.exception);
    }
}

Value flagsOf(Machine &machine, const Value *arguments)
{
    constexpr int interface = 0x200;
    constexpr int enumeration = 0x4000;
    const Class *type = classIn(machine, arguments[0]);
    return type->flags | (type->isInterface ? interface : 0) | (type->isEnum ? enumeration : 0);
}

Value methodsOf(Machine &machine, const Value *arguments)
{
    const Class *type = classIn(machine, arguments[0]);
    return addressesOf(machine, type->methods, [&](const Method *method) {
        const bool isOpen = !type->isLibrary || (method->has(Modifiers::Public) && type->has(Modifiers::Public) &&
                                                 !type->name.startsWith(u"shufflescope."));
        if (!method->isConstructor())
            return isOpen && !method->name.startsWith(u'<');
        return !type->isEnum && type->captures.empty() && (isOpen || method->parameterCount() == 0);
    });
}

Value fieldsOf(Machine &machine, const Value *arguments)
{
    const Class *type = classIn(machine, arguments[0]);
    return addressesOf(machine, type->fields,
                       [&](const Field *field) { return field->declaration && !type->isLibrary; });
}

Value supertypesOf(Machine &machine, const Value *arguments)
{
    return mirrorsOf(machine, machine.state().classes.supertypesOf(classIn(machine, arguments[0])));
}

Value classNamed(Machine &machine, const Value *arguments)
{
    return mirrorOf(machine, machine.program().findClass(arguments[0].object()->text().toString()));
}

Value setField(Machine &machine, const Value *arguments)
{
    Field *field = fieldIn(arguments[0]);
    const Value value = fromObject(machine, arguments[2].object(), machine.state().classes.typeOf(field));
    slotOf(machine, *field, arguments[1]) = value;
    return {};
}

Value getField(Machine &machine, const Value *arguments)
{
    Field *field = fieldIn(arguments[0]);
    return asObject(machine, slotOf(machine, *field, arguments[1]), machine.state().classes.typeOf(field));
}

Object *arrayIn(Machine &machine, Value array)
{
    if (!array.object())
        machine.raise(u"java.lang.NullPointerException"_s);
    if (!array.object()->type->element)
        machine.raise(u"java.lang.IllegalArgumentException"_s, u"Argument is not an array"_s);
    return array.object();
}

Value getElement(Machine &machine, const Value *arguments)
{
    Object *array = arrayIn(machine, arguments[0]);
    const Type *element = array->type->element->rawType;
    return asObject(machine, elementOf(machine.state(), array, element->kind, arguments[1].integer()), element);
}

Value putElement(Machine &machine, const Value *arguments)
{
    Object *array = arrayIn(machine, arguments[0]);
    const Type *element = array->type->element->rawType;
    setElement(machine.state(), array, element->kind, arguments[1].integer(),
               fromObject(machine, arguments[2].object(), element));
    return {};
}

Value newArray(Machine &machine, const Value *arguments)
{
    constexpr qsizetype mostDimensions = 255;
    Class *element = classIn(machine, arguments[0]);
    if (element->rawType->is(Type::Kind::Void) || element->name.count(u'[') >= mostDimensions)
        machine.raise(u"java.lang.IllegalArgumentException"_s);
    return machine.state().newArray(machine.state().classes.arrayOf(element), arguments[1].whole);
}

} // namespace

Natives reflectionNatives()
{
    using Arguments = const Value *;
    return {
        {"shufflescope.runtime.Mirror.classNamed", classNamed},
        {"shufflescope.runtime.Mirror.initialise",
         [](Machine &m, Arguments a) -> Value {
             m.state().initialise(classIn(m, a[0]));
             return {};
         }},
        {"shufflescope.runtime.Mirror.nameOf",
         [](Machine &m, Arguments a) -> Value { return m.state().intern(classIn(m, a[0])->name); }},
        {"shufflescope.runtime.Mirror.simpleNameOf",
         [](Machine &m, Arguments a) -> Value { return m.newString(classIn(m, a[0])->simpleName); }},
        {"shufflescope.runtime.Mirror.flagsOf", flagsOf},
        {"shufflescope.runtime.Mirror.isLocal",
         [](Machine &m, Arguments a) -> Value { return classIn(m, a[0])->isLocal; }},
        {"shufflescope.runtime.Mirror.isLibrary",
         [](Machine &m, Arguments a) -> Value { return classIn(m, a[0])->isLibrary; }},
        {"shufflescope.runtime.Mirror.isPrimitive",
         [](Machine &m, Arguments a) -> Value { return !classIn(m, a[0])->rawType->isReference(); }},
        {"shufflescope.runtime.Mirror.isSubclass",
         [](Machine &m, Arguments a) -> Value {
             return m.state().classes.isSubclass(classIn(m, a[0]), classIn(m, a[1]));
         }},
        {"shufflescope.runtime.Mirror.supertypesOf", supertypesOf},
        {"shufflescope.runtime.Mirror.enclosingClassOf",
         [](Machine &m, Arguments a) { return mirrorOf(m, classIn(m, a[0])->enclosing); }},
        {"shufflescope.runtime.Mirror.elementClassOf",
         [](Machine &m, Arguments a) { return mirrorOf(m, classIn(m, a[0])->element); }},
        {"shufflescope.runtime.Mirror.fieldsOf", fieldsOf},
        {"shufflescope.runtime.Mirror.methodsOf", methodsOf},
        {"shufflescope.runtime.Mirror.memberName",
         [](Machine &m, Arguments a) -> Value { return m.state().intern(a[0].as<Member>()->name); }},
        {"shufflescope.runtime.Mirror.memberFlags",
         [](Machine &, Arguments a) -> Value { return a[0].as<Member>()->flags; }},
        {"shufflescope.runtime.Mirror.fieldType",
         [](Machine &m, Arguments a) {
             return mirrorOf(m, erasure(m.state().classes, m.state().classes.typeOf(fieldIn(a[0]))));
         }},
        {"shufflescope.runtime.Mirror.resultType",
         [](Machine &m, Arguments a) { return mirrorOf(m, erasure(m.state().classes, methodIn(m, a[0])->result)); }},
        {"shufflescope.runtime.Mirror.parameterTypes",
         [](Machine &m, Arguments a) { return mirrorsOf(m, parametersOf(*methodIn(m, a[0]))); }},
        {"shufflescope.runtime.Mirror.getField", getField},
        {"shufflescope.runtime.Mirror.setField", setField},
        {"shufflescope.runtime.Mirror.invoke", invoke},
        {"java.lang.reflect.Array.getLength",
         [](Machine &m, Arguments a) -> Value { return arrayIn(m, a[0])->length; }},
        {"java.lang.reflect.Array.get", getElement},
        {"java.lang.reflect.Array.set", putElement},
        {"java.lang.reflect.Array.newInstance", newArray},
    };
}

} // namespace shufflescope::java
