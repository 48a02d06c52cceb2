#pragma once

// A checked method, between the syntax tree and bytecode. Every name is resolved, every conversion is written out, and
// Java's many statements are spelled with a few: a for-each loop, for one, is a Loop with calls, a Goto and a Label.

#include "core/java/runtime/bytecode.h"

namespace shufflescope::java {

struct Node {
    enum class Kind : std::uint8_t {
        Constant, ///< A primitive, or null.
        String,
        ClassObject,
        Local,
        Field, ///< Of its operand.
        Static,
        Element,
        Length,
        Operation,
        Not,
        And,
        Or,
        Conditional, ///< An `if` too.
        Assign,      ///< Its first operand is a Local, Field, Static or Element.
        Call,        ///< `op` says of which kind.
        Allocate,
        NewArray,
        Concatenate,
        Cast,
        InstanceOf,
        Block, ///< Declares `locals` and runs its operands. Unless it is void, the last one is its value.
        Label, ///< Stands directly in a Block, after every Goto to it.
        Goto,
        Loop, ///< Repeats its operand until something leaves it.
        Return,
        Throw,
        Try,     ///< Its first operand, and then each Catch.
        Catch,   ///< Its block, and then a ClassObject for each class that it catches into `local`.
        Finally, ///< Runs its second operand, however the first one ends.
    };

    Kind kind = Kind::Block;
    const Type *type = basicType(Type::Kind::Void);
    Position at = {};
    std::vector<Node> operands = {};
    /// What the machine can rely on, if that is less than `type`: a List<Text>'s get() is declared to give an Object.
    Class *verified = nullptr;

    Op op = Op::Move;
    Constant constant = {};
    Local *local = nullptr;
    Field *field = nullptr;
    Method *method = nullptr;
    Class *target = nullptr;
    std::vector<Local *> locals = {};
    int label = 0;
    /// A Local that a class copies in case it needs it.
    bool mayBeUnassigned = false;
};

/// A whole method. Its parameters start with `this`, if it has one.
struct Body {
    std::vector<Local *> parameters;
    Node block;
};

Node constantNode(Type::Kind kind, Value value, Position at);
Node localNode(Local *local, Position at);
Node assignNode(Node place, Node value);
/// Folded, if the operands are constants.
Node operationNode(Op op, Type::Kind result, std::vector<Node> operands);
Node notNode(Node operand);
Node ifNode(Node condition, Node then, Node otherwise = {});
Node labelNode(int label);
Node gotoNode(int label, Position at);
/// Its value is that of the last step.
Node sequenceNode(std::vector<Local *> locals, std::vector<Node> steps);
/// From one primitive type to another, as a cast does it.
Node primitiveCast(Node value, Type::Kind to);

} // namespace shufflescope::java
