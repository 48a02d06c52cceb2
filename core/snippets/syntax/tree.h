#pragma once

// What the parser makes: the code as written, with no name yet looked up.

#include "core/snippets/syntax/lexer.h"

#include <optional>

namespace shufflescope::snippets {

struct TypeName {
    /// With its dots, if it has any. A wildcard is "?".
    QString name;
    Position at;
    std::vector<TypeName> arguments = {};
    int dimensions = 0;

    [[nodiscard]] QString simpleName() const { return name.section(u'.', -1); }
    /// The simple name with its brackets: "byte[]".
    [[nodiscard]] QString erasure() const { return simpleName() + QStringLiteral("[]").repeated(dimensions); }
};

struct Expression {
    enum class Kind {
        Number,
        Character,
        String,
        Keyword, ///< true, false, null, this or super
        Name,
        Member,     ///< operands[0].text
        Call,       ///< text(operands…)
        MemberCall, ///< operands[0].text(the other operands…)
        Index,
        Prefix,
        Postfix,
        Binary,
        Conditional,
        Assignment, ///< text is "=", "+=" and so on
        Cast,
        InstanceOf,
        New,
        NewArray,     ///< the operands are the lengths that are given
        ArrayLiteral, ///< the type is nameless if the declaration gives it
        ClassLiteral,
    };

    Kind kind = Kind::Name;
    Position at;
    QString text = {};
    std::vector<Expression> operands = {};
    TypeName type = {};
    /// The number of levels of the tree from here down.
    int height = 1;

    [[nodiscard]] bool isKeyword(QStringView word) const { return kind == Kind::Keyword && text == word; }
};

struct Statement {
    enum class Kind {
        Block,
        Declaration, ///< One variable, with its initialiser if it has one.
        Expression,
        If,  ///< A child for each condition of an else-if chain, and one more for a last else.
        For, ///< The children are the start, the update and the body. A while loop is one of these.
        Do,
        ForEach, ///< The children are the variable and the body.
        Switch,  ///< The children are its Case labels and the statements among them.
        Case,    ///< With no expression, default.
        Break,
        Continue,
        Return,
        Throw,
        Try, ///< The children are the block, then each Catch.
        Catch,
        Labelled,
    };

    Kind kind = Kind::Block;
    Position at;
    /// The variable or the label.
    QString name = {};
    std::vector<TypeName> types = {};
    std::vector<Expression> expressions = {};
    std::vector<Statement> children = {};
    bool isFinal = false;
};

/// Indexes of tokens. Bodies and initialisers stay unparsed until they are needed.
struct TokenRange {
    int begin = 0;
    int end = 0;
};

struct Variable {
    QString name;
    TypeName type;
    Position at;
    bool isFinal = false;
};

/// A field or, if it has no name, an initialiser block.
struct FieldDeclaration : Variable {
    bool isStatic = false;
    std::optional<TokenRange> initialiser;
};

struct MethodDeclaration {
    /// "new" for a constructor.
    QString name;
    Position at;
    TypeName result;
    std::vector<Variable> parameters;
    bool isStatic = false;
    bool isVarargs = false;
    bool isGeneric = false;
    /// What lies between the braces.
    std::optional<TokenRange> body;

    [[nodiscard]] bool isConstructor() const { return name == u"new"; }
};

struct ClassDeclaration {
    QString name;
    Position at;
    /// "class", "interface", "enum" or "record". Only the first two have their members listed.
    QString keyword;
    /// The index of the class that holds it.
    int outer = -1;
    bool isStatic = false;
    QStringList annotations;
    /// Each with its bound as its type.
    std::vector<Variable> typeParameters;
    std::optional<TypeName> base;
    std::vector<TypeName> interfaces;
    std::vector<FieldDeclaration> fields;
    std::vector<MethodDeclaration> methods;
    /// Offsets in the source: its first character, the one after its opening brace, and the one after its last.
    int begin = 0;
    int bodyBegin = 0;
    int end = 0;

    /// The first method of this name; null if there is none.
    [[nodiscard]] const MethodDeclaration *method(QStringView methodName) const;
};

/// The Java of the sort, group or partition place.
struct Source {
    std::vector<Token> tokens;
    QString package;
    QStringList imports;
    /// The first has no name. It stands for the file, and has the members that were pasted without a class.
    std::vector<ClassDeclaration> classes;
};

} // namespace shufflescope::snippets
