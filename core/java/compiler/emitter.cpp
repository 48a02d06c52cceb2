#include "core/java/compiler/emitter.h"

#include "core/java/compiler/flow.h"
#include "core/java/model/generics.h"

#include <QHash>
#include <QScopedValueRollback>

#include <algorithm>

namespace shufflescope::java {
namespace {

using Kind = Node::Kind;

/// Stands for the register of a value that nobody needs.
constexpr int nowhere = -1;

bool assignsLocal(const Node &node)
{
    return (node.kind == Kind::Assign && node.operands[0].kind == Kind::Local &&
            !node.operands[0].local->name.isEmpty()) ||
           std::ranges::any_of(node.operands, assignsLocal);
}

/// 0, false or null.
bool isZero(const Node &node)
{
    return node.kind == Kind::Constant && node.constant.value.whole == 0;
}

/// Registers are used as a stack: each node frees those that it took. It writes its result only as its last act, so
/// the result may go straight into a variable that it also reads.
class Emitter {
public:
    Emitter(ClassTable &classes, Function &function) : m_classes(classes), m_function(function) {}

    void run(const Body &body)
    {
        for (const Local *parameter : body.parameters)
            m_registers[parameter] = reserve();
        into(body.block, nowhere);
        m_line = body.block.at.line;
        add({Op::Return});
        describeLocals(body.parameters, 0, true);
    }

private:
    /// The jumps that wait to learn where they go.
    using Jumps = std::vector<int>;

    struct Target {
        Jumps jumps;
        size_t finallyDepth = 0;
    };

    /// A `finally` block is a subroutine, which each way out of its `try` calls.
    struct Subroutine {
        int wayBack = 0;
        /// Holds the exception or the returned value meanwhile.
        int pending = 0;
        Jumps calls = {};
    };

    [[nodiscard]] int here() const { return static_cast<int>(m_function.code.size()); }

    int add(Instruction instruction)
    {
        m_function.code.push_back(instruction);
        m_function.lines.push_back(m_line);
        return here() - 1;
    }

    int reserve()
    {
        m_function.frameSize = std::max(m_function.frameSize, ++m_top);
        return m_top - 1;
    }

    void land(const Jumps &jumps)
    {
        for (const int jump : jumps)
            m_function.code[jump].a = here();
    }

    void describeLocals(const std::vector<Local *> &locals, int begin, bool areGiven)
    {
        for (const Local *local : locals) {
            if (!local->name.isEmpty())
                m_function.locals.push_back({local, m_registers[local], begin, here(), areGiven});
        }
    }

    /// A register that holds the value. It is the variable's own, unless one of `later` could change that.
    int value(const Node &node, std::span<const Node> later = {})
    {
        if (node.kind == Kind::Local && std::ranges::none_of(later, assignsLocal))
            return m_registers.value(node.local);
        const int result = reserve();
        into(node, result);
        return result;
    }

    /// The registers of a node's one or two operands.
    std::pair<int, int> operandsOf(const Node &node, const Node *later = nullptr)
    {
        const bool laterAssigns = later && assignsLocal(*later);
        const auto take = [&](size_t index) {
            return value(node.operands[index],
                         laterAssigns ? std::span(later, 1) : std::span(node.operands).subspan(index + 1));
        };
        const int first = node.operands.empty() ? 0 : take(0);
        return {first, node.operands.size() > 1 ? take(1) : first};
    }

    /// Code runs only after its own class has begun to be initialised, and that class's superclasses before it.
    void initialise(Class *type)
    {
        m_classes.layOut(type);
        const Class *own = m_function.method->owner;
        for (own = own->declaration ? own : own->enclosing; own && !own->isInterface; own = own->superclass) {
            // The machine makes Strings without initialising their class.
            if (own == type && type != m_classes.string())
                return;
        }
        for (const Class *ancestor : m_classes.ancestorsOf(type)) {
            if (std::ranges::any_of(ancestor->fields, &Field::isStatic) ||
                ancestor->methodsByName.contains(Method::staticInitialiserName.toString())) {
                add({.op = Op::Initialise, .k = type});
                return;
            }
        }
    }

