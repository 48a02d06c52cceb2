#include "core/java/runtime/dispatch.h"

#include "core/base/literals.h"
#include "core/java/compiler/conversions.h"
#include "core/java/compiler/emitter.h"
#include "core/java/model/generics.h"
#include "core/java/model/members.h"

namespace shufflescope::java {
namespace {

/// Whoever calls compareTo(Object) promises no more than an Object, so compareTo(Key) is reached through a bridge that
/// casts. This is where a mapper with the wrong type arguments gets its ClassCastException.
const Function *bridge(ClassTable &classes, Method *called, Method *target)
{
    const Position at = target->declaration ? target->declaration->at : Position();
    const auto erased = [&](const Type *type) { return erasure(classes, type)->rawType; };
    if (erased(called->result) != erased(target->result) &&
        !(called->result->isReference() && target->result->isReference()))
        fail(at, Message("Java", "%1 must return %2, as the method that it overrides does.")
                     .arg(describe(classes, target))
                     .arg(describe(called->result)));

    Body body{{classes.keep(Local{{}, target->owner->rawType})}};
    std::vector<Node> arguments = {localNode(body.parameters[0], at)};
    for (size_t i = 0; i < target->parameters.size(); ++i) {
        Local *passed = body.parameters.emplace_back(classes.keep(Local{{}, erased(called->parameters[i])}));
        arguments.push_back(converted(classes, localNode(passed, at), erased(target->parameters[i])));
    }
    Node call = callNode(classes, target, Op::CallDirect, std::move(arguments), at);
    if (called->result->isReference())
        call = converted(classes, std::move(call), erased(called->result));
    const auto casts = [](const Node &node) { return node.kind == Node::Kind::Cast; };
    if (!casts(call) && std::ranges::none_of(call.operands, casts))
        return nullptr;
    body.block = {.kind = Node::Kind::Return, .at = at, .operands = vectorOf(std::move(call))};
    return emitFunction(classes, target, body);
}

} // namespace

const Function &findVirtual(Machine::State &state, Class *type, Method *method)
{
    ClassTable &classes = state.classes;
    Method *target = findImplementation(classes, type, classes.withSignature(method));
    if (!target)
        state.machine.raise(u"java.lang.AbstractMethodError"_s, type->name + u'.' + describe(classes, method));
    const Function *code = bridge(classes, method, target);
    code = code ? code : &state.program.codeOf(*target);
    const auto index = static_cast<size_t>(classes.selectorOf(method));
    type->vtable.resize(std::max(type->vtable.size(), index + 1));
    return *(type->vtable[index] = code);
}

} // namespace shufflescope::java
