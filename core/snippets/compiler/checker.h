#pragma once

#include "core/snippets/compiler/class_table.h"

namespace shufflescope::snippets {

struct Local {
    QString name;
    const Type *type = nullptr;
    /// Its register.
    int index = 0;
    bool isFinal = false;
    std::optional<Node> constant = {};
};

/// What the code at hand can see.
struct Scope {
    ClassInfo &owner;
    bool isStatic = true;
    /// A constructor or an initialiser, which may assign to final fields.
    bool initialises = false;
    /// Set in map, combine and reduce, which have emit or write.
    std::optional<CodePlace> place = {};
    /// The innermost last.
    std::vector<Local> locals = {};

    [[nodiscard]] const Local *local(const QString &name) const;
};

/// Resolves the names and checks the types of expressions. Throws BadJob at the first error.
class Checker {
public:
    Checker(ClassTable &table, const Scope &scope, int depth = 0) : m_table(table), m_scope(scope), m_depth(depth) {}

    Node check(const Expression &expression);
    /// The value for a variable of `type`. It may be an array literal that names no type.
    Node initialiser(const Expression &expression, const Type *type);
    /// A field, as a value or as the target of an assignment. `object` is ignored for a static one.
    Node fieldNode(FieldInfo &field, Node &&object, Position at);
    Node self(Position at) const;
    /// A call of a method of the user's or the library's.
    Node callOn(Node &&receiver, const QString &name, std::vector<Node> &&arguments, Position at);
    /// The this(…) that opens a constructor.
    Node otherConstructor(const Expression &call);

private:
    struct Candidate;

    Node keyword(const Expression &expression) const;
    Node name(const Expression &expression, bool isTarget);
    Node member(const Expression &expression, bool isTarget);
    Node staticMember(const Type *type, const Expression &expression, bool isTarget);
    Node useField(FieldInfo &field, Node &&object, Position at, bool isTarget);
    const std::optional<Node> &constantOf(FieldInfo &field);
    Node element(const Expression &expression);
    Node prefix(const Expression &expression);
    Node binary(const Expression &expression);
    Node conditional(const Expression &expression);
    Node typeOperator(const Expression &expression);
    Node assignment(const Expression &expression);
    Node target(const Expression &expression);
    Node newArray(const Expression &expression);
    Node arrayLiteral(const Expression &expression, const Type *type);

    [[nodiscard]] bool isVariable(const QString &name) const;
    /// The class that the expression before a dot names; null if it is a value.
    const Type *typeNamedBy(const Expression &expression);
    /// The classes from which a member of this name may be imported statically.
    [[nodiscard]] TypeList staticImports(const QString &name) const;
    [[noreturn]] void rejectUnknownName(const Expression &expression) const;
    [[noreturn]] void rejectUnknownMember(const Type *type, const QString &name, Position at, bool isMethod);

    // calls.cpp
    std::vector<Node> arguments(const Expression &call);
    Node plainCall(const Expression &call);
    Node memberCall(const Expression &call);
    Node creation(const Expression &expression);
    Node emitCall(const Expression &call);
    Node writeCall(const Expression &call);
    std::vector<Candidate> candidates(const Type *type, const QString &name, bool isSuper = false);
    /// `receiver` is unset where there is no object, so that only a static method will do.
    Node invoke(const Type *type, std::vector<Candidate> &&found, std::optional<Node> &&receiver, const QString &name,
                std::vector<Node> &&values, Position at);
    Node userCall(MethodInfo &method, std::vector<Node> &&operands, Position at);

    ClassTable &m_table;
    const Scope &m_scope;
    int m_depth;
};

} // namespace shufflescope::snippets
