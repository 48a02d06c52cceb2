#include "core/java/compiler/reachability.h"

#include "core/java/model/generics.h"
#include "core/java/model/members.h"
#include "core/java/runtime/bytecode.h"

#include <QSet>

#include <algorithm>
#include <utility>

namespace shufflescope::java {
namespace {

int opennessOf(const Method *method)
{
    return method->has(Modifiers::Public)      ? 3
           : method->has(Modifiers::Protected) ? 2
           : method->has(Modifiers::Private)   ? 0
                                               : 1;
}

/// Refuses what would let a call go to another method than it does on a JVM.
void checkOverriding(ClassTable &classes, Method *method)
{
    requireOwnSignature(classes, method);
    bool overridesSome = false;
    Class *owner = method->owner;
    for (const Class *ancestor : std::span(classes.ancestorsOf(owner)).subspan(1)) {
        for (Method *inherited : ancestor->methodsByName.values(method->name)) {
            if ((ancestor->isInterface && inherited->isStatic()) || !overrides(classes, method, inherited, owner))
                continue;
            overridesSome = true;
            const Position at = method->declaration->at;
            if (inherited->has(Modifiers::Final) || inherited->isStatic() != method->isStatic() ||
                opennessOf(method) < opennessOf(inherited)) {
                fail(at, Message("Java", "%1 cannot override that of %2. It must be as public as that one and as "
                                         "static, and that one may not be final.")
                             .arg(describe(classes, method))
                             .arg(ancestor->simpleName));
            }
            const Type *needed = memberType(classes, owner->thisType, *inherited, inherited->result, Use::Read);
            if (needed->isReference() ? !converts(classes, method->result, needed, false) : method->result != needed)
                fail(at, Message("Java", "%1 must return %2, as the method that it overrides does.")
                             .arg(describe(classes, method))
                             .arg(describe(needed)));
        }
    }
    if (const Modifiers::Annotation *claim = method->declaration->modifiers.annotation(u"Override");
        claim && !overridesSome)
        fail(claim->at, Message("Java", "%1 has @Override, but overrides nothing. Check its name and its parameters.")
                            .arg(describe(classes, method)));
}

void requireImplementations(ClassTable &classes, Class *type)
{
    for (const Class *ancestor : classes.ancestorsOf(type)) {
        for (Method *method : ancestor->methods) {
            if (method->isAbstract() && !findImplementation(classes, type, method))
                fail(type->declaration->at, Message("Java", "%1 must implement %2 of %3.")
                                                .arg(describe(type->rawType))
                                                .arg(describe(classes, method))
                                                .arg(ancestor->simpleName));
        }
    }
}

/// Virtual calls are followed by name alone. That may compile a little too much, but never too little.
class Reach {
public:
    explicit Reach(Program &program) : m_program(program), m_classes(program.classes()) {}

    void from(std::span<Method *const> starts, std::span<Class *const> madeByHadoop)
    {
        for (Class *type : madeByHadoop)
            follow({.op = Op::ClassObject, .k = type});
        for (Method *start : starts)
            reach(start);
        while (!m_waiting.empty()) {
            Method *method = m_waiting.front();
            m_waiting.pop_front();
            if (method->declaration && !method->isConstructor())
                checkOverriding(m_classes, method);
            for (const Instruction &instruction : m_program.codeOf(*method).code)
                follow(instruction);
        }
    }

private:
    void follow(const Instruction &instruction)
    {
        switch (instruction.op) {
        case Op::CallVirtual:
            if (const QString &name = instruction.k.as<Method>()->name; !std::exchange(m_isCalled[name], true))
                std::ranges::for_each(m_virtualMethods.values(name), [this](Method *method) { reach(method); });
            return;
        case Op::Call:
        case Op::CallDirect:
            return reach(instruction.k.as<Method>());
        case Op::Initialise:
            return use(instruction.k.as<Class>());
        case Op::Allocate:
            return instantiate(instruction.k.as<Class>());
        case Op::ClassObject:
            // Hadoop makes an object of a class that it is given.
            for (Method *constructor :
                 instruction.k.as<Class>()->methodsByName.values(MethodDeclaration::constructorName.toString())) {
                if (constructor->parameterCount() == 0)
                    reach(constructor);
            }
            return instantiate(instruction.k.as<Class>());
        default:
            return;
        }
    }

    void reach(Method *method)
    {
        if (!method || method->owner->isLibrary || method->isAbstract() || m_reached.contains(method))
            return;
        m_reached.insert(method);
        m_waiting.push_back(method);
        use(method->owner);
    }

    void use(Class *type)
    {
        for (const Class *ancestor : m_classes.ancestorsOf(type))
            reach(ancestor->methodsByName.value(Method::staticInitialiserName.toString()));
    }

    void instantiate(Class *type)
    {
        if (type->isLibrary || std::exchange(m_isInstantiated[type], true))
            return;
        use(type);
        const std::vector<Class *> &ancestors = m_classes.ancestorsOf(type);
        for (const Class *ancestor : ancestors) {
            for (Method *method : ancestor->methods) {
                if (ancestor->isLibrary || method->isStatic() || method->name.startsWith(u'<'))
                    continue;
                const auto libraryMayCall = [&](const Class *other) {
                    return other->isLibrary && other->methodsByName.contains(method->name);
                };
                const bool claimsToOverride =
                    method->declaration && method->declaration->modifiers.annotation(u"Override");
                // A private method is only ever called directly, whatever shares its name.
                if (method->has(Modifiers::Private) && !claimsToOverride)
                    continue;
                m_virtualMethods.insert(method->name, method);
                if (m_isCalled.value(method->name) || claimsToOverride ||
                    std::ranges::any_of(ancestors, libraryMayCall))
                    reach(method);
            }
        }
        if (type->declaration && !type->has(Modifiers::Abstract) && !type->isEnum)
            requireImplementations(m_classes, type);
    }

    Program &m_program;
    ClassTable &m_classes;
    std::deque<Method *> m_waiting;
    QSet<Method *> m_reached;
    QHash<Class *, bool> m_isInstantiated;
    QHash<QString, bool> m_isCalled;
    /// Of the classes that may have objects.
    QMultiHash<QString, Method *> m_virtualMethods;
};

} // namespace

void compileReachable(Program &program, std::span<Method *const> starts, std::span<Class *const> madeByHadoop)
{
    Reach(program).from(starts, madeByHadoop);
}

} // namespace shufflescope::java
