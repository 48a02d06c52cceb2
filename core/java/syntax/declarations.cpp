#include "core/base/literals.h"
#include "core/java/syntax/grammar.h"

#include <algorithm>
#include <array>

namespace shufflescope::java {

void Parser::file(ParsedFile &file)
{
    for (header(file); peek().kind != Token::Kind::End; imports(file))
        file.classes.push_back(classDeclaration(modifiers()));
}

void Parser::looseMembers(ParsedFile &file)
{
    auto holder = std::make_shared<ClassDeclaration>();
    header(file);
    const size_t start = m_at;
    holder->at = peek().at;
    for (; peek().kind != Token::Kind::End; header(file))
        member(*holder, true);
    holder->tokens = m_tokens.subspan(start, m_at - start);
    file.classes.push_back(std::move(holder));
}

void Parser::header(ParsedFile &file)
{
    if (accept(u"package")) {
        file.package = qualifiedName();
        expect(u";");
    }
    imports(file);
}

void Parser::imports(ParsedFile &file)
{
    while (peek().is(u"import") || peek().is(u";")) {
        const size_t start = m_at;
        if (next().is(u";"))
            continue;
        const bool isStatic = accept(u"static");
        Import import{qualifiedName(), m_tokens[start].at, isStatic};
        import.isOnDemand = accept(u".");
        if (import.isOnDemand)
            expect(u"*");
        expect(u";");
        import.tokens = m_tokens.subspan(start, m_at - start);
        file.imports.push_back(std::move(import));
    }
}

Modifiers Parser::modifiers()
{
    // With one thread and exact arithmetic, those without a flag change nothing.
    static constexpr std::array<std::pair<QStringView, int>, 12> words = {{{u"public", Modifiers::Public},
                                                                           {u"private", Modifiers::Private},
                                                                           {u"protected", Modifiers::Protected},
                                                                           {u"static", Modifiers::Static},
                                                                           {u"final", Modifiers::Final},
                                                                           {u"transient", Modifiers::Transient},
                                                                           {u"native", Modifiers::Native},
                                                                           {u"abstract", Modifiers::Abstract},
                                                                           {u"default", 0},
                                                                           {u"synchronized", 0},
                                                                           {u"volatile", 0},
                                                                           {u"strictfp", 0}}};
    Modifiers result;
    const size_t start = m_at;
    while (true) {
        if (peek().is(u"@") && !peek(1).is(u"interface")) {
            const Position at = next().at;
            Modifiers::Annotation annotation{qualifiedName().section(u'.', -1), {}, at};
            if (peek().is(u"(")) {
                const std::span<const Token> bracketed = skipBrackets();
                annotation.arguments = bracketed.subspan(1, bracketed.size() - 2);
            }
            result.annotations.push_back(std::move(annotation));
            continue;
        }
        const auto *word = std::ranges::find(words, peek().text, &std::pair<QStringView, int>::first);
        if (word == words.end()) {
            result.tokens = m_tokens.subspan(start, m_at - start);
            return result;
        }
        result.flags |= word->second;
        next();
    }
}

bool Parser::startsClass() const
{
    const bool isRecord =
        peek().is(u"record") && peek(1).kind == Token::Kind::Name && (peek(2).is(u"(") || peek(2).is(u"<"));
    return peek().is(u"class") || peek().is(u"interface") || peek().is(u"enum") || peek().is(u"@") || isRecord;
}

std::shared_ptr<const ClassDeclaration> Parser::classDeclaration(Modifiers modifiers)
{
    using Kind = ClassDeclaration::Kind;
    if (!startsClass())
        failOnToken();
    auto declaration = std::make_shared<ClassDeclaration>();
    const bool isAnnotation = accept(u"@");
    const Token &keyword = next();
    declaration->kind = isAnnotation               ? Kind::Annotation
                        : keyword.is(u"interface") ? Kind::Interface
                        : keyword.is(u"enum")      ? Kind::Enum
                        : keyword.is(u"record")    ? Kind::Record
                                                   : Kind::Class;
    const size_t start = m_at;
    declaration->at = peek().at;
    declaration->name = name();
    declaration->modifiers = std::move(modifiers);
    declaration->typeParameters = typeParameters();
    if (declaration->kind == Kind::Record && peek().is(u"("))
        skipBrackets();
    if (declaration->kind == Kind::Class && accept(u"extends"))
        declaration->superclass = type();
    if (accept(declaration->kind == Kind::Interface ? u"extends" : u"implements"))
        declaration->interfaces = typeList(u",");
    if ((isAnnotation || declaration->kind == Kind::Record) && peek().is(u"{"))
        skipBrackets();
    else
        classBody(*declaration);
    declaration->tokens = m_tokens.subspan(start, m_at - start);
    return declaration;
}

std::shared_ptr<const ClassDeclaration> Parser::anonymousClass()
{
    if (!peek().is(u"{"))
        return nullptr;
    auto declaration = std::make_shared<ClassDeclaration>();
    const size_t start = m_at;
    declaration->at = peek().at;
    classBody(*declaration);
    declaration->tokens = m_tokens.subspan(start, m_at - start);
    return declaration;
}

void Parser::classBody(ClassDeclaration &declaration)
{
    const Level level(*this);
    expect(u"{");
    if (declaration.kind == ClassDeclaration::Kind::Enum)
        enumConstants(declaration);
    while (!accept(u"}")) {
        if (!accept(u";"))
            member(declaration);
    }
}

void Parser::enumConstants(ClassDeclaration &declaration)
{
    while (peek().kind == Token::Kind::Name || peek().is(u"@")) {
        modifiers();
        const Position at = peek().at;
        FieldDeclaration constant{
            name(), {declaration.name, at}, at, {Modifiers::Public | Modifiers::Static | Modifiers::Final}};
        constant.initialiser =
            make(Expression::Kind::New, at, {}, peek().is(u"(") ? arguments() : std::vector<Expression>());
        constant.initialiser->body = anonymousClass();
        constant.isEnumConstant = true;
        declaration.fields.push_back(std::move(constant));
        if (!accept(u","))
            break;
    }
    if (!peek().is(u"}"))
        expect(u";");
}

void Parser::member(ClassDeclaration &declaration, bool isLoose)
{
    const size_t start = m_at;
    Modifiers written = modifiers();
    if (startsClass())
        return declaration.classes.push_back(classDeclaration(std::move(written)));
    if (peek().is(u"{")) {
        FieldDeclaration block{{}, {}, peek().at, std::move(written), {}, skipBrackets()};
        block.tokens = m_tokens.subspan(start, m_at - start);
        return declaration.fields.push_back(std::move(block));
    }
    if (peek().kind == Token::Kind::Keyword && !isPrimitiveName(peek().text) && isLoose) {
        fail(peek().at, Message("Java", "Java expects a method, a field or a class here. A statement belongs inside "
                                        "a method, so paste the whole method, with its first line."));
    }

    MethodDeclaration method{MethodDeclaration::constructorName.toString(), peek().at, written, typeParameters()};
    if (peek(1).is(u"(")) {
        if (isLoose && declaration.name.isEmpty() && peek().kind == Token::Kind::Name)
            declaration.name = peek().text.toString();
        if (!peek().is(declaration.name))
            fail(peek().at, Message("Java", "A method needs a return type, and a constructor the name of its class."));
        method.result = {u"void"_s, next().at};
    } else {
        method.result = type();
        method.at = peek().at;
        method.name = name();
    }
    if (peek().is(u"(")) {
        finishMethod(method);
        method.tokens = m_tokens.subspan(start, m_at - start);
        return declaration.methods.push_back(std::move(method));
    }
    const size_t firstField = declaration.fields.size();
    for (FieldDeclaration field{method.name, method.result, method.at, written};;) {
        field.type.dimensions += dimensions();
        if (accept(u"="))
            field.initialiser = initialiser();
        declaration.fields.push_back(std::move(field));
        if (!accept(u","))
            break;
        const Position at = peek().at;
        field = {name(), method.result, at, written};
    }
    expect(u";");
    for (FieldDeclaration &field : std::span(declaration.fields).subspan(firstField))
        field.tokens = m_tokens.subspan(start, m_at - start);
}

void Parser::finishMethod(MethodDeclaration &method)
{
    expect(u"(");
    while (!peek().is(u")")) {
        method.parameters.push_back(parameter(&method.isVarargs));
        if (method.isVarargs || !accept(u","))
            break;
    }
    expect(u")");
    method.result.dimensions += dimensions();
    if (accept(u"throws"))
        typeList(u",");
    if (peek().is(u"{"))
        method.body = skipBrackets();
    else
        expect(u";");
}

std::vector<TypeParameter> Parser::typeParameters()
{
    std::vector<TypeParameter> parameters;
    if (!accept(u"<"))
        return parameters;
    do {
        parameters.push_back({name(), {}});
        if (accept(u"extends"))
            parameters.back().bounds = typeList(u"&");
    } while (accept(u","));
    expect(u">");
    return parameters;
}

Variable Parser::parameter(bool *isVarargs)
{
    Variable variable;
    variable.isFinal = modifiers().has(Modifiers::Final);
    variable.type = type();
    if (isVarargs && accept(u"...")) {
        *isVarargs = true;
        ++variable.type.dimensions;
    }
    variable.at = peek().at;
    variable.name = name();
    variable.type.dimensions += dimensions();
    return variable;
}

} // namespace shufflescope::java