    void into(const Node &node, int result)
    {
        const QScopedValueRollback top(m_top);
        const QScopedValueRollback line(m_line, node.at.line > 0 ? node.at.line : m_line);
        switch (node.kind) {
        case Kind::Conditional:
            return conditional(node, result);
        case Kind::Assign:
            return assign(node.operands[0], node.operands[1], result);
        case Kind::Block:
            return block(node, result);
        case Kind::Label:
            return land(m_targets[node.label].jumps);
        case Kind::Goto:
            callFinallyDownTo(m_targets[node.label].finallyDepth);
            return m_targets[node.label].jumps.push_back(add({Op::Jump}));
        case Kind::Loop: {
            const int start = here();
            into(node.operands[0], nowhere);
            add({Op::Loop, start});
            return;
        }
        case Kind::Return:
            return leave(node);
        case Kind::Throw:
            add({Op::Throw, 0, value(node.operands[0])});
            return;
        case Kind::Try:
            return tryCatch(node);
        case Kind::Finally:
            return tryFinally(node);
        default:
            compute(node, result == nowhere ? reserve() : result);
        }
    }

    void compute(const Node &node, int result)
    {
        switch (node.kind) {
        case Kind::Constant:
            add({Op::Constant, result, 0, 0, node.constant.value});
            return;
        case Kind::String:
            add({Op::String, result, 0, 0, m_classes.literalIndex(node.constant.text)});
            return;
        case Kind::Local:
            add({Op::Move, result, m_registers.value(node.local)});
            return;
        case Kind::Not:
        case Kind::And:
        case Kind::Or:
            return truthValue(node, result);
        case Kind::Call:
            return gather(node, {node.op, result, 0, 0, node.method});
        case Kind::NewArray:
            return gather(node, {Op::NewArray, result, 0, 0, node.target});
        case Kind::Concatenate:
            return gather(node, {Op::Concatenate, result});
        case Kind::Operation:
            if (const Node &last = node.operands.back(); node.op == Op::AddInt && last.kind == Kind::Constant) {
                add({Op::AddIntConstant, result, value(node.operands[0]), 0, last.constant.value});
                return;
            }
            break;
        default:
            break;
        }
        const auto [b, c] = operandsOf(node);
        const auto [op, k] = instructionFor(node);
        if (node.field)
            m_function.fields.push_back({node.field, false});
        add({op, result, b, c, k});
    }

    std::pair<Op, Value> instructionFor(const Node &node)
    {
        switch (node.kind) {
        case Kind::Field:
            // A lambda's class is laid out only once it has all its captures. It has no other fields.
            if (const std::vector<Field *> &fields = node.field->owner->fields; !node.field->owner->declaration)
                return {Op::GetField, std::ranges::find(fields, node.field) - fields.begin()};
            m_classes.layOut(node.field->owner);
            return {Op::GetField, node.field->slot};
        case Kind::Static:
            initialise(node.field->owner);
            return {Op::GetStatic, node.field->slot};
        case Kind::Element:
            return {Op::GetElement, static_cast<int>(std::min(node.operands[0].type->element->kind, Type::Kind::Null))};
        case Kind::Length:
            return {Op::Length, {}};
        case Kind::Allocate:
            initialise(node.target);
            return {Op::Allocate, node.target};
        case Kind::ClassObject:
            return {Op::ClassObject, node.target};
        case Kind::Cast:
            return {Op::Cast, node.target};
        case Kind::InstanceOf:
            return {Op::InstanceOf, node.target};
        default:
            return {node.op, comparedClass(node)};
        }
    }

