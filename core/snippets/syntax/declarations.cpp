#include "core/snippets/syntax/cursor.h"
#include "core/snippets/syntax/parser.h"

#include "core/base/literals.h"

#include <algorithm>
#include <array>

namespace shufflescope::snippets {
namespace {

struct Modifiers {
    int begin = 0;
    bool isStatic = false;
    bool isFinal = false;
    QStringList annotations;
};

class DeclarationParser {
public:
    explicit DeclarationParser(Source &source)
        : m_source(source), m_cursor(source.tokens, {0, static_cast<int>(source.tokens.size()) - 1})
    {
    }

    void file()
    {
        header();
        ClassDeclaration &bare = m_source.classes.emplace_back();
        bare.keyword = u"class"_s;
        bare.at = m_cursor.peek().at;
        bare.begin = bare.bodyBegin = m_cursor.index() == 0 ? 0 : m_cursor.previous().end;
        bare.end = m_source.tokens.back().end;
        members(0);
        if (!m_cursor.atEnd())
            reject(m_cursor.peek().at,
                   Message("Java", "This } closes nothing. There is one too many, or a { is missing."));
    }

private:
    void header()
    {
        if (m_cursor.accept(u"package")) {
            m_source.package = m_cursor.dottedName();
            m_cursor.expect(u";");
        }
        while (m_cursor.accept(u";") || m_cursor.sees(u"import")) {
            if (!m_cursor.accept(u"import"))
                continue;
            QString text = m_cursor.accept(u"static") ? u"static "_s : QString();
            text += m_cursor.dottedName();
            if (m_cursor.accept(u".")) {
                m_cursor.expect(u"*");
                text += u".*";
            }
            m_cursor.expect(u";");
            m_source.imports += text;
        }
    }

    Modifiers modifiers()
    {
        constexpr std::array<QStringView, 12> words = {u"public",   u"private",   u"protected",    u"static",
                                                       u"final",    u"abstract",  u"native",       u"default",
                                                       u"volatile", u"transient", u"synchronized", u"strictfp"};
        Modifiers found{m_cursor.peek().begin};
        while (true) {
            if (m_cursor.sees(u"@") && m_cursor.peek(1).is(u"interface")) {
                m_cursor.take();
            } else if (m_cursor.sees(u"@")) {
                found.annotations += m_cursor.annotation();
            } else if (std::any_of(words.begin(), words.end(), [this](QStringView w) { return m_cursor.sees(w); })) {
                found.isStatic |= m_cursor.sees(u"static");
                found.isFinal |= m_cursor.take().is(u"final");
            } else {
                return found;
            }
        }
    }

    void members(int owner)
    {
        while (!m_cursor.atEnd() && !m_cursor.sees(u"}")) {
            if (m_cursor.accept(u";"))
                continue;
            const Modifiers found = modifiers();
            const bool isRecord = m_cursor.peek().text == u"record" && m_cursor.peek(1).isName() &&
                                  (m_cursor.peek(2).is(u"(") || m_cursor.peek(2).is(u"<"));
            if (isRecord || m_cursor.sees(u"class") || m_cursor.sees(u"interface") || m_cursor.sees(u"enum"))
                nestedClass(owner, found);
            else
                member(m_source.classes[owner], found);
        }
    }

    void nestedClass(int outer, const Modifiers &found)
    {
        const Nesting nesting = m_cursor.nest();
        const auto index = static_cast<int>(m_source.classes.size());
        classHeader(m_source.classes.emplace_back(), found);
        m_source.classes[index].outer = outer;
        const Token &brace = m_cursor.peek();
        if (const QString keyword = m_source.classes[index].keyword; keyword == u"enum" || keyword == u"record") {
            m_cursor.skipBrackets();
        } else {
            m_cursor.take();
            members(index);
            if (!m_cursor.accept(u"}"))
                reject(brace.at, Message("Java", "This %1 is never closed: a %2 is missing.").arg(u"{"_s).arg(u"}"_s));
        }
        m_source.classes[index].bodyBegin = brace.end;
        m_source.classes[index].end = m_cursor.previous().end;
    }

    void classHeader(ClassDeclaration &made, const Modifiers &found)
    {
        made.keyword = m_cursor.take().text;
        made.at = m_cursor.peek().at;
        made.name = m_cursor.name().text;
        made.begin = found.begin;
        made.isStatic = found.isStatic;
        made.annotations = found.annotations;
        made.typeParameters = typeParameters();
        if (made.keyword == u"record" && m_cursor.sees(u"("))
            m_cursor.skipBrackets();
        if (made.keyword == u"class" && m_cursor.accept(u"extends"))
            made.base = m_cursor.type();
        if (m_cursor.accept(u"implements") || m_cursor.accept(u"extends"))
            made.interfaces = typeList(u",");
        if (!m_cursor.sees(u"{"))
            m_cursor.unexpected(Message::verbatim(u"{"_s));
    }

    std::vector<TypeName> typeList(QStringView separator)
    {
        std::vector<TypeName> types;
        do
            types.push_back(m_cursor.type());
        while (m_cursor.accept(separator));
        return types;
    }

