#pragma once

// A method becomes instructions for a register machine. Its registers are a window on one long stack: `this` and the
// parameters first, then local variables, then temporary values. A call's arguments are computed into the top of the
// caller's window, where they already are the first registers of the callee's, so a call copies nothing.

#include "core/java/model/symbols.h"
#include "core/java/natives/natives.h"

namespace shufflescope::java {

/// Unless it says otherwise, an instruction reads registers b and c, and writes register a.
enum class Op : std::uint8_t {
    // What compute() does. Those without "Int" serve longs, and ints too where the result is the same.
    AddInt,
    SubtractInt,
    MultiplyInt,
    DivideInt,
    ShiftLeftInt,
    ShiftRightInt,
    ShiftUnsignedInt,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftUnsigned,
    And,
    Or,
    Xor,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    // On doubles. An operation on floats is one of these followed by FractionToFloat, which gives the same bits.
    AddFraction,
    SubtractFraction,
    MultiplyFraction,
    DivideFraction,
    RemainderFraction,
    LessFraction,
    LessOrEqualFraction,
    GreaterFraction,
    GreaterOrEqualFraction,
    EqualFraction,
    // These read only b.
    NegateFraction,
    ToByte,
    ToShort,
    ToChar,
    ToInt,
    WholeToFloat,
    WholeToDouble,
    FractionToInt,
    FractionToLong,
    FractionToFloat,

    AddIntConstant, ///< b + k
    Move,
    Constant,    ///< k
    String,      ///< The literal number k.
    ClassObject, ///< Of the Class k.
    GetStatic,   ///< Slot k.
    GetField,    ///< Slot k of b.
    GetElement,  ///< b[c], where k is the elements' Type::Kind.
    Length,
    Cast,       ///< b, if it is null or of the Class k.
    InstanceOf, ///< The Class k.
    Allocate,   ///< An object of the Class k.

    // These store register a where their Get reads.
    PutStatic,
    PutField,
    PutElement,

    // These take the c registers from b on.
    Call,        ///< The static Method k.
    CallDirect,  ///< The Method k itself, on an object: a constructor, or a private, final or super method.
    CallVirtual, ///< What the object's class has for the Method k.
    NewArray,    ///< Of the Class k, with these lengths.
    Concatenate, ///< Strings, any of which may be null.

    // These go to the instruction a.
    Jump,
    JumpIfZero,
    JumpIfNotZero,
    JumpIfLess,
    JumpIfLessOrEqual,
    JumpIfEqual,
    JumpIfNotEqual,
    Loop,        ///< The only jump backwards, and so the place to count steps.
    CallFinally, ///< Keeps the way back in register b.

    EndFinally, ///< Goes back by register b.
    Initialise, ///< The Class k, unless that has begun.
    Throw,      ///< b
    Return,     ///< b
};

constexpr size_t opCount = static_cast<size_t>(Op::Return) + 1;

struct Instruction {
    Op op = Op::Return;
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::int32_t c = 0;
    Value k = {};

    /// An inline cache. A call, a cast or an `instanceof` nearly always meets the same class as the last time, so it
    /// keeps that class, and what it found for it: the Function to call, or whether the object is an instance.
    mutable const Class *lastClass = nullptr;
    mutable Value lastAnswer = {};
};

/// If so, its k is the Method that it names.
inline bool isCall(const Instruction &instruction)
{
    return instruction.op == Op::Call || instruction.op == Op::CallDirect || instruction.op == Op::CallVirtual;
}

/// Catches what the instructions from `begin` up to `end` throw.
struct Handler {
    int begin = 0;
    int end = 0;
    int target = 0;
    int exceptionRegister = 0;
    /// Null catches everything.
    Class *type = nullptr;
};

/// Where a named variable lives, from the instruction `begin` up to `end`.
struct LocalRange {
    const Local *local = nullptr;
    int index = 0;
    int begin = 0;
    int end = 0;
    /// It has a value from `begin` on, as a parameter has. Any other's register holds rubbish until it is assigned.
    bool isGiven = false;
};

struct FieldUse {
    Field *field = nullptr;
    bool isWritten = false;
};

struct Function {
    Method *method = nullptr;
    /// If set, there is no code.
    NativeFunction native = nullptr;
    std::vector<Instruction> code;
    /// The source line of each instruction.
    std::vector<int> lines;
    /// The innermost first.
    std::vector<Handler> handlers;
    std::vector<LocalRange> locals;
    /// The instructions know a field only by its slot.
    std::vector<FieldUse> fields;
    int frameSize = 1;
    /// If all that it does is to return a field of `this`, that field's slot. A call then needs no frame.
    int returnedSlot = -1;
};

} // namespace shufflescope::java