    /// For an == or != of two references, of which neither is the literal null, the class that they are declared as.
    /// Otherwise null. The interpreter ignores it, but a watcher cannot tell references from numbers without it.
    Class *comparedClass(const Node &node)
    {
        const auto isObject = [](const Node &operand) {
            return operand.type->isReference() && operand.kind != Kind::Constant;
        };
        if ((node.op != Op::Equal && node.op != Op::NotEqual) || !std::ranges::all_of(node.operands, isObject))
            return nullptr;
        Class *left = erasure(m_classes, node.operands.front().type);
        return left == m_classes.object() ? erasure(m_classes, node.operands.back().type) : left;
    }

    /// For an instruction that takes its operands in a row.
    void gather(const Node &node, Instruction instruction)
    {
        instruction.b = m_top;
        instruction.c = static_cast<int>(node.operands.size());
        for (const Node &operand : node.operands)
            into(operand, reserve());
        if (instruction.op == Op::Call)
            initialise(node.method->owner);
        if (instruction.op == Op::CallVirtual)
            m_classes.selectorOf(node.method);
        add(instruction);
    }

    void assign(const Node &place, const Node &source, int result)
    {
        int stored = 0;
        if (place.kind == Kind::Local) {
            into(source, stored = m_registers.value(place.local));
        } else {
            const auto [b, c] = operandsOf(place, &source);
            stored = value(source);
            const auto [get, k] = instructionFor(place);
            if (place.field)
                m_function.fields.push_back({place.field, true});
            add({get == Op::GetField    ? Op::PutField
                 : get == Op::GetStatic ? Op::PutStatic
                                        : Op::PutElement,
                 stored, b, c, k});
        }
        if (result != nowhere)
            add({Op::Move, result, stored});
    }

    void block(const Node &node, int result)
    {
        const int begin = here();
        for (const Local *local : node.locals) {
            m_registers[local] = reserve();
            if (local->needsClearing)
                add({Op::Constant, m_registers[local]});
        }
        for (const Node &step : node.operands) {
            if (step.kind == Kind::Label)
                m_targets[step.label].finallyDepth = m_subroutines.size();
        }
        for (const Node &step : node.operands)
            into(step, &step == &node.operands.back() ? result : nowhere);
        describeLocals(node.locals, begin, false);
    }

    /// Adds to `jumps` those that are taken if the condition has the value `when`.
    void branch(const Node &node, bool when, Jumps &jumps)
    {
        const QScopedValueRollback top(m_top);
        if (node.kind == Kind::Not)
            return branch(node.operands[0], !when, jumps);
        if (node.kind == Kind::And || node.kind == Kind::Or) {
            const bool decisive = node.kind == Kind::Or;
            Jumps past;
            branch(node.operands[0], decisive, decisive == when ? jumps : past);
            branch(node.operands[1], when, jumps);
            return land(past);
        }
        if (node.kind == Kind::Operation && (node.op == Op::Equal || node.op == Op::NotEqual) &&
            isZero(node.operands[1]))
            return jumps.push_back(
                add({(node.op == Op::Equal) == when ? Op::JumpIfZero : Op::JumpIfNotZero, 0, value(node.operands[0])}));
        if (node.kind == Kind::Operation && node.op >= Op::Less && node.op <= Op::NotEqual) {
            const auto [b, c] = operandsOf(node);
            if (node.op == Op::Equal || node.op == Op::NotEqual) {
                const Class *compared = comparedClass(node);
                const QScopedValueRollback line(m_line, compared && node.at.line > 0 ? node.at.line : m_line);
                return jumps.push_back(
                    add({(node.op == Op::Equal) == when ? Op::JumpIfEqual : Op::JumpIfNotEqual, 0, b, c, compared}));
            }
            const bool isStrict = (node.op == Op::Less || node.op == Op::Greater) == when;
            const bool isAscending = (node.op == Op::Less || node.op == Op::LessOrEqual) == when;
            return jumps.push_back(
                add({isStrict ? Op::JumpIfLess : Op::JumpIfLessOrEqual, 0, isAscending ? b : c, isAscending ? c : b}));
        }
        if (node.kind != Kind::Constant)
            jumps.push_back(add({when ? Op::JumpIfNotZero : Op::JumpIfZero, 0, value(node)}));
        else if ((node.constant.value.whole != 0) == when)
            jumps.push_back(add({Op::Jump}));
    }

