#include "core/comparators/symbolic_run.h"

#include "core/base/literals.h"
#include "core/comparators/library_models.h"
#include "core/java/model/members.h"
#include "core/java/runtime/dispatch.h"

#include <algorithm>

namespace shufflescope::symbolic {

using java::Instruction;
using java::Op;

int SymbolicRun::signOfComparison(java::Object *comparator)
{
    java::Method *compare = m_machine.program.libraryMethod(u"org.apache.hadoop.io.RawComparator"_s, u"compare"_s);
    const std::array<Symbol, 7> arguments = {
        m_heap.shared(comparator), KeyArray{0}, KeyStart{0}, KeyLength{0}, KeyArray{1}, KeyStart{1}, KeyLength{1}};
    return signOf(call(Op::CallVirtual, compare, arguments));
}

Reference SymbolicRun::readFieldsOf(java::Object *key)
{
    const Reference stream = m_heap.allocate(m_machine.classes.library(u"org.apache.hadoop.io.DataInputBuffer"_s));
    m_heap.put(stream, SymbolicHeap::content, FieldOfKey{0, 0});
    const std::array<Symbol, 2> arguments = {m_heap.key(key), stream};
    call(Op::CallVirtual, m_machine.program.libraryMethod(u"org.apache.hadoop.io.Writable"_s, u"readFields"_s),
         arguments);
    return as<Reference>(arguments[0]);
}

Symbol SymbolicRun::call(Op op, java::Method *method, std::span<const Symbol> arguments)
{
    java::Class *receiver = op == Op::Call ? nullptr : classOf(arguments.front());
    require(op == Op::Call || receiver);
    java::Method *target = method;
    if (op == Op::CallVirtual)
        target = java::findImplementation(m_machine.classes, receiver, m_machine.classes.withSignature(method));
    require(target != nullptr);
    if (const std::optional<Symbol> result = modelledCall(*target, arguments, m_heap, m_keys))
        return *result;
    // The vtable has the casts of a bridge method, which may fail.
    return run(op == Op::CallVirtual ? java::virtualCode(m_machine, receiver, method)
                                     : m_machine.program.codeOf(*target),
               arguments);
}

Symbol SymbolicRun::run(const java::Function &function, std::span<const Symbol> arguments)
{
    require(!function.native);
    std::vector<Symbol> r(function.frameSize);
    std::ranges::copy(arguments, r.begin());
    for (size_t next = 0;;) {
        const Instruction &i = function.code[next++];
        require(--m_stepsLeft > 0);
        if (i.op == Op::Return)
            return r[i.b];
        if (i.op >= Op::Jump && i.op <= Op::Loop)
            next = jumps(i, r) ? i.a : next;
        else if (i.op >= Op::Call && i.op <= Op::CallVirtual)
            r[i.a] = call(i.op, i.k.as<java::Method>(), std::span(r).subspan(i.b, i.c));
        else if (i.op == Op::PutField)
            putField(as<Reference>(r[i.b]), i.k.integer(), r[i.a]);
        else if (i.op == Op::Initialise)
            require(i.k.as<java::Class>()->isLibrary || m_machine.isInitialised(i.k.as<java::Class>()));
        else
            r[i.a] = resultOf(i, function, r);
    }
}

void SymbolicRun::putField(Reference object, int slot, const Symbol &value)
{
    // What only some calls store, a later call could find.
    require(m_heap.isNew(object) || !m_keys.haveDecided());
    m_heap.put(object, slot, value);
}

Symbol SymbolicRun::resultOf(const Instruction &i, const java::Function &function, std::span<const Symbol> r)
{
    const auto isInstance = [&] {
        java::Class *type = classOf(r[i.b]);
        return type && m_machine.classes.isSubclass(type, i.k.as<java::Class>());
    };
    switch (i.op) {
    case Op::Move:
        return r[i.b];
    case Op::Constant:
    case Op::ClassObject:
        return Known{i.k};
    case Op::String:
        return Unknown{};
    case Op::AddIntConstant:
        return m_keys.compute(Op::AddInt, r[i.b], Known{i.k});
    case Op::Equal:
    case Op::NotEqual:
        return Known{areEqual(r[i.b], r[i.c]) == (i.op == Op::Equal)};
    case Op::GetStatic:
        return m_heap.getStatic(function, i.k.integer());
    case Op::GetField:
        return m_heap.get(as<Reference>(r[i.b]), i.k.integer());
    case Op::Cast:
        require(isInstance() || !classOf(r[i.b]));
        return r[i.b];
    case Op::InstanceOf:
        return Known{isInstance()};
    case Op::Allocate:
        return m_heap.allocate(i.k.as<java::Class>());
    default:
        require(i.op <= Op::FractionToFloat);
        return m_keys.compute(i.op, r[i.b], r[i.c]);
    }
}

bool SymbolicRun::jumps(const Instruction &i, std::span<const Symbol> r)
{
    switch (i.op) {
    case Op::JumpIfZero:
    case Op::JumpIfNotZero:
        return areEqual(r[i.b], Known{}) == (i.op == Op::JumpIfZero);
    case Op::JumpIfEqual:
    case Op::JumpIfNotEqual:
        return areEqual(r[i.b], r[i.c]) == (i.op == Op::JumpIfEqual);
    case Op::JumpIfLess:
        return m_keys.orderOfWholes(r[i.b], r[i.c]) < 0;
    case Op::JumpIfLessOrEqual:
        return m_keys.orderOfWholes(r[i.b], r[i.c]) <= 0;
    default:
        return true;
    }
}

/// As `==` sees two whole numbers or two references.
bool SymbolicRun::areEqual(const Symbol &a, const Symbol &b)
{
    const auto isObject = [this](const Symbol &one) {
        const auto *field = std::get_if<FieldOfKey>(&one);
        return std::holds_alternative<Reference>(one) || (field && isText(m_keys.typeOf(*field)));
    };
    if (!isObject(a) && !isObject(b))
        return m_keys.orderOfWholes(a, b) == 0;
    if (isObject(a) && isObject(b))
        return m_heap.areSame(as<Reference>(a), as<Reference>(b));
    require(as<Known>(isObject(a) ? b : a).value.whole == 0);
    return false;
}

java::Class *SymbolicRun::classOf(const Symbol &object)
{
    if (const auto *reference = std::get_if<Reference>(&object))
        return m_heap.classOf(*reference);
    // Of a key's fields, only a text can be used as an object.
    if (std::holds_alternative<FieldOfKey>(object))
        return m_machine.classes.string();
    require(as<Known>(object).value.whole == 0);
    return nullptr;
}

} // namespace shufflescope::symbolic
