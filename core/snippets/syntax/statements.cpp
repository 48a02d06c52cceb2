#include "core/snippets/syntax/cursor.h"
#include "core/snippets/syntax/parser.h"

#include "core/base/literals.h"

#include <algorithm>
#include <array>

namespace shufflescope::snippets {
namespace {

using Kind = Statement::Kind;

// Statements are built in place, which keeps the frames of this recursion small.
void statement(Cursor &cursor, Statement &result);

Statement &addChild(Statement &parent, Kind kind, Position at)
{
    return parent.children.emplace_back(Statement{kind, at});
}

bool seesDeclaration(const Cursor &cursor)
{
    const int length = cursor.typeLength();
    return cursor.sees(u"final") || cursor.sees(u"@") || (length > 0 && cursor.peek(length).isName()) ||
           (isPrimitiveName(cursor.peek()) && !cursor.peek(length).is(u"."));
}

[[noreturn]] void rejectMethod(Position at)
{
    reject(at, Message("Java", "Only statements can stand here, not a method or a field. Map, combine and reduce take "
                               "just the body of their method. Elsewhere, a } may be missing above."));
}

/// Adds a Declaration for each variable.
void declarations(Cursor &cursor, Statement &parent)
{
    const bool isFinal = cursor.variableModifiers();
    if (cursor.peek().kind == Token::Kind::Keyword && !isPrimitiveName(cursor.peek()))
        rejectMethod(cursor.peek().at);
    const TypeName type = cursor.type();
    do {
        const Token &name = cursor.name();
        if (cursor.sees(u"("))
            rejectMethod(name.at);
        Statement &variable = addChild(parent, Kind::Declaration, name.at);
        variable.name = name.text;
        variable.isFinal = isFinal;
        cursor.dimensions(variable.types.emplace_back(type));
        if (cursor.accept(u"="))
            variable.expressions.push_back(parseInitialiser(cursor));
    } while (cursor.accept(u","));
}

void blockStatement(Cursor &cursor, Statement &parent)
{
    if (seesDeclaration(cursor)) {
        declarations(cursor, parent);
        cursor.expect(u";");
    } else {
        statement(cursor, parent.children.emplace_back());
    }
}

void block(Cursor &cursor, Statement &result)
{
    result.at = cursor.peek().at;
    cursor.expect(u"{");
    while (!cursor.sees(u"}") && !cursor.atEnd())
        blockStatement(cursor, result);
    cursor.expect(u"}");
}

void bracketed(Cursor &cursor, Statement &owner)
{
    cursor.expect(u"(");
    owner.expressions.push_back(parseExpression(cursor));
    cursor.expect(u")");
}

void expressionStatement(Cursor &cursor, Statement &result)
{
    using Form = Expression::Kind;
    result.kind = Kind::Expression;
    result.at = cursor.peek().at;
    const Expression &done = result.expressions.emplace_back(parseExpression(cursor));
    const bool steps = done.kind == Form::Postfix || (done.kind == Form::Prefix && done.text.size() == 2);
    if (!steps && done.kind != Form::Assignment && done.kind != Form::Call && done.kind != Form::MemberCall &&
        done.kind != Form::New)
        reject(result.at, Message("Java", "This is not a statement: its value is neither returned nor assigned."));
}

void expressionList(Cursor &cursor, Statement &parent, QStringView end)
{
    if (cursor.sees(end))
        return;
    do
        expressionStatement(cursor, parent.children.emplace_back());
    while (cursor.accept(u","));
}

void ifChain(Cursor &cursor, Statement &result)
{
    do {
        bracketed(cursor, result);
        statement(cursor, result.children.emplace_back());
        if (!cursor.accept(u"else"))
            return;
    } while (cursor.accept(u"if"));
    statement(cursor, result.children.emplace_back());
}

void forLoop(Cursor &cursor, Statement &result)
{
    cursor.expect(u"(");
    Statement &start = result.children.emplace_back();
    if (seesDeclaration(cursor))
        declarations(cursor, start);
    else
        expressionList(cursor, start, u";");
    if (start.children.size() == 1 && start.children[0].kind == Kind::Declaration &&
        start.children[0].expressions.empty() && cursor.accept(u":")) {
        result.kind = Kind::ForEach;
        result.children = std::vector(std::move(start.children));
        result.expressions.push_back(parseExpression(cursor));
    } else {
        cursor.expect(u";");
        if (!cursor.sees(u";"))
            result.expressions.push_back(parseExpression(cursor));
        cursor.expect(u";");
        expressionList(cursor, result.children.emplace_back(), u")");
    }
    cursor.expect(u")");
    statement(cursor, result.children.emplace_back());
}

void whileLoop(Cursor &cursor, Statement &result)
{
    bracketed(cursor, result);
    result.children.resize(3);
    statement(cursor, result.children.back());
}

void doLoop(Cursor &cursor, Statement &result)
{
    statement(cursor, result.children.emplace_back());
    cursor.expect(u"while");
    bracketed(cursor, result);
    cursor.expect(u";");
}

void caseLabels(Cursor &cursor, Statement &result)
{
    if (cursor.take().is(u"default")) {
        addChild(result, Kind::Case, cursor.previous().at);
    } else {
        do {
            Statement &label = addChild(result, Kind::Case, cursor.peek().at);
            if (cursor.peek(1).is(u"->"))
                break;
            label.expressions.push_back(parseExpression(cursor));
        } while (cursor.accept(u","));
    }
    if (cursor.sees(u"->") || cursor.peek(1).is(u"->"))
        refuse(cursor.peek().at, Message("Java", "a switch with arrows (->)"));
    cursor.expect(u":");
}

void switchBlock(Cursor &cursor, Statement &result)
{
    bracketed(cursor, result);
    cursor.expect(u"{");
    while (!cursor.sees(u"}") && !cursor.atEnd()) {
        if (cursor.sees(u"case") || cursor.sees(u"default"))
            caseLabels(cursor, result);
        else if (result.children.empty())
            cursor.unexpected(Message::verbatim(u"case"_s));
        else
            blockStatement(cursor, result);
    }
    cursor.expect(u"}");
}

void tryBlock(Cursor &cursor, Statement &result)
{
    if (cursor.sees(u"("))
        refuse(result.at, Message("Java", "try with resources"));
    block(cursor, result.children.emplace_back());
    while (cursor.accept(u"catch")) {
        Statement &clause = addChild(result, Kind::Catch, cursor.previous().at);
        cursor.expect(u"(");
        clause.isFinal = cursor.variableModifiers();
        do
            clause.types.push_back(cursor.type());
        while (cursor.accept(u"|"));
        clause.name = cursor.name().text;
        cursor.expect(u")");
        block(cursor, clause.children.emplace_back());
    }
    if (cursor.sees(u"finally"))
        refuse(cursor.peek().at, Message("Java", "a finally block"));
    if (result.children.size() == 1)
        cursor.unexpected(Message::verbatim(u"catch"_s));
}

void jump(Cursor &cursor, Statement &result)
{
    if (cursor.peek().isName())
        result.name = cursor.take().text;
    cursor.expect(u";");
}

void exit(Cursor &cursor, Statement &result)
{
    if (result.kind == Kind::Throw || !cursor.sees(u";"))
        result.expressions.push_back(parseExpression(cursor));
    cursor.expect(u";");
}

void rejectMisplaced(const Cursor &cursor)
{
    const Token &token = cursor.peek();
    if (token.is(u"assert") || token.is(u"synchronized"))
        refuse(token.at, Message("Java", "the %1 statement").arg(token.text));
    if (token.is(u"class") || token.is(u"enum") || token.is(u"interface"))
        refuse(token.at, Message("Java", "a class inside a method"));
    if (token.is(u"public") || token.is(u"private") || token.is(u"protected") || token.is(u"static") ||
        token.is(u"import") || token.is(u"package"))
        rejectMethod(token.at);
    if (token.is(u"else"))
        reject(token.at,
               Message("Java", "This else has no if. Look for a stray semicolon or missing braces above it."));
    if (seesDeclaration(cursor))
        reject(token.at, Message("Java", "A variable cannot be declared here without braces around it."));
}

struct KeywordStatement {
    QStringView keyword;
    Kind kind;
    void (*parseRest)(Cursor &, Statement &);
};

constexpr std::array<KeywordStatement, 10> keywordStatements = {{
    {u"if", Kind::If, ifChain},
    {u"for", Kind::For, forLoop},
    {u"while", Kind::For, whileLoop},
    {u"do", Kind::Do, doLoop},
    {u"switch", Kind::Switch, switchBlock},
    {u"try", Kind::Try, tryBlock},
    {u"break", Kind::Break, jump},
    {u"continue", Kind::Continue, jump},
    {u"return", Kind::Return, exit},
    {u"throw", Kind::Throw, exit},
}};

void statement(Cursor &cursor, Statement &result)
{
    const Nesting nesting = cursor.nest();
    result.at = cursor.peek().at;
    for (const KeywordStatement &form : keywordStatements) {
        if (cursor.accept(form.keyword)) {
            result.kind = form.kind;
            return form.parseRest(cursor, result);
        }
    }
    if (cursor.sees(u"{")) {
        block(cursor, result);
    } else if (cursor.peek().isName() && cursor.peek(1).is(u":")) {
        result.kind = Kind::Labelled;
        result.name = cursor.take().text;
        cursor.take();
        statement(cursor, result.children.emplace_back());
    } else if (!cursor.accept(u";")) {
        rejectMisplaced(cursor);
        expressionStatement(cursor, result);
        cursor.expect(u";");
    }
}

} // namespace

Statement parseStatements(const std::vector<Token> &tokens, TokenRange range)
{
    Cursor cursor(tokens, range);
    Statement result{Kind::Block, cursor.peek().at};
    while (!cursor.atEnd()) {
        if (cursor.sees(u"}"))
            reject(cursor.peek().at,
                   Message("Java", "This } closes nothing. There is one too many, or a { is missing."));
        blockStatement(cursor, result);
    }
    return result;
}

} // namespace shufflescope::snippets