    void truthValue(const Node &node, int result)
    {
        Jumps ifFalse;
        branch(node, false, ifFalse);
        add({Op::Constant, result, 0, 0, true});
        const int past = add({Op::Jump});
        land(ifFalse);
        add({Op::Constant, result, 0, 0, false});
        land({past});
    }

    void conditional(const Node &node, int result)
    {
        const Node &otherwise = node.operands[2];
        const bool onlyLeaves =
            otherwise.kind == Kind::Goto && m_targets[otherwise.label].finallyDepth == m_subroutines.size();
        Jumps ifFalse;
        branch(node.operands[0], false, onlyLeaves ? m_targets[otherwise.label].jumps : ifFalse);
        into(node.operands[1], result);
        if (onlyLeaves || (otherwise.kind == Kind::Block && otherwise.operands.empty()))
            return land(ifFalse);
        const int past = add({Op::Jump});
        land(ifFalse);
        into(otherwise, result);
        land({past});
    }

    void callFinallyDownTo(size_t depth)
    {
        for (size_t i = m_subroutines.size(); i-- > depth;)
            m_subroutines[i].calls.push_back(add({Op::CallFinally, 0, m_subroutines[i].wayBack}));
    }

    void leave(const Node &node)
    {
        int result = node.operands.empty() ? 0 : value(node.operands[0]);
        if (!m_subroutines.empty()) {
            add({Op::Move, m_subroutines.front().pending, result});
            result = m_subroutines.front().pending;
            callFinallyDownTo(0);
        }
        add({Op::Return, 0, result});
    }

    void tryCatch(const Node &node)
    {
        const int begin = here();
        into(node.operands[0], nowhere);
        const int end = here();
        const int exception = reserve();
        Jumps past;
        for (const Node &clause : std::span(node.operands).subspan(1)) {
            past.push_back(add({Op::Jump}));
            const int start = here();
            for (const Node &caught : std::span(clause.operands).subspan(1))
                m_function.handlers.push_back({begin, end, start, exception, caught.target});
            m_registers[clause.local] = exception;
            into(clause.operands[0], nowhere);
            describeLocals({clause.local}, start, true);
        }
        land(past);
    }

    void tryFinally(const Node &node)
    {
        m_subroutines.push_back({reserve(), reserve()});
        const int begin = here();
        into(node.operands[0], nowhere);
        const int end = here();
        callFinallyDownTo(m_subroutines.size() - 1);
        const int past = add({Op::Jump});

        m_function.handlers.push_back({begin, end, here(), m_subroutines.back().pending});
        callFinallyDownTo(m_subroutines.size() - 1);
        add({Op::Throw, 0, m_subroutines.back().pending});

        const Subroutine subroutine = std::move(m_subroutines.back());
        m_subroutines.pop_back();
        land(subroutine.calls);
        into(node.operands[1], nowhere);
        add({Op::EndFinally, 0, subroutine.wayBack});
        land({past});
    }

    ClassTable &m_classes;
    Function &m_function;
    QHash<const Local *, int> m_registers;
    std::map<int, Target> m_targets;
    std::vector<Subroutine> m_subroutines;
    int m_top = 0;
    int m_line = 0;
};

} // namespace

const Function *emitFunction(ClassTable &classes, Method *method, const Body &body)
{
    checkFlow(body, method->result);
    Function *function = classes.newFunction();
    function->method = method;
    Emitter(classes, *function).run(body);
    if (const std::vector<Instruction> &code = function->code; !method->isStatic() && code[0].op == Op::GetField &&
                                                               code[0].b == 0 && code[1].op == Op::Return &&
                                                               code[1].b == code[0].a)
        function->returnedSlot = code[0].k.integer();
    return function;
}

} // namespace shufflescope::java
