#include "core/base/literals.h"
#include "core/java/syntax/grammar.h"

namespace shufflescope::java {

Statement Parser::block()
{
    const Level level(*this);
    Statement result{Statement::Kind::Block, peek().at};
    expect(u"{");
    while (!accept(u"}"))
        blockStatement(result.children);
    return result;
}

void Parser::blockStatement(std::vector<Statement> &statements)
{
    Modifiers written;
    if (peek().is(u"final") || peek().is(u"abstract") || peek().is(u"@"))
        written = modifiers();
    if (startsClass()) {
        statements.push_back(
            {.kind = Statement::Kind::LocalClass, .at = peek().at, .declaration = classDeclaration(written)});
    } else if (startsDeclaration()) {
        declarations(statements, written.has(Modifiers::Final));
        expect(u";");
    } else {
        statements.push_back(statement());
    }
}

bool Parser::startsDeclaration() const
{
    const size_t end = skipType(0);
    return end > 0 && peek(end).kind == Token::Kind::Name && !peek().is(u"yield");
}

void Parser::declarations(std::vector<Statement> &statements, bool isFinal)
{
    const TypeName shared = type();
    do {
        const Position at = peek().at;
        Statement declaration{Statement::Kind::Declaration, at, {name(), shared, at, isFinal}};
        declaration.variable.type.dimensions += dimensions();
        if (accept(u"="))
            declaration.expressions.push_back(initialiser());
        statements.push_back(std::move(declaration));
    } while (accept(u","));
}

Statement Parser::statement()
{
    if (peek().is(u"{"))
        return block();
    const Level level(*this);
    Statement result{Statement::Kind::Block, peek().at};
    if (accept(u";"))
        return result;
    if (accept(u"for"))
        return forStatement(result.at);
    if (accept(u"switch"))
        return switchStatement(result.at, false);
    if (accept(u"try"))
        return tryStatement(result.at);
    for (const auto &[word, kind] : {std::pair(QStringView(u"break"), Statement::Kind::Break),
                                     std::pair(QStringView(u"continue"), Statement::Kind::Continue),
                                     std::pair(QStringView(u"return"), Statement::Kind::Return),
                                     std::pair(QStringView(u"throw"), Statement::Kind::Throw)}) {
        if (accept(word))
            return jump(kind, result.at);
    }
    if (!peek(1).is(u"=") && !peek(1).is(u".") && !peek(1).is(u"+=") && accept(u"yield"))
        return jump(Statement::Kind::Yield, result.at);

    if (accept(u"if")) {
        result = {Statement::Kind::If, result.at, {}, {}, vectorOf(condition()), vectorOf(statement())};
        if (accept(u"else"))
            result.children.push_back(statement());
    } else if (accept(u"while")) {
        result = {Statement::Kind::For,
                  result.at,
                  {},
                  {},
                  vectorOf(condition()),
                  vectorOf(Statement(), Statement(), statement())};
    } else if (accept(u"do")) {
        result = {Statement::Kind::Do, result.at, {}, {}, {}, vectorOf(statement())};
        expect(u"while");
        result.expressions.push_back(condition());
        expect(u";");
    } else if (accept(u"synchronized")) {
        // With one thread, all that is left of taking a lock is that null throws.
        Expression lock = make(Expression::Kind::MemberCall, result.at, u"getClass"_s, vectorOf(condition()));
        result.children.push_back({Statement::Kind::Effect, result.at, {}, {}, vectorOf(std::move(lock))});
        result.children.push_back(block());
    } else if (accept(u"assert")) {
        // Assertions are off, as they are on a JVM.
        expression();
        if (accept(u":"))
            expression();
        expect(u";");
    } else if (peek().kind == Token::Kind::Name && peek(1).is(u":")) {
        result = {Statement::Kind::Labelled, result.at, {name()}};
        next();
        result.children.push_back(statement());
    } else {
        result = expressionStatement();
        expect(u";");
    }
    return result;
}

Statement Parser::expressionStatement()
{
    const Position at = peek().at;
    Expression value = expression();
    if (!value.canBeStatement())
        fail(at, Message("Java", "This is not a statement: its value is never used."));
    return {Statement::Kind::Effect, at, {}, {}, vectorOf(std::move(value))};
}

Statement Parser::jump(Statement::Kind kind, Position at)
{
    Statement result{kind, at};
    if (kind == Statement::Kind::Break || kind == Statement::Kind::Continue)
        result.variable.name = peek().kind == Token::Kind::Name ? name() : QString();
    else if (kind != Statement::Kind::Return || !peek().is(u";"))
        result.expressions.push_back(expression());
    expect(u";");
    return result;
}

Statement Parser::forStatement(Position at)
{
    const auto expressionList = [this](Statement &list, QStringView end) {
        while (!peek().is(end) && (list.children.empty() || accept(u",")))
            list.children.push_back(expressionStatement());
    };
    Statement start{Statement::Kind::Block, at};
    expect(u"(");
    const bool isFinal = modifiers().has(Modifiers::Final);
    if (startsDeclaration())
        declarations(start.children, isFinal);
    else
        expressionList(start, u";");

    Statement loop{Statement::Kind::For, at};
    if (start.children.size() == 1 && start.children[0].expressions.empty() && accept(u":")) {
        loop = {Statement::Kind::ForEach, at, std::move(start.children[0].variable), {}, vectorOf(expression())};
    } else {
        expect(u";");
        if (!peek().is(u";"))
            loop.expressions.push_back(expression());
        expect(u";");
        loop.children = vectorOf(std::move(start), Statement{Statement::Kind::Block, at});
        expressionList(loop.children[1], u")");
    }
    expect(u")");
    loop.children.push_back(statement());
    return loop;
}

Statement Parser::switchStatement(Position at, bool hasValue)
{
    Statement result{Statement::Kind::Switch, at, {}, {}, vectorOf(condition())};
    expect(u"{");
    while (!accept(u"}")) {
        if (!result.children.empty() && !peek().is(u"case") && !peek().is(u"default")) {
            blockStatement(result.children);
            continue;
        }
        Statement label{Statement::Kind::Case, peek().at};
        if (!accept(u"default")) {
            expect(u"case");
            do {
                label.expressions.push_back(binary(0));
            } while (accept(u","));
        }
        if (!accept(u"->"))
            expect(u":");
        else if (hasValue && !peek().is(u"{") && !peek().is(u"throw"))
            label.children.push_back(jump(Statement::Kind::Yield, peek().at));
        else
            label.children.push_back(statement());
        result.children.push_back(std::move(label));
    }
    return result;
}

Statement Parser::tryStatement(Position at)
{
    const bool hasResources = accept(u"(");
    Statement result{Statement::Kind::Try, at, {}, {}, {}, vectorOf(hasResources ? resources() : block())};
    while (peek().is(u"catch")) {
        Statement clause{Statement::Kind::Catch, next().at};
        expect(u"(");
        modifiers();
        clause.types = typeList(u"|");
        clause.variable = {.at = peek().at};
        clause.variable.name = name();
        expect(u")");
        clause.children.push_back(block());
        result.children.push_back(std::move(clause));
    }
    if (!hasResources && result.children.size() == 1)
        expect(u"finally");
    else if (!accept(u"finally"))
        return result;
    result.children.push_back({Statement::Kind::Finally, peek().at, {}, {}, {}, vectorOf(block())});
    return result;
}

/// Each resource holds the later ones, and the last holds the block.
Statement Parser::resources()
{
    if (accept(u")"))
        return block();
    const Level level(*this);
    Statement resource{Statement::Kind::Resource, peek().at, {{}, {u"var"_s, peek().at}, peek().at}};
    modifiers();
    if (startsDeclaration()) {
        resource.variable = parameter();
        expect(u"=");
    }
    resource.expressions.push_back(expression());
    if (!peek().is(u")"))
        expect(u";");
    resource.children.push_back(resources());
    return resource;
}

Expression Parser::condition()
{
    expect(u"(");
    Expression value = expression();
    expect(u")");
    return value;
}

} // namespace shufflescope::java
