#pragma once

#include "core/base/error.h"
#include "core/snippets/runtime/types.h"
#include "core/snippets/runtime/value.h"

namespace shufflescope::snippets {

/// Unless it says otherwise, an instruction reads registers b and c and writes register a.
enum class Op : std::uint8_t {
    // What compute() does. An int or float operation that is missing is the wider one, followed by a narrowing.
    AddInt,
    SubtractInt,
    MultiplyInt,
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
    Equal,
    NotEqual,
    Compare,
    AddFraction,
    SubtractFraction,
    MultiplyFraction,
    DivideFraction,
    RemainderFraction,
    NegateFraction,
    LessFraction,
    LessOrEqualFraction,
    EqualFraction,
    CompareFraction,
    ToByte,
    ToShort,
    ToChar,
    ToInt,
    WholeToFloat,
    WholeToDouble,
    FractionToInt,
    FractionToLong,
    FractionToFloat,

    Move,
    Constant,      ///< k
    String,        ///< The program's string number k.
    ClassObject,   ///< Of the type k.
    GetStatic,     ///< Number k.
    GetField,      ///< Slot k.
    CompareFields, ///< Compare on slot k of two objects: the heart of most comparators in one instruction.
    GetElement,
    Length,
    Box, ///< Into the type k.
    Unbox,
    Cast,       ///< To the type k.
    InstanceOf, ///< The type k.
    Allocate,   ///< An object of the type k.
    HasNext,
    Next,

    // These store register a.
    PutStatic,
    PutField,
    PutElement,

    // These take the c registers from b on.
    Call,        ///< The Function k.
    Native,      ///< The LibraryMethod k.
    NewArray,    ///< Of the type k, with these lengths.
    ArrayOf,     ///< Of the type k, with these elements.
    Concatenate, ///< k is a TypeList. The register after the last is free for its use.
    Write,       ///< k is a TypeList.
    Emit,

    // These go a instructions on from the next.
    Jump,
    JumpIfZero,
    JumpIfNotZero,
    JumpIfLess,
    JumpIfLessOrEqual,
    JumpIfEqual,
    JumpIfNotEqual,
    Loop, ///< The only jump backwards. It costs k steps.

    Initialise, ///< The class k, unless that has begun.
    Throw,
    Return,
};

struct Instruction {
    Op op = Op::Return;
    std::int32_t a = 0;
    std::int32_t b = 0;
    std::int32_t c = 0;
    Value k = {};
    /// 0 in generated code.
    std::int32_t line = 0;
};

using TypeList = std::vector<const Type *>;

/// A catch clause for the instructions from `begin` up to `end`.
struct Handler {
    int begin = 0;
    int end = 0;
    int target = 0;
    int exceptionRegister = 0;
    const Type *type = nullptr;
};

/// Its first registers are `this`, if it has one, and its parameters.
struct Function {
    std::vector<Instruction> code;
    /// The innermost first.
    std::vector<Handler> handlers;
    int frameSize = 1;
    /// The steps that a call costs.
    int cost = 1;
    CodePlace place = CodePlace::Sort;
};

/// The strings that Java's library returns as literals, which == can tell. They are the first of every program's.
constexpr std::array<QStringView, 4> libraryLiterals = {u"", u"true", u"false", u"null"};

/// All that instructions point to.
struct Bytecode {
    TypePool types;
    std::deque<Function> functions;
    std::deque<TypeList> typeLists;
    std::vector<QString> strings;
    int staticCount = 0;
    int classCount = 0;
};

} // namespace shufflescope::snippets
