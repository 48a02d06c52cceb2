#pragma once

// The compiler's types, with their generic arguments. At run time only their erasure is left, which is a Class.

#include <QString>

#include <vector>

namespace shufflescope::java {

struct Class;

struct Type {
    /// The numbers stand in the order in which they widen, but for char.
    enum class Kind : std::uint8_t {
        Void,
        Boolean,
        Byte,
        Short,
        Char,
        Int,
        Long,
        Float,
        Double,
        Null,
        Class,
        Array,
        Variable, ///< The T of a class or a method.
        Wildcard,
        Unknown, ///< What a T stands for in one call, while that is being inferred.
    };

    Kind kind = Kind::Void;
    /// Of a Class. It has no arguments if it is raw. `outer` is Mapper<A, B> in Mapper<A, B>.Context.
    Class *declaration = nullptr;
    std::vector<const Type *> arguments = {};
    const Type *outer = nullptr;
    /// An Array's element, or a Wildcard's bound.
    const Type *element = nullptr;
    bool isLowerBound = false;
    /// Of a Variable.
    QString name = {};
    /// A Variable has upper bounds. An Unknown gathers all three as the arguments of its call are looked at.
    mutable std::vector<const Type *> upperBounds = {};
    mutable std::vector<const Type *> lowerBounds = {};
    mutable const Type *solution = nullptr;

    [[nodiscard]] bool is(Kind other) const { return kind == other; }
    [[nodiscard]] bool isPrimitive() const { return kind >= Kind::Boolean && kind <= Kind::Double; }
    [[nodiscard]] bool isNumber() const { return kind >= Kind::Byte && kind <= Kind::Double; }
    [[nodiscard]] bool isWhole() const { return kind >= Kind::Byte && kind <= Kind::Long; }
    [[nodiscard]] bool isReference() const { return kind >= Kind::Null; }
};

/// The one Type of each kind from Void to Null.
const Type *basicType(Type::Kind kind);
/// "int"; requires a kind from Void to Null.
QStringView keywordOf(Type::Kind kind);
/// As it is written in source, without packages: "Map<String, int[]>".
QString describe(const Type *type);

} // namespace shufflescope::java
