#include "core/snippets/syntax/cursor.h"
#include "core/snippets/syntax/parser.h"

#include "core/base/literals.h"

#include <algorithm>
#include <array>

namespace shufflescope::snippets {
namespace {

using Kind = Expression::Kind;

void adopt(Expression &parent, Expression &&child)
{
    parent.height = std::max(parent.height, child.height + 1);
    checkNesting(parent.height, parent.at);
    parent.operands.push_back(std::move(child));
}

/// Puts a new node above `operand`, in its place.
void wrap(Expression &operand, Kind kind, const Token &token)
{
    Expression parent{kind, token.at, token.text};
    adopt(parent, std::move(operand));
    operand = std::move(parent);
}

/// The operator at hand and the number of its tokens, which is more than one for those that begin with >>.
std::pair<QString, int> operatorAt(const Cursor &cursor)
{
    if (cursor.peek().kind != Token::Kind::Symbol && !cursor.sees(u"instanceof"))
        return {};
    QString text = cursor.peek().text;
    int length = 1;
    while (length < 3 && text.endsWith(u'>') && text.startsWith(u'>') &&
           (cursor.peek(length).is(u">") || cursor.peek(length).is(u">=")) &&
           cursor.peek(length).begin == cursor.peek(length - 1).end)
        text += cursor.peek(length++).text;
    return {text, length};
}

Token takeOperator(Cursor &cursor)
{
    Token token = cursor.peek();
    const auto [text, length] = operatorAt(cursor);
    for (int i = 0; i < length; ++i)
        cursor.take();
    token.text = text;
    return token;
}

/// From 1 for the loosest; 0 if it is no binary operator.
int precedence(const QString &symbol)
{
    constexpr std::array<QStringView, 10> levels = {
        u" || ",        u" && ",  u" | ",    u" ^ ", u" & ", u" == != ", u" < > <= >= instanceof ",
        u" << >> >>> ", u" + - ", u" * / % "};
    const QString padded = u' ' + symbol + u' ';
    const auto found =
        std::find_if(levels.begin(), levels.end(), [&](QStringView level) { return level.contains(padded); });
    return found == levels.end() ? 0 : static_cast<int>(found - levels.begin()) + 1;
}

bool isAssignment(const QString &symbol)
{
    return symbol.endsWith(u'=') && precedence(symbol) == 0;
}

/// The bracket at hand opens the parameters of a lambda.
bool seesLambda(const Cursor &cursor)
{
    int ahead = 1;
    while (!cursor.peek(ahead).is(u")") && !cursor.peek(ahead).is(u"(") && cursor.peek(ahead).kind != Token::Kind::End)
        ++ahead;
    return cursor.peek(ahead).is(u")") && cursor.peek(ahead + 1).is(u"->");
}

bool seesCast(const Cursor &cursor)
{
    const int length = cursor.sees(u"(") ? cursor.typeLength(1) : 0;
    if (length == 0 || !cursor.peek(length + 1).is(u")"))
        return false;
    const Token &next = cursor.peek(length + 2);
    if (isPrimitiveName(cursor.peek(1)))
        return true;
    if (next.kind == Token::Kind::Symbol)
        return next.is(u"(") || next.is(u"!") || next.is(u"~");
    return next.kind != Token::Kind::End && !next.is(u"instanceof");
}

void arguments(Cursor &cursor, Expression &call)
{
    cursor.expect(u"(");
    if (cursor.accept(u")"))
        return;
    do
        adopt(call, parseExpression(cursor));
    while (cursor.accept(u","));
    cursor.expect(u")");
}

Expression creation(Cursor &cursor)
{
    Expression made{Kind::New, cursor.take().at};
    made.type = cursor.type();
    if (made.type.dimensions > 0) {
        if (!cursor.sees(u"{"))
            cursor.unexpected(Message::verbatim(u"{"_s));
        Expression literal = parseInitialiser(cursor);
        literal.type = std::move(made.type);
        return literal;
    }
    if (cursor.sees(u"[")) {
        made.kind = Kind::NewArray;
        while (!cursor.peek(1).is(u"]") && cursor.accept(u"[")) {
            adopt(made, parseExpression(cursor));
            cursor.expect(u"]");
            checkNesting(++made.type.dimensions, made.at);
        }
        cursor.dimensions(made.type);
        return made;
    }
    arguments(cursor, made);
    if (cursor.sees(u"{"))
        refuse(made.at, Message("Java", "an anonymous class"));
    return made;
}

void refuseNewerSyntax(const Cursor &cursor)
{
    const Token &token = cursor.peek();
    if (token.is(u"(") ? seesLambda(cursor) : token.isName() && cursor.peek(1).is(u"->"))
        refuse(token.at, Message("Java", "a lambda expression"));
    if (token.is(u"switch"))
        refuse(token.at, Message("Java", "a switch expression"));
    if (token.kind == Token::Kind::TextBlock)
        refuse(token.at, Message("Java", "a text block"));
    if (cursor.peek(cursor.typeLength()).is(u"::"))
        refuse(token.at, Message("Java", "a method reference"));
}

Kind leafKind(const Cursor &cursor)
{
    switch (cursor.peek().kind) {
    case Token::Kind::Number:
        return Kind::Number;
    case Token::Kind::Character:
        return Kind::Character;
    case Token::Kind::String:
        return Kind::String;
    case Token::Kind::Name:
        return cursor.peek(1).is(u"(") ? Kind::Call : Kind::Name;
    default:
        break;
    }
    if (cursor.sees(u"this") || cursor.sees(u"super"))
        return cursor.peek(1).is(u"(") ? Kind::Call : Kind::Keyword;
    if (!cursor.sees(u"true") && !cursor.sees(u"false") && !cursor.sees(u"null"))
        cursor.unexpected(Message("Java", "a value"));
    return Kind::Keyword;
}

/// A literal, a name, a call without a receiver or a class literal.
Expression leaf(Cursor &cursor)
{
    const int length = cursor.typeLength();
    if (length > 0 && cursor.peek(length).is(u".") && cursor.peek(length + 1).is(u"class")) {
        Expression literal{Kind::ClassLiteral, cursor.peek().at, {}, {}, cursor.type()};
        cursor.expect(u".");
        cursor.expect(u"class");
        return literal;
    }
    Expression result{leafKind(cursor), cursor.peek().at, cursor.take().text};
    if (result.kind == Kind::Call)
        arguments(cursor, result);
    return result;
}

Expression primary(Cursor &cursor)
{
    refuseNewerSyntax(cursor);
    if (cursor.sees(u"new"))
        return creation(cursor);
    if (!cursor.accept(u"("))
        return leaf(cursor);
    Expression inner = parseExpression(cursor);
    cursor.expect(u")");
    return inner;
}

void member(Cursor &cursor, Expression &target)
{
    if (cursor.sees(u"<"))
        refuse(cursor.peek().at, Message("Java", "a call with type arguments"));
    if (cursor.sees(u"this") || cursor.sees(u"new") || cursor.sees(u"super"))
        refuse(cursor.peek().at, Message("Java", "an inner class's use of its outer object"));
    const Token &name = cursor.name();
    wrap(target, cursor.sees(u"(") ? Kind::MemberCall : Kind::Member, name);
    if (target.kind == Kind::MemberCall)
        arguments(cursor, target);
}

void suffixes(Cursor &cursor, Expression &target)
{
    while (true) {
        if (cursor.accept(u".")) {
            member(cursor, target);
        } else if (cursor.sees(u"[")) {
            wrap(target, Kind::Index, cursor.take());
            adopt(target, parseExpression(cursor));
            cursor.expect(u"]");
        } else if (cursor.sees(u"++") || cursor.sees(u"--")) {
            wrap(target, Kind::Postfix, cursor.take());
        } else if (cursor.sees(u"::")) {
            refuse(cursor.peek().at, Message("Java", "a method reference"));
        } else {
            return;
        }
    }
}

Expression unary(Cursor &cursor);

Expression prefixed(Cursor &cursor)
{
    const Nesting nesting = cursor.nest();
    const Token &token = cursor.take();
    Expression result{token.is(u"(") ? Kind::Cast : Kind::Prefix, token.at, token.text};
    if (result.kind == Kind::Cast) {
        result.type = cursor.type();
        cursor.expect(u")");
    }
    adopt(result, unary(cursor));
    return result;
}

Expression unary(Cursor &cursor)
{
    const Token &token = cursor.peek();
    if (token.is(u"-") || token.is(u"+") || token.is(u"!") || token.is(u"~") || token.is(u"++") || token.is(u"--") ||
        seesCast(cursor))
        return prefixed(cursor);
    Expression result = primary(cursor);
    suffixes(cursor, result);
    return result;
}

/// Takes the operators that bind more tightly than `level` into `left`.
void binary(Cursor &cursor, Expression &left, int level)
{
    for (int own = 0; (own = precedence(operatorAt(cursor).first)) > level;) {
        const bool isTypeTest = cursor.sees(u"instanceof");
        wrap(left, isTypeTest ? Kind::InstanceOf : Kind::Binary, takeOperator(cursor));
        if (isTypeTest) {
            left.type = cursor.type();
            if (cursor.peek().isName())
                refuse(cursor.peek().at, Message("Java", "instanceof with a variable"));
        } else {
            const Nesting nesting = cursor.nest();
            Expression right = unary(cursor);
            binary(cursor, right, own);
            adopt(left, std::move(right));
        }
    }
}

void conditionalOrAssignment(Cursor &cursor, Expression &left)
{
    if (cursor.sees(u"?")) {
        wrap(left, Kind::Conditional, cursor.take());
        adopt(left, parseExpression(cursor));
        cursor.expect(u":");
        const bool isBracketed = cursor.sees(u"(");
        adopt(left, parseExpression(cursor));
        if (left.operands.back().kind == Kind::Assignment && !isBracketed)
            reject(left.operands.back().at,
                   Message("Java", "An assignment after the : of a conditional needs brackets."));
    } else if (isAssignment(operatorAt(cursor).first)) {
        wrap(left, Kind::Assignment, takeOperator(cursor));
        adopt(left, parseExpression(cursor));
    }
}

} // namespace

Expression parseExpression(Cursor &cursor)
{
    const Nesting nesting = cursor.nest();
    Expression result = unary(cursor);
    binary(cursor, result, 0);
    conditionalOrAssignment(cursor, result);
    return result;
}

Expression parseInitialiser(Cursor &cursor)
{
    if (!cursor.sees(u"{"))
        return parseExpression(cursor);
    const Nesting nesting = cursor.nest();
    Expression literal{Kind::ArrayLiteral, cursor.take().at};
    while (!cursor.sees(u"}")) {
        adopt(literal, parseInitialiser(cursor));
        if (!cursor.accept(u","))
            break;
    }
    cursor.expect(u"}");
    return literal;
}

Expression parseInitialiser(const std::vector<Token> &tokens, TokenRange range)
{
    Cursor cursor(tokens, range);
    Expression result = parseInitialiser(cursor);
    if (!cursor.atEnd())
        cursor.expect(u";");
    return result;
}

} // namespace shufflescope::snippets
