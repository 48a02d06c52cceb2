#include "core/snippets/pasted_class.h"

#include "core/base/literals.h"
#include "core/snippets/limits.h"
#include "core/snippets/syntax/parser.h"
#include "core/snippets/syntax/roles.h"

#include <QHash>

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Role = PastedClass::Role;

std::optional<Source> parsed(const QString &source, CodePlace place)
{
    if (source.size() > maxSourceBytes)
        return std::nullopt;
    try {
        return parseSource(tokenise(source, place));
    } catch (const Error &) {
        return std::nullopt;
    }
}

/// The name before the first `.class` of a class, or else within its first cast.
QString comparedClass(const Source &source, const ClassDeclaration &declaration)
{
    QString castTo;
    const std::vector<Token> &tokens = source.tokens;
    for (size_t i = 1; i + 2 < tokens.size(); ++i) {
        if (tokens[i].begin < declaration.bodyBegin || tokens[i].end > declaration.end || !tokens[i].isName())
            continue;
        if (tokens[i + 1].is(u".") && tokens[i + 2].is(u"class") && tokens[i].text != declaration.name)
            return tokens[i].text;
        if (castTo.isEmpty() && tokens[i].text.front().isUpper() && tokens[i - 1].is(u"(") && tokens[i + 1].is(u")") &&
            tokens[i + 2].isName())
            castTo = tokens[i].text;
    }
    return castTo;
}

void describeFields(PastedClass &described, const Source &source, const ClassDeclaration &declaration)
{
    QStringList declared;
    QHash<QString, QString> typeOf;
    for (const FieldDeclaration &field : declaration.fields) {
        if (!field.isStatic && !field.name.isEmpty()) {
            declared += field.name;
            typeOf[field.name] = field.type.erasure();
        }
    }
    for (const Error &remark : storageRemarks(source, declaration, declared))
        described.remarks.push_back(remark.message);

    // A field that only readFields sets is derived from the others, and the job has to list it for the code to use it.
    QStringList stored = fieldsNamedIn(source, declaration.method(u"write"), declared);
    stored = stored.isEmpty() ? declared : stored + fieldsNamedIn(source, declaration.method(u"readFields"), declared);
    stored.removeDuplicates();
    Shape shape{{}, declaration.name};
    for (const QString &name : stored) {
        const std::optional<FieldType> type = fieldTypeNamed(typeOf[name]);
        if (!type)
            return;
        shape.fields.push_back({name, *type});
    }
    if (!shape.fields.empty())
        described.keyShape = shape;
}

} // namespace

bool PastedClass::defines(QStringView method) const
{
    return std::any_of(methods.begin(), methods.end(), [&](const PastedMethod &own) { return own.name == method; });
}

std::optional<PastedClass> describePasted(const QString &text, CodePlace place)
{
    const std::optional<Source> source = parsed(text, place);
    if (!source)
        return std::nullopt;
    const std::vector<const ClassDeclaration *> candidates = candidatesFor(*source, place);
    const bool isBare = !source->classes[0].methods.empty() || source->classes.size() == 1;
    const ClassDeclaration &declaration = !candidates.empty() ? *candidates.front() : source->classes[isBare ? 0 : 1];

    PastedClass described;
    described.role = roleOf(declaration, place);
    described.className = declaration.name;
    QStringList enclosing;
    for (int outer = declaration.outer; outer > 0; outer = source->classes[outer].outer)
        enclosing.prepend(source->classes[outer].name);
    described.enclosingClass = enclosing.join(u'.');
    described.isStatic = declaration.isStatic;
    described.package = source->package;
    described.imports = source->imports;
    described.annotations = declaration.annotations;
    described.begin = declaration.begin;
    described.bodyBegin = declaration.bodyBegin;
    described.end = declaration.end;
    for (const MethodDeclaration &method : declaration.methods) {
        PastedMethod &listed =
            described.methods.emplace_back(PastedMethod{method.isConstructor() ? declaration.name : method.name});
        for (const Variable &parameter : method.parameters)
            listed.parameterTypes += parameter.type.erasure();
    }
    if (described.role == Role::Comparator)
        described.comparedClass = comparedClass(*source, declaration);
    if (described.role == Role::Key && described.isWholeClass())
        describeFields(described, *source, declaration);
    return described;
}

std::optional<CodePlace> placeFor(const QString &text)
{
    const std::optional<Source> source = parsed(text, CodePlace::Sort);
    if (!source)
        return std::nullopt;
    const std::vector<const ClassDeclaration *> sorters = candidatesFor(*source, CodePlace::Sort);
    if (sorters.empty())
        return candidatesFor(*source, CodePlace::Partition).empty() ? std::nullopt
                                                                    : std::optional(CodePlace::Partition);
    const QString &name = sorters.front()->name;
    const bool saysSort =
        !name.contains(u"group", Qt::CaseInsensitive) &&
        (name.contains(u"sort", Qt::CaseInsensitive) || name.contains(u"Desc") || name.contains(u"Decreas"));
    return saysSort || roleOf(*sorters.front(), CodePlace::Sort) == Role::Key ? CodePlace::Sort : CodePlace::Group;
}

} // namespace shufflescope::snippets
