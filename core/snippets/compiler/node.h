#pragma once

#include "core/snippets/runtime/bytecode.h"
#include "core/snippets/syntax/position.h"

namespace shufflescope::snippets {

struct ClassInfo;
struct FieldInfo;
struct MethodInfo;

/// A checked expression: every name is resolved, every conversion is spelt out, and constants are folded.
struct Node {
    enum class Kind {
        Constant,   ///< k
        Text,       ///< The string constant `text`.
        Local,      ///< Register k, whose variable is named `text`.
        Operation,  ///< `op` on at most two operands.
        Invocation, ///< `op` on any number of operands in a row of registers.
        And,
        Or,
        Conditional,
        Assignment, ///< The target, which is a Local or a Get operation, and the value.
        Previous,   ///< Within the value of a compound assignment, what the target held.
        Sequence,   ///< The first operand for its effects, then the second.
    };

    Kind kind = Kind::Constant;
    const Type *type = nullptr;
    Position at;
    Value k = {};
    Op op = Op::Move;
    std::vector<Node> operands = {};
    QString text = {};
    FieldInfo *field = nullptr;
    MethodInfo *method = nullptr;
    ClassInfo *created = nullptr;
    /// The operands are evaluated in order but change places in the instruction, which makes > of <.
    bool isSwapped = false;
    /// Of an assignment: its value uses Previous; and that is also its own result, as with i++.
    bool isCompound = false;
    bool yieldsPrevious = false;
    /// An assignment lies somewhere within it.
    bool assigns = false;

    /// A constant expression in the sense of the language.
    [[nodiscard]] bool isConstant() const
    {
        return kind == Kind::Text ? type == builtins().string : kind == Kind::Constant && type->isPrimitive();
    }

    void add(Node &&operand)
    {
        assigns |= operand.assigns;
        operands.push_back(std::move(operand));
    }
};

Node constantNode(const Type *type, Value value, Position at);
Node textNode(const QString &text, Position at);
Node localNode(const Type *type, int index, Position at);
/// These two fold arithmetic on constants.
Node operation(Op op, const Type *type, Position at, Node &&operand, Value k = {});
Node operation(Op op, const Type *type, Position at, Node &&left, Node &&right);
Node invocation(Op op, const Type *type, Position at, std::vector<Node> &&operands, Value k = {});
Node assignmentNode(Node &&target, Node &&value, Position at);

} // namespace shufflescope::snippets
