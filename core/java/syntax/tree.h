#pragma once

// What the parser makes: the code as it is written, with no name looked up yet. A method's body stays a range of tokens
// until something calls it, so the many library methods that a program never uses cost almost nothing.

#include "core/java/syntax/token.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace shufflescope::java {

struct ClassDeclaration;
struct Statement;

struct TypeName {
    enum class Wildcard : std::uint8_t { None, Extends, Super };

    /// With its dots. For a wildcard it is the bound, or empty. It is also empty where no type is written.
    QString name;
    Position at;
    std::vector<TypeName> arguments = {};
    /// `Mapper<A, B>` in `Mapper<A, B>.Context`; none or one.
    std::vector<TypeName> qualifier = {};
    int dimensions = 0;
    Wildcard wildcard = Wildcard::None;
    bool hasDiamond = false;
};

struct TypeParameter {
    QString name;
    std::vector<TypeName> bounds;
};

struct Modifiers {
    enum Flag : std::uint16_t {
        Public = 0x1,
        Private = 0x2,
        Protected = 0x4,
        Static = 0x8,
        Final = 0x10,
        Transient = 0x80,
        Native = 0x100,
        Abstract = 0x400,
    };

    struct Annotation {
        /// Without its package.
        QString name;
        /// What stands between its brackets.
        std::span<const Token> arguments;
        Position at;
    };

    /// The values are those of java.lang.reflect.Modifier.
    int flags = 0;
    std::vector<Annotation> annotations = {};
    /// As they are written. If there are none, it still starts where the declaration does.
    std::span<const Token> tokens = {};

    [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
    [[nodiscard]] const Annotation *annotation(QStringView name) const
    {
        for (const Annotation &candidate : annotations) {
            if (candidate.name == name)
                return &candidate;
        }
        return nullptr;
    }
};

struct Variable {
    QString name;
    TypeName type;
    Position at;
    bool isFinal = false;
};

struct Expression {
    enum class Kind : std::uint8_t {
        Number,
        Character,
        String,
        Keyword, ///< true, false, null, this or super. In `Outer.this`, the type is Outer.
        Name,
        Member,     ///< operands[0].text
        Call,       ///< text(operands…), where the text may be this or super
        MemberCall, ///< operands[0].text(the other operands…)
        Index,
        Prefix,
        Postfix,
        Binary,
        Conditional,
        Assignment, ///< The text is "=", "+=" and so on.
        Cast,
        InstanceOf,   ///< The text names the variable of a pattern.
        New,          ///< With a body, of an anonymous class.
        InnerNew,     ///< operands[0].new type(the other operands…)
        NewArray,     ///< The operands are the lengths that are given.
        ArrayLiteral, ///< The type is nameless if the declaration gives it.
        ClassLiteral,
        TypeOnly,        ///< Before `::`, a type that is no plain name.
        Lambda,          ///< Its body is one operand or one statement.
        MethodReference, ///< operands[0]::text
        Switch,          ///< Its one statement is the Switch.
    };

    Kind kind = Kind::Name;
    Position at;
    QString text = {};
    std::vector<Expression> operands = {};
    /// For a call, its arguments are the explicit type arguments.
    TypeName type = {};
    std::vector<Variable> parameters = {};
    std::vector<Statement> statements;
    std::shared_ptr<const ClassDeclaration> body = {};
    /// The number of levels of the tree from here down.
    int height = 1;

    [[nodiscard]] bool isKeyword(QStringView word) const { return kind == Kind::Keyword && text == word; }
    [[nodiscard]] bool canBeStatement() const
    {
        return kind == Kind::Call || kind == Kind::MemberCall || kind == Kind::Assignment || kind == Kind::New ||
               kind == Kind::InnerNew || kind == Kind::Postfix ||
               (kind == Kind::Prefix && (text == u"++" || text == u"--"));
    }
};

struct Statement {
    enum class Kind : std::uint8_t {
        Block,
        Declaration, ///< Of one variable, with its initialiser if it has one.
        LocalClass,
        Effect, ///< An expression whose value is dropped.
        If,     ///< One child, or two with `else`.
        For,    ///< The children are the start, the update and the body. A while loop is one of these.
        Do,
        ForEach,
        Switch, ///< The children are its Case labels and the statements among them.
        Case,   ///< With no expression, `default`. After an arrow, it has a child.
        Break,
        Continue,
        Yield,
        Return,
        Throw,
        Try,      ///< The children are the block, each Catch, and a Finally.
        Resource, ///< A Declaration whose variable is closed after its child has run.
        Catch,
        Finally,
        Labelled,
    };

