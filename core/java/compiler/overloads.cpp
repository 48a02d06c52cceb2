#include "core/java/compiler/overloads.h"

#include "core/java/model/generics.h"
#include "core/java/model/members.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

enum class Phase { Exact, Boxing, Spreading };

class Resolver {
public:
    Resolver(ClassTable &classes, const Type *receiver, const std::vector<ArgumentShape> &arguments, Phase phase)
        : m_classes(classes), m_receiver(receiver), m_arguments(arguments), m_phase(phase)
    {
    }

    [[nodiscard]] bool applies(Method *method) const
    {
        if (m_phase == Phase::Spreading ? !method->isVarargs() || m_arguments.size() + 1 < method->parameterCount()
                                        : m_arguments.size() != method->parameterCount())
            return false;
        m_classes.withSignature(method);
        for (size_t i = 0; i < m_arguments.size(); ++i) {
            if (!accepts(*method, parameter(*method, i), m_arguments[i]))
                return false;
        }
        return true;
    }

    [[nodiscard]] bool isAsSpecific(const Method &a, const Method &b) const
    {
        const size_t count = m_phase == Phase::Spreading
                                 ? std::max({m_arguments.size(), a.parameters.size(), b.parameters.size()})
                                 : m_arguments.size();
        for (size_t i = 0; i < count; ++i) {
            const Type *own = parameter(a, i);
            const Type *other = parameter(b, i);
            const bool isFunction = i < m_arguments.size() && !m_arguments[i].type;
            if (!converts(m_classes, own, other, false) && !(isFunction && suitsBetter(m_arguments[i], own, other)))
                return false;
        }
        return true;
    }

private:
    [[nodiscard]] const Type *parameter(const Method &method, size_t index) const
    {
        const bool isSpread = m_phase == Phase::Spreading && index + 1 >= method.parameters.size();
        return memberType(m_classes, m_receiver, method,
                          isSpread ? method.parameters.back()->element : method.parameters[index], Use::Passed);
    }

    [[nodiscard]] bool accepts(const Method &method, const Type *type, const ArgumentShape &argument) const
    {
        // A variable that is still to be inferred takes whatever its bound does.
        const auto isInferred = [&](const Type *variable) {
            return std::ranges::count(method.typeParameters, variable) > 0 ||
                   (method.isConstructor() && std::ranges::count(method.owner->typeParameters(), variable) > 0);
        };
        if (!argument.type) {
            const Method *implemented = functionalMethod(m_classes, erasure(m_classes, type));
            return implemented ? argument.implements(*implemented) : isInferred(type);
        }
        return converts(m_classes, argument.type, type, m_phase != Phase::Exact);
    }

    /// How well a function whose result is of the type `given` suits an interface. Less is better, and 0 is unknown.
    [[nodiscard]] int misfit(const Type *interface, const Type *given) const
    {
        const Method *method = functionalMethod(m_classes, erasure(m_classes, interface));
        if (!method)
            return 0;
        const Type *needed = method->result;
        const int dropped = 20;
        if (needed->is(Type::Kind::Void))
            return dropped;
        if (!given)
            return 1;
        if (!converts(m_classes, given, needed, true))
            return dropped + 1;
        const int boxing = given->isPrimitive() == needed->isPrimitive() ? 0 : 10;
        return boxing + (needed->isPrimitive() ? static_cast<int>(needed->kind) : 1);
    }

    [[nodiscard]] bool suitsBetter(const ArgumentShape &function, const Type *own, const Type *other) const
    {
        const Type *given = function.result();
        return misfit(own, given) > 0 && misfit(own, given) < misfit(other, given);
    }

    ClassTable &m_classes;
    const Type *m_receiver;
    const std::vector<ArgumentShape> &m_arguments;
    Phase m_phase;
};

} // namespace

std::vector<Overload> bestOverloads(ClassTable &classes, const Type *receiver, const std::vector<Method *> &candidates,
                                    const std::vector<ArgumentShape> &arguments)
{
    for (const Phase phase : {Phase::Exact, Phase::Boxing, Phase::Spreading}) {
        const Resolver resolver(classes, receiver, arguments, phase);
        std::vector<Overload> applicable;
        for (Method *method : candidates) {
            if (resolver.applies(method))
                applicable.push_back({method, phase == Phase::Spreading});
        }
        for (const Overload &overload : applicable) {
            const auto yields = [&](const Overload &other) {
                return resolver.isAsSpecific(*overload.method, *other.method);
            };
            if (std::ranges::all_of(applicable, yields))
                return {overload};
        }
        if (!applicable.empty())
            return applicable;
    }
    return {};
}

} // namespace shufflescope::java
