#include "core/java/syntax/grammar.h"

#include "core/java/syntax/lexer.h"
#include "core/java/syntax/parser.h"

#include <algorithm>
#include <array>

namespace shufflescope::java {

bool isPrimitiveName(QStringView name)
{
    static constexpr std::array<QStringView, 9> names = {u"int",  u"long",  u"double", u"boolean", u"void",
                                                         u"char", u"float", u"byte",   u"short"};
    return std::ranges::find(names, name) != names.end();
}

std::shared_ptr<const ParsedFile> parseFile(const QString &path, const QString &text, const Origins &origins)
{
    auto file = std::make_shared<ParsedFile>(ParsedFile{path, text});
    file->tokens = tokenise(file->text, file->path);
    if (origins) {
        for (Token &token : file->tokens) {
            token.at = origins(file->beginOf(token));
            token.at.file = &file->path;
        }
    }
    Parser(file->tokens).file(*file);
    return file;
}

std::shared_ptr<const ParsedFile> parseLooseMembers(const QString &path, const QString &text)
{
    auto file = std::make_shared<ParsedFile>(ParsedFile{path, text});
    file->tokens = tokenise(file->text, file->path);
    Parser(file->tokens).looseMembers(*file);
    return file;
}

Statement parseBlock(std::span<const Token> tokens)
{
    return Parser(tokens).block();
}

Parser::Level::Level(Parser &parser) : m_depth(parser.m_depth)
{
    requireHeight(++m_depth, parser.peek().at);
}

void Parser::requireHeight(int height, Position at)
{
    constexpr int most = 250;
    if (height > most)
        fail(at, Message("Java", "The code is nested more than %1 deep. Break it into smaller statements.").arg(most));
}

const Token &Parser::next()
{
    if (peek().kind == Token::Kind::End)
        failOnToken();
    return m_tokens[m_at++];
}

bool Parser::accept(QStringView spelling)
{
    const bool isThere = peek().is(spelling);
    m_at += isThere ? 1 : 0;
    return isThere;
}

void Parser::expect(QStringView spelling)
{
    // What is missing belongs after the last token, which may be on an earlier line than the next one.
    if (!accept(spelling)) {
        Position at = m_at > 0 ? m_tokens[m_at - 1].at : peek().at;
        at.column += m_at > 0 ? static_cast<int>(m_tokens[m_at - 1].text.size()) : 0;
        fail(at, Message("Java", "“%1” is missing here.").arg(spelling.toString()));
    }
}

QString Parser::name()
{
    if (peek().kind != Token::Kind::Name)
        failOnToken();
    return next().text.toString();
}

QString Parser::qualifiedName()
{
    QString text = name();
    while (peek().is(u".") && peek(1).kind == Token::Kind::Name) {
        next();
        text += u'.' + name();
    }
    return text;
}

void Parser::failOnToken() const
{
    if (peek().kind == Token::Kind::End)
        fail(peek().at, Message("Java", "The code ends too early. A closing brace may be missing."));
    fail(peek().at, Message("Java", "“%1” cannot stand here.").arg(peek().text.left(40).toString()));
}

std::span<const Token> Parser::skipBrackets()
{
    const size_t start = m_at;
    const QStringView opening = next().text;
    const QStringView closing = opening == u"{" ? u"}" : u")";
    for (int open = 1; open > 0;) {
        if (peek().kind == Token::Kind::End)
            fail(m_tokens[start].at, Message("Java", "This %1 is never closed.").arg(opening.toString()));
        const Token &token = next();
        if (token.kind == Token::Kind::Symbol)
            open += token.is(opening) ? 1 : token.is(closing) ? -1 : 0;
    }
    return m_tokens.subspan(start, m_at - start);
}

size_t Parser::skipType(size_t ahead) const
{
    if (peek(ahead).kind != Token::Kind::Name && !isPrimitiveName(peek(ahead).text))
        return 0;
    ++ahead;
    for (int open = 0;; ++ahead) {
        const Token &token = peek(ahead);
        if (token.is(u"<")) {
            ++open;
        } else if (open > 0 && token.is(u">")) {
            --open;
        } else if ((token.is(u".") && peek(ahead + 1).kind == Token::Kind::Name) ||
                   (token.is(u"[") && peek(ahead + 1).is(u"]"))) {
            ++ahead;
        } else if (open == 0) {
            return ahead;
        } else if (token.kind != Token::Kind::Name && !isPrimitiveName(token.text) && !token.is(u",") &&
                   !token.is(u"?") && !token.is(u"extends") && !token.is(u"super")) {
            return 0;
        }
    }
}

TypeName Parser::type()
{
    TypeName result = typeWithoutDimensions();
    result.dimensions = dimensions();
    return result;
}

TypeName Parser::typeWithoutDimensions()
{
    const Level level(*this);
    if (peek().is(u"@"))
        modifiers();
    const Position at = peek().at;
    if (isPrimitiveName(peek().text))
        return {next().text.toString(), at};
    TypeName result{qualifiedName(), at};
    typeArguments(result);
    for (int count = 1; peek().is(u".") && peek(1).kind == Token::Kind::Name; ++count) {
        requireHeight(count, at);
        next();
        TypeName inner{name(), at};
        inner.qualifier.push_back(std::move(result));
        typeArguments(inner);
        result = std::move(inner);
    }
    return result;
}

void Parser::typeArguments(TypeName &type)
{
    if (!accept(u"<"))
        return;
    type.hasDiamond = accept(u">");
    if (type.hasDiamond)
        return;
    do {
        const Position at = peek().at;
        if (!accept(u"?")) {
            type.arguments.push_back(this->type());
            continue;
        }
        const bool isLower = accept(u"super");
        type.arguments.push_back(isLower || accept(u"extends") ? this->type() : TypeName{{}, at});
        type.arguments.back().wildcard = isLower ? TypeName::Wildcard::Super : TypeName::Wildcard::Extends;
    } while (accept(u","));
    expect(u">");
}

int Parser::dimensions()
{
    int count = 0;
    for (; peek().is(u"[") && peek(1).is(u"]"); m_at += 2)
        requireHeight(++count, peek().at);
    return count;
}

std::vector<TypeName> Parser::typeList(QStringView separator)
{
    std::vector<TypeName> types = vectorOf(type());
    while (accept(separator))
        types.push_back(type());
    return types;
}

} // namespace shufflescope::java
