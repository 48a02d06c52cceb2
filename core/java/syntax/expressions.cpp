#include "core/base/literals.h"
#include "core/java/syntax/grammar.h"
#include "core/java/syntax/lexer.h"

#include <algorithm>
#include <array>

namespace shufflescope::java {

using Kind = Expression::Kind;

namespace {

/// A higher number binds more tightly; -1 for what is no binary operator.
int precedenceOf(QStringView symbol)
{
    static constexpr std::array<std::pair<QStringView, int>, 20> table = {
        {{u"||", 0},  {u"&&", 1}, {u"|", 2},  {u"^", 3},  {u"&", 4},          {u"==", 5}, {u"!=", 5},
         {u"<", 6},   {u">", 6},  {u"<=", 6}, {u">=", 6}, {u"instanceof", 6}, {u"<<", 7}, {u">>", 7},
         {u">>>", 7}, {u"+", 8},  {u"-", 8},  {u"*", 9},  {u"/", 9},          {u"%", 9}}};
    const auto *found = std::ranges::find(table, symbol, &std::pair<QStringView, int>::first);
    return found == table.end() ? -1 : found->second;
}

} // namespace

QString dottedName(const Expression &expression)
{
    if (expression.kind != Kind::Member)
        return expression.kind == Kind::Name ? expression.text : QString();
    const QString qualifier = dottedName(expression.operands[0]);
    return qualifier.isEmpty() ? qualifier : qualifier + u'.' + expression.text;
}

Expression Parser::make(Expression::Kind kind, Position at, QString text, std::vector<Expression> operands)
{
    Expression result{kind, at, std::move(text), std::move(operands)};
    for (const Expression &operand : result.operands)
        result.height = std::max(result.height, operand.height + 1);
    requireHeight(result.height, at);
    return result;
}

Expression Parser::expression()
{
    const Level level(*this);
    Expression target = conditional();
    size_t tokens = 0;
    const QStringView symbol = peekOperator(tokens);
    if (peek().kind != Token::Kind::Symbol || !symbol.endsWith(u'='))
        return target;
    const Position at = peek().at;
    m_at += tokens;
    return make(Kind::Assignment, at, symbol.toString(), vectorOf(std::move(target), expression()));
}

Expression Parser::initialiser()
{
    const Position at = peek().at;
    if (!accept(u"{"))
        return expression();
    const Level level(*this);
    std::vector<Expression> elements;
    while (!peek().is(u"}")) {
        elements.push_back(initialiser());
        if (!accept(u","))
            break;
    }
    expect(u"}");
    return make(Kind::ArrayLiteral, at, {}, std::move(elements));
}

Expression Parser::conditional()
{
    if (startsLambda())
        return lambda();
    Expression test = binary(0);
    const Position at = peek().at;
    if (!accept(u"?"))
        return test;
    const Level level(*this);
    Expression ifTrue = expression();
    expect(u":");
    return make(Kind::Conditional, at, {}, vectorOf(std::move(test), std::move(ifTrue), conditional()));
}

Expression Parser::binary(int lowest)
{
    Expression left = unary();
    while (true) {
        size_t tokens = 0;
        const QStringView symbol = peekOperator(tokens);
        const int precedence = precedenceOf(symbol);
        if (precedence < lowest)
            return left;
        const Position at = peek().at;
        m_at += tokens;
        if (symbol != u"instanceof") {
            left = make(Kind::Binary, at, symbol.toString(), vectorOf(std::move(left), binary(precedence + 1)));
            continue;
        }
        left = make(Kind::InstanceOf, at, {}, vectorOf(std::move(left)));
        left.type = type();
        if (peek().kind == Token::Kind::Name)
            left.text = name();
    }
}

/// Joins a `>` with the `>` and `=` that touch it.
QStringView Parser::peekOperator(size_t &tokens) const
{
    QStringView symbol = peek().text;
    for (tokens = 1; peek().is(u">") && symbol.endsWith(u'>'); ++tokens) {
        const Token &following = peek(tokens);
        if (following.text.begin() != symbol.end() || !(following.is(u"=") || (following.is(u">") && tokens < 3)))
            break;
        symbol = QStringView(symbol.begin(), following.text.end());
    }
    return symbol;
}

Expression Parser::unary()
{
    const Token &first = peek();
    if (first.is(u"-") && peek(1).kind == Token::Kind::Number) {
        // The sign belongs to the literal, since 2147483648 is an int only after a minus.
        next();
        return postfix({Kind::Number, first.at, u'-' + next().text.toString()});
    }
    if (first.is(u"+") || first.is(u"-") || first.is(u"!") || first.is(u"~") || first.is(u"++") || first.is(u"--")) {
        const Level level(*this);
        next();
        return make(Kind::Prefix, first.at, first.text.toString(), vectorOf(unary()));
    }
    if (!startsCast())
        return postfix(primary());
    const Level level(*this);
    next();
    TypeName target = std::move(typeList(u"&").front());
    expect(u")");
    Expression cast = make(Kind::Cast, first.at, {}, vectorOf(startsLambda() ? lambda() : unary()));
    cast.type = std::move(target);
    return cast;
}

bool Parser::startsCast() const
{
    size_t end = peek().is(u"(") ? skipType(1) : 0;
    while (end > 0 && peek(end).is(u"&"))
        end = skipType(end + 1);
    if (end == 0 || !peek(end).is(u")"))
        return false;
    // In (a) - b the brackets hold a variable, unless a is a primitive type.
    const Token &following = peek(end + 1);
    return isPrimitiveName(peek(1).text) || following.is(u"(") || following.is(u"!") || following.is(u"~") ||
           (following.kind != Token::Kind::Symbol && following.kind != Token::Kind::End &&
            !following.is(u"instanceof"));
}

bool Parser::startsLambda() const
{
    if (!peek().is(u"("))
        return peek().kind == Token::Kind::Name && peek(1).is(u"->");
    size_t end = 1;
    while (!peek(end).is(u")") && !peek(end).is(u"(") && peek(end).kind != Token::Kind::End)
        ++end;
    return peek(end).is(u")") && peek(end + 1).is(u"->");
}

Expression Parser::lambda()
{
    Expression result{Kind::Lambda, peek().at};
    const bool hasBrackets = accept(u"(");
    while (!peek().is(u")")) {
        const Position at = peek().at;
        const bool isUntyped = !hasBrackets || peek(1).is(u",") || peek(1).is(u")");
        result.parameters.push_back(isUntyped ? Variable{name(), {}, at} : parameter());
        if (!hasBrackets || !accept(u","))
            break;
    }
    if (hasBrackets)
        expect(u")");
    expect(u"->");
    if (peek().is(u"{"))
        result.statements.push_back(block());
    else
        result.operands.push_back(expression());
    return result;
}

Expression Parser::postfix(Expression operand)
{
    while (true) {
        const Token &token = peek();
        if (accept(u".")) {
            operand = selection(std::move(operand));
        } else if (accept(u"[")) {
            operand = make(Kind::Index, token.at, {}, vectorOf(std::move(operand), expression()));
            expect(u"]");
        } else if (accept(u"++") || accept(u"--")) {
            operand = make(Kind::Postfix, token.at, token.text.toString(), vectorOf(std::move(operand)));
        } else if (accept(u"::")) {
            TypeName ignored;
            typeArguments(ignored);
            operand =
                make(Kind::MethodReference, token.at, accept(u"new") ? u"new"_s : name(), vectorOf(std::move(operand)));
        } else {
            return operand;
        }
    }
}

/// What follows a dot.
Expression Parser::selection(Expression operand)
{
    const Position at = peek().at;
    if (peek().is(u"new"))
        return creation(vectorOf(std::move(operand)));
    if (peek(1).is(u"(") && accept(u"super"))
        return make(Kind::MemberCall, at, u"super"_s, arguments(vectorOf(std::move(operand))));
    if (peek().is(u"this") || peek().is(u"super")) {
        const TypeName outer{dottedName(operand), operand.at};
        if (outer.name.isEmpty())
            failOnToken();
        return {Kind::Keyword, at, next().text.toString(), {}, outer};
    }
    TypeName explicitArguments;
    typeArguments(explicitArguments);
    QString member = name();
    if (!peek().is(u"("))
        return make(Kind::Member, at, std::move(member), vectorOf(std::move(operand)));
    Expression call = make(Kind::MemberCall, at, std::move(member), arguments(vectorOf(std::move(operand))));
    call.type = std::move(explicitArguments);
    return call;
}

Expression Parser::primary()
{
    const Token &token = peek();
    if (const size_t end = skipType(0); end > 0) {
        const bool isClassLiteral = peek(end).is(u".") && peek(end + 1).is(u"class");
        if (isClassLiteral || (peek(end).is(u"::") && peek(end - 1).kind == Token::Kind::Symbol)) {
            Expression result{isClassLiteral ? Kind::ClassLiteral : Kind::TypeOnly, token.at, {}, {}, type()};
            m_at += isClassLiteral ? 2 : 0;
            return result;
        }
    }
    if (token.is(u"new"))
        return creation({});
    if (token.is(u"("))
        return condition();
    if (accept(u"switch"))
        return {.kind = Kind::Switch, .at = token.at, .statements = vectorOf(switchStatement(token.at, true))};
    if (token.kind == Token::Kind::String || token.kind == Token::Kind::Character)
        return {token.kind == Token::Kind::String ? Kind::String : Kind::Character, token.at, literalText(next())};
    if (token.kind == Token::Kind::Number)
        return {Kind::Number, token.at, next().text.toString()};

    const bool isSelf = token.is(u"this") || token.is(u"super");
    if (token.kind != Token::Kind::Name && !isSelf && !token.is(u"true") && !token.is(u"false") && !token.is(u"null"))
        failOnToken();
    next();
    if (peek().is(u"(") && (isSelf || token.kind == Token::Kind::Name))
        return make(Kind::Call, token.at, token.text.toString(), arguments());
    return {token.kind == Token::Kind::Name ? Kind::Name : Kind::Keyword, token.at, token.text.toString()};
}

Expression Parser::creation(std::vector<Expression> outer)
{
    const Position at = next().at;
    TypeName created = typeWithoutDimensions();
    Expression result;
    if (!peek().is(u"[")) {
        const Kind kind = outer.empty() ? Kind::New : Kind::InnerNew;
        result = make(kind, at, {}, arguments(std::move(outer)));
        result.body = anonymousClass();
    } else if (peek(1).is(u"]")) {
        created.dimensions = dimensions();
        if (!peek().is(u"{"))
            expect(u"{");
        result = initialiser();
    } else {
        std::vector<Expression> lengths;
        while (!peek(1).is(u"]") && accept(u"[")) {
            lengths.push_back(expression());
            requireHeight(++created.dimensions, at);
            expect(u"]");
        }
        created.dimensions += dimensions();
        result = make(Kind::NewArray, at, {}, std::move(lengths));
    }
    result.type = std::move(created);
    return result;
}

std::vector<Expression> Parser::arguments(std::vector<Expression> first)
{
    expect(u"(");
    if (accept(u")"))
        return first;
    do {
        first.push_back(expression());
    } while (accept(u","));
    expect(u")");
    return first;
}

} // namespace shufflescope::java