    std::vector<Variable> typeParameters()
    {
        std::vector<Variable> parameters;
        if (!m_cursor.accept(u"<"))
            return parameters;
        do {
            const Token &name = m_cursor.name();
            const TypeName bound =
                m_cursor.accept(u"extends") ? typeList(u"&").front() : TypeName{u"Object"_s, name.at};
            parameters.push_back({name.text, bound, name.at});
        } while (m_cursor.accept(u","));
        m_cursor.expect(u">");
        return parameters;
    }

    void member(ClassDeclaration &owner, const Modifiers &found)
    {
        const Token &first = m_cursor.peek();
        if (first.is(u"{")) {
            owner.fields.push_back({{{}, {}, first.at}, found.isStatic, m_cursor.skipBrackets()});
            return;
        }
        MethodDeclaration made;
        made.isStatic = found.isStatic;
        made.isGeneric = !typeParameters().empty();
        const int length = m_cursor.typeLength();
        const bool isConstructor = length == 1 && m_cursor.peek().isName() && m_cursor.peek(1).is(u"(");
        if (!isConstructor && (length == 0 || m_cursor.peek(length).kind == Token::Kind::Symbol)) {
            reject(first.at,
                   Message("Java", "Java expects a method, a field or a class here. A statement belongs inside "
                                   "a method, so paste the whole method, with its first line."));
        }
        made.result = isConstructor ? TypeName{u"void"_s, first.at} : m_cursor.type();
        if (!m_cursor.peek(1).is(u"("))
            return fields(owner, made.result, found);
        made.at = m_cursor.peek().at;
        made.name = m_cursor.name().text;
        if (isConstructor && (owner.name.isEmpty() ? !made.name.front().isUpper() : made.name != owner.name))
            reject(made.at,
                   Message("Java", "The method %1 needs a return type before its name, such as int.").arg(made.name));
        if (isConstructor)
            made.name = u"new"_s;
        method(made);
        owner.methods.push_back(std::move(made));
    }

    void method(MethodDeclaration &made)
    {
        m_cursor.expect(u"(");
        if (!m_cursor.sees(u")")) {
            do {
                Variable &parameter = made.parameters.emplace_back();
                parameter.isFinal = m_cursor.variableModifiers();
                parameter.type = m_cursor.type();
                made.isVarargs = m_cursor.accept(u"...");
                parameter.type.dimensions += made.isVarargs ? 1 : 0;
                parameter.at = m_cursor.peek().at;
                parameter.name = m_cursor.name().text;
                m_cursor.dimensions(parameter.type);
            } while (!made.isVarargs && m_cursor.accept(u","));
        }
        m_cursor.expect(u")");
        m_cursor.dimensions(made.result);
        if (m_cursor.accept(u"throws"))
            typeList(u",");
        if (m_cursor.accept(u"default"))
            skipInitialiser();
        if (m_cursor.sees(u"{"))
            made.body = m_cursor.skipBrackets();
        else if (!m_cursor.accept(u";"))
            m_cursor.unexpected(Message::verbatim(u"{"_s));
    }

    void fields(ClassDeclaration &owner, const TypeName &type, const Modifiers &found)
    {
        const bool isConstant = owner.keyword == u"interface";
        do {
            const Token &name = m_cursor.name();
            FieldDeclaration field{{name.text, type, name.at, found.isFinal || isConstant},
                                   found.isStatic || isConstant};
            m_cursor.dimensions(field.type);
            if (m_cursor.accept(u"="))
                field.initialiser = skipInitialiser();
            owner.fields.push_back(std::move(field));
        } while (m_cursor.accept(u","));
        m_cursor.expect(u";");
    }

    TokenRange skipInitialiser()
    {
        const int begin = m_cursor.index();
        // A modifier cannot be part of a value, so the semicolon before it was forgotten.
        constexpr std::array<QStringView, 8> ends = {u";",      u",",       u"}",         u"@",
                                                     u"public", u"private", u"protected", u"static"};
        while (!m_cursor.atEnd() &&
               std::none_of(ends.begin(), ends.end(), [this](QStringView w) { return m_cursor.sees(w); })) {
            if (m_cursor.sees(u"(") || m_cursor.sees(u"[") || m_cursor.sees(u"{"))
                m_cursor.skipBrackets();
            else if (m_cursor.accept(u"new") || m_cursor.accept(u"instanceof"))
                m_cursor.type();
            else if (m_cursor.take().is(u".") && m_cursor.accept(u"<"))
                typeList(u",");
        }
        return {begin, m_cursor.index()};
    }

    Source &m_source;
    Cursor m_cursor;
};

} // namespace

const MethodDeclaration *ClassDeclaration::method(QStringView methodName) const
{
    const auto found =
        std::find_if(methods.begin(), methods.end(), [&](const auto &m) { return m.name == methodName; });
    return found == methods.end() ? nullptr : &*found;
}

Source parseSource(std::vector<Token> tokens)
{
    Source source{std::move(tokens)};
    DeclarationParser(source).file();
    return source;
}

} // namespace shufflescope::snippets
