#pragma once

// A recursive-descent parser: one function for each rule of Java's grammar. Where a rule cannot be told from its first
// token, as a cast cannot from a bracket, skipType looks ahead without building anything.

#include "core/java/syntax/tree.h"

namespace shufflescope::java {

class Parser {
public:
    explicit Parser(std::span<const Token> tokens) : m_tokens(tokens), m_end{Token::Kind::End, {}, tokens.back().at} {}

    void file(ParsedFile &file);
    void looseMembers(ParsedFile &file);
    Statement block();

private:
    /// Counts the levels of nesting while it lives. The compiler recurses over the tree, so the depth is limited.
    class Level {
    public:
        explicit Level(Parser &parser);
        ~Level() { --m_depth; }
        Q_DISABLE_COPY_MOVE(Level)

    private:
        int &m_depth;
    };

    // Tokens and types: grammar.cpp
    [[nodiscard]] const Token &peek(size_t ahead = 0) const
    {
        return m_at + ahead < m_tokens.size() ? m_tokens[m_at + ahead] : m_end;
    }
    const Token &next();
    bool accept(QStringView spelling);
    void expect(QStringView spelling);
    QString name();
    QString qualifiedName();
    [[noreturn]] void failOnToken() const;
    static void requireHeight(int height, Position at);
    /// Skips from an opening bracket to its partner, and returns both with all between them.
    std::span<const Token> skipBrackets();
    /// How many tokens ahead the type that starts `ahead` tokens from here ends; 0 if none starts there.
    [[nodiscard]] size_t skipType(size_t ahead) const;
    TypeName type();
    TypeName typeWithoutDimensions();
    void typeArguments(TypeName &type);
    int dimensions();
    std::vector<TypeName> typeList(QStringView separator);

    // declarations.cpp
    void header(ParsedFile &file);
    void imports(ParsedFile &file);
    Modifiers modifiers();
    [[nodiscard]] bool startsClass() const;
    std::shared_ptr<const ClassDeclaration> classDeclaration(Modifiers modifiers);
    std::shared_ptr<const ClassDeclaration> anonymousClass();
    void classBody(ClassDeclaration &declaration);
    void enumConstants(ClassDeclaration &declaration);
    /// A loose member stands in no class, so a constructor gives `declaration` its name.
    void member(ClassDeclaration &declaration, bool isLoose = false);
    void finishMethod(MethodDeclaration &method);
    std::vector<TypeParameter> typeParameters();
    Variable parameter(bool *isVarargs = nullptr);

    // statements.cpp
    void blockStatement(std::vector<Statement> &statements);
    [[nodiscard]] bool startsDeclaration() const;
    void declarations(std::vector<Statement> &statements, bool isFinal);
    Statement statement();
    Statement expressionStatement();
    Statement jump(Statement::Kind kind, Position at);
    Statement forStatement(Position at);
    Statement switchStatement(Position at, bool hasValue);
    Statement tryStatement(Position at);
    Statement resources();
    Expression condition();

    // expressions.cpp
    static Expression make(Expression::Kind kind, Position at, QString text, std::vector<Expression> operands);
    Expression expression();
    Expression initialiser();
    Expression conditional();
    Expression binary(int lowest);
    [[nodiscard]] QStringView peekOperator(size_t &tokens) const;
    Expression unary();
    [[nodiscard]] bool startsCast() const;
    [[nodiscard]] bool startsLambda() const;
    Expression lambda();
    Expression postfix(Expression operand);
    Expression selection(Expression operand);
    Expression primary();
    Expression creation(std::vector<Expression> outer);
    std::vector<Expression> arguments(std::vector<Expression> first = {});

    std::span<const Token> m_tokens;
    Token m_end;
    size_t m_at = 0;
    int m_depth = 0;
};

} // namespace shufflescope::java
