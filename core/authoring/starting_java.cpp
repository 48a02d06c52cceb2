#include "core/authoring/starting_java.h"

#include "core/base/literals.h"
#include "core/java/syntax/lexer.h"
#include "core/java/syntax/parser.h"
#include "core/java/syntax/token_search.h"

#include <QRegularExpression>

#include <algorithm>

namespace shufflescope {
namespace {

using java::ClassDeclaration;
using java::FieldDeclaration;
using java::MethodDeclaration;
using java::Modifiers;
using Tokens = std::span<const java::Token>;

/// It has either a method or a field.
struct FoundPiece {
    CodePiece piece;
    /// A body with its braces, or a field's value.
    Tokens code;
    const ClassDeclaration *owner = nullptr;
    const MethodDeclaration *method = nullptr;
    const FieldDeclaration *field = nullptr;
};

bool hasToken(Tokens tokens, QStringView text)
{
    return std::ranges::any_of(tokens, [&](const java::Token &token) { return token.is(text); });
}

QString spelt(Tokens tokens)
{
    QStringList words;
    for (const java::Token &token : tokens)
        words += token.text.toString();
    return words.join(u' ');
}

/// Between the field's `=` and the next field or the semicolon.
Tokens valueOf(const FieldDeclaration &field, const FieldDeclaration *next)
{
    const auto tokenOf = [&](const FieldDeclaration &named) {
        return std::ranges::find_if(field.tokens, [&](const java::Token &token) {
            return token.at.line == named.at.line && token.at.column == named.at.column;
        });
    };
    const auto end = next && next->tokens.data() == field.tokens.data() ? tokenOf(*next) : field.tokens.end();
    return {std::find_if(tokenOf(field), end, [](const java::Token &token) { return token.is(u"="); }) + 1, end - 1};
}

bool onlyAccessesFields(Tokens body)
{
    static const QRegularExpression accessor(
        uR"(^\{ (?:super \( \) ; )?(?:return (?:this \. )?[^\s\d"'-][\w$]* ; |(?:this \. ([\w$]+) = \1 ; )*)\}$)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return accessor.match(spelt(body)).hasMatch();
}

bool onlyCallsSuper(Tokens body)
{
    static const QRegularExpression call(uR"(^\{ super \( [^;{]*\) ; \}$)"_s);
    return call.match(spelt(body)).hasMatch();
}

bool isEmptyObject(Tokens value)
{
    static const QRegularExpression creation(uR"(^new [\w$ .,<>]+ \( \)$)"_s);
    return creation.match(spelt(value)).hasMatch();
}

bool drivesJobs(const MethodDeclaration &method)
{
    return (method.name == u"main" && method.modifiers.has(Modifiers::Static)) ||
           std::ranges::any_of(std::array{u"setMapperClass", u"waitForCompletion", u"runJob"},
                               [&](const char16_t *call) { return hasToken(method.body, call); });
}

QString signatureOf(const MethodDeclaration &method, const QString &owner)
{
    QStringList types;
    for (const java::Variable &parameter : method.parameters)
        types += parameter.type.name.section(u'.', -1) + u"[]"_s.repeated(parameter.type.dimensions);
    const bool isConstructor = method.name == MethodDeclaration::constructorName;
    return (isConstructor ? owner : owner + u'.' + method.name) + u'(' + types.join(u", ") + u')';
}

void findPieces(const ClassDeclaration &owner, const QString &name, std::vector<FoundPiece> &found)
{
    for (const MethodDeclaration &method : owner.methods) {
        if (method.body.size() <= 2)
            continue;
        const bool isAccessor = !method.modifiers.annotation(u"Override") && onlyAccessesFields(method.body) &&
                                (method.parameters.empty() || method.result.name == u"void");
        found.push_back({{signatureOf(method, name), isAccessor || onlyCallsSuper(method.body) || drivesJobs(method)},
                         method.body,
                         &owner,
                         &method});
    }
    for (const FieldDeclaration &field : owner.fields) {
        if (field.isEnumConstant) {
            if (field.initialiser->body)
                findPieces(*field.initialiser->body, name + u'.' + field.name, found);
        } else if (field.name.isEmpty()) {
            found.push_back({{name + u" { }"_s}, field.block, &owner, nullptr, &field});
        } else if (field.initialiser) {
            const Tokens value = valueOf(field, &field == &owner.fields.back() ? nullptr : &field + 1);
            found.push_back({{name + u'.' + field.name, isEmptyObject(value)}, value, &owner, nullptr, &field});
        }
    }
    for (const auto &inner : owner.classes)
        findPieces(*inner, inner->name, found);
}

/// A driver needs its paths and the like. A value that holds code is no such thing.
void addConstantsOfDriver(std::vector<FoundPiece> &found)
{
    for (FoundPiece &value : found) {
        if (!value.field || hasToken(value.code, u"{") || hasToken(value.code, u"->") || hasToken(value.code, u"::"))
            continue;
        value.piece.isRoutine |= std::ranges::any_of(found, [&](const FoundPiece &user) {
            return user.method && user.owner == value.owner && drivesJobs(*user.method) &&
                   hasToken(user.code, value.field->name);
        });
    }
}

std::vector<FoundPiece> piecesIn(const java::ParsedFile &file)
{
    std::vector<FoundPiece> found;
    for (const auto &declared : file.classes)
        findPieces(*declared, declared->name, found);
    addConstantsOfDriver(found);
    std::ranges::sort(found, {}, [](const FoundPiece &each) { return each.code.data(); });
    QHash<QString, int> counts;
    for (FoundPiece &each : found) {
        if (const int count = ++counts[each.piece.name]; count > 1)
            each.piece.name += u" #%1"_s.arg(count);
    }
    return found;
}

QString zeroOf(const java::TypeName &type)
{
    if (type.dimensions > 0 || !java::isPrimitiveName(type.name))
        return u"null"_s;
    return type.name == u"boolean" ? u"false"_s : u"0"_s;
}

/// Java wants every final field to get a value, in the constructor or block in which the solution gave it one.
QStringList assignmentsToFinals(const FoundPiece &found)
{
    QStringList statements;
    const QString code = spelt(found.code);
    for (const FieldDeclaration &field : found.owner->fields) {
        if (field.modifiers.has(Modifiers::Final) && !field.initialiser && code.contains(u' ' + field.name + u" = "_s))
            statements += (field.modifiers.has(Modifiers::Static) ? u""_s : u"this."_s) + field.name + u" = "_s +
                          zeroOf(field.type) + u';';
    }
    return statements;
}

QStringList statementsLeftOf(const FoundPiece &found, const java::ParsedFile &file)
{
    if (found.method && found.method->name != MethodDeclaration::constructorName) {
        const java::TypeName &result = found.method->result;
        if (result.name == u"void")
            return {};
        return {u"return "_s + (result.name == u"String" && result.dimensions == 0 ? u"\"\""_s : zeroOf(result)) +
                u';'};
    }
    const Tokens code = found.code;
    if (!found.method || !(code[1].is(u"super") || code[1].is(u"this")) || !code[2].is(u"("))
        return assignmentsToFinals(found);
    // The superclass may have no other constructor.
    size_t last = 2;
    for (int depth = 1; depth > 0;)
        depth += code[++last].is(u"(") ? 1 : code[last].is(u")") ? -1 : 0;
    const QString call = java::TextRange{file.beginOf(code[1]), file.endOf(code[last])}.in(file.text) + u';';
    return QStringList(withoutComments(call)) + assignmentsToFinals(found);
}

QString emptiedCodeOf(const FoundPiece &found, const java::ParsedFile &file)
{
    if (found.field && !found.field->name.isEmpty())
        return zeroOf(found.field->type) + u" /* TODO */"_s;
    static const QRegularExpression spaces(uR"([ \t]*)"_s);
    const qsizetype start = file.beginOf(found.method ? found.method->tokens.front() : found.field->tokens.front());
    const QString indent = spaces.match(file.text, file.text.lastIndexOf(u'\n', start) + 1).captured();
    QString body = u"{\n"_s;
    QStringList statements = statementsLeftOf(found, file);
    statements.insert(statements.value(0).startsWith(u"return") ? 0 : statements.size(), u"// TODO"_s);
    for (const QString &statement : std::as_const(statements))
        body += indent + (indent.contains(u'\t') ? u"\t"_s : u"    "_s) + statement + u'\n';
    return body + indent + u'}';
}

} // namespace

std::vector<CodePiece> codePiecesOf(const QString &path, const QString &source)
{
    const auto file = java::parseFile(path, source);
    std::vector<CodePiece> pieces;
    for (const FoundPiece &found : piecesIn(*file))
        pieces.push_back(found.piece);
    return pieces;
}

QString withPiecesEmptied(const QString &path, const QString &source, const QSet<QString> &names)
{
    const auto file = java::parseFile(path, source);
    std::vector<FoundPiece> emptied = piecesIn(*file);
    std::erase_if(emptied, [&](const FoundPiece &found) { return !names.contains(found.piece.name); });

    const auto isStillNamed = [&](const MethodDeclaration &method) {
        return std::ranges::any_of(file->tokens, [&](const java::Token &token) {
            const auto holdsToken = [&](const FoundPiece &found) {
                return &token >= found.code.data() && &token <= &found.code.back();
            };
            const bool isDeclaration = token.at.line == method.at.line && token.at.column == method.at.column;
            return token.is(method.name) && !isDeclaration && std::ranges::none_of(emptied, holdsToken);
        });
    };
    QString text = file->text;
    for (auto found = emptied.rbegin(); found != emptied.rend(); ++found) {
        const MethodDeclaration *method = found->method;
        const bool isLeftOut = method && method->name != MethodDeclaration::constructorName &&
                               method->modifiers.has(Modifiers::Private) && !isStillNamed(*method);
        const qsizetype begin = isLeftOut ? file->endOf(*(method->tokens.data() - 1)) : file->beginOf(found->code[0]);
        text.replace(begin, file->endOf(found->code.back()) - begin,
                     isLeftOut ? QString() : emptiedCodeOf(*found, *file));
    }
    return text;
}

QString withoutComments(const QString &code)
{
    static const QRegularExpression comment(uR"([ \t]*(?://[^\n]*|/\*[\s\S]*?\*/))"_s);
    QString result;
    qsizetype done = 0;
    const auto addGapUpTo = [&](qsizetype end) {
        const QString gap = code.sliced(done, end - done);
        // Each comment becomes a mark, so that a line which held nothing else can be told from a blank one.
        QStringList lines = QString(gap).replace(comment, u"\r"_s).split(u'\n');
        for (qsizetype line = lines.size() - 2; line >= (done == 0 ? 0 : 1); --line) {
            if (lines[line].contains(u'\r') && lines[line].trimmed().isEmpty())
                lines.removeAt(line);
        }
        const QString rest = lines.join(u'\n').remove(u'\r');
        result += rest.isEmpty() && !gap.isEmpty() && done > 0 ? u" "_s : rest;
    };
    for (const java::Token &token : java::tokeniseLeniently(code)) {
        if (token.kind == java::Token::Kind::End)
            break;
        const java::TextRange range = java::rangeOf(token, code);
        addGapUpTo(range.begin);
        result += token.text;
        done = range.end;
    }
    addGapUpTo(code.size());
    return result;
}

} // namespace shufflescope