    Kind kind = Kind::Block;
    Position at;
    /// Of a label, only the name is set.
    Variable variable = {};
    /// What a Catch catches.
    std::vector<TypeName> types = {};
    std::vector<Expression> expressions = {};
    std::vector<Statement> children = {};
    std::shared_ptr<const ClassDeclaration> declaration = {};
};

/// A field, an enum constant or, if it has no name, an initialiser block.
struct FieldDeclaration {
    QString name;
    TypeName type;
    Position at;
    Modifiers modifiers;
    /// For an enum constant, the New that makes it.
    std::optional<Expression> initialiser = {};
    std::span<const Token> block = {};
    bool isEnumConstant = false;
    /// The whole declaration, which it shares with the other fields that are declared in it.
    std::span<const Token> tokens = {};
};

struct MethodDeclaration {
    static constexpr QStringView constructorName = u"<init>";

    QString name;
    Position at;
    Modifiers modifiers;
    std::vector<TypeParameter> typeParameters = {};
    TypeName result = {};
    std::vector<Variable> parameters = {};
    bool isVarargs = false;
    /// With its braces; empty if it has none.
    std::span<const Token> body = {};
    /// The whole declaration.
    std::span<const Token> tokens = {};
};

struct ClassDeclaration {
    enum class Kind : std::uint8_t { Class, Interface, Enum, Annotation, Record };

    Kind kind = Kind::Class;
    /// Empty for an anonymous class.
    QString name;
    Position at;
    Modifiers modifiers = {};
    std::vector<TypeParameter> typeParameters = {};
    std::optional<TypeName> superclass = {};
    std::vector<TypeName> interfaces = {};
    std::vector<FieldDeclaration> fields = {};
    std::vector<MethodDeclaration> methods = {};
    std::vector<std::shared_ptr<const ClassDeclaration>> classes = {};
    /// From its name to its closing brace.
    std::span<const Token> tokens = {};

    /// From its first modifier on.
    [[nodiscard]] std::span<const Token> allTokens() const
    {
        return {modifiers.tokens.data(), tokens.data() + tokens.size()};
    }
};

struct Import {
    /// Without the star.
    QString name;
    Position at;
    bool isStatic = false;
    bool isOnDemand = false;
    /// From `import` to the semicolon.
    std::span<const Token> tokens = {};
};

/// It owns the text that all its tokens and trees view, so it never moves.
struct ParsedFile {
    QString path;
    QString text;
    std::vector<Token> tokens;
    QString package;
    std::vector<Import> imports;
    std::vector<std::shared_ptr<const ClassDeclaration>> classes;

    /// Where one of its tokens begins in `text`, and where it ends.
    [[nodiscard]] qsizetype beginOf(const Token &token) const
    {
        return token.kind == Token::Kind::End ? text.size() : token.text.data() - text.constData();
    }
    [[nodiscard]] qsizetype endOf(const Token &token) const { return beginOf(token) + token.text.size(); }
};

/// "a.b.c" for an expression that is only names and dots; otherwise empty.
QString dottedName(const Expression &expression);

/// One of the eight, or void.
bool isPrimitiveName(QStringView name);

/// A vector of values that are moved in, as a braced list would not do.
template <typename First, typename... Rest> std::vector<First> vectorOf(First first, Rest... rest)
{
    std::vector<First> list;
    list.reserve(1 + sizeof...(rest));
    list.push_back(std::move(first));
    (list.push_back(std::move(rest)), ...);
    return list;
}

} // namespace shufflescope::java
