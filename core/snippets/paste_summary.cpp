#include "core/snippets/paste_summary.h"

#include "core/base/literals.h"
#include "core/job/names.h"
#include "core/snippets/classes/roles.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

/// Those that a method names, itself or by an accessor, in that order.
QStringList fieldsNamedIn(const java::MethodDeclaration *method, const QStringList &fields)
{
    QStringList named;
    for (const java::Token &token : method ? method->body : std::span<const java::Token>()) {
        for (const QString &field : fields) {
            const QString getter = getterName(field);
            if (token.is(field) || token.is(getter) || token.is(QString(u's' + getter.sliced(1))))
                named += field;
        }
    }
    return named;
}

std::optional<Shape> shapeOf(const PastedClass &key)
{
    QStringList declared;
    for (const java::ClassDeclaration *owner : std::vector(key.lineage.rbegin(), key.lineage.rend())) {
        for (const java::FieldDeclaration &field : owner->fields) {
            if (!field.name.isEmpty() && !field.modifiers.has(java::Modifiers::Static))
                declared += field.name;
        }
    }
    // A field that only readFields sets is worked out from the others, and the map has to fill it in too.
    QStringList stored = fieldsNamedIn(key.storingMethod(true), declared);
    stored = stored.isEmpty() ? declared : stored + fieldsNamedIn(key.storingMethod(false), declared);
    stored.removeDuplicates();
    Shape shape{{}, key.declaration->name};
    for (const QString &name : stored) {
        const std::optional<FieldType> type = fieldTypeNamed(simpleNameOf(key.field(name)->type));
        if (!type)
            return std::nullopt;
        shape.fields.push_back({name, *type});
    }
    return shape.fields.empty() ? std::nullopt : std::optional(shape);
}

} // namespace

std::optional<PasteSummary> summarisePaste(const QString &java, CodePlace place)
{
    const std::optional<Paste> paste = Paste::tryParsing(java, place);
    if (!paste)
        return std::nullopt;
    std::vector<const PastedClass *> found = paste->classesIn(Role::Key);
    if (found.empty() || place != CodePlace::Sort)
        found = candidatesFor(*paste, place);
    if (found.empty())
        return std::nullopt;
    const PastedClass &pasted = *found.front();
    PasteSummary summary{pasted.roleAt(place), pasted.isLoose() ? QString() : pasted.declaration->name};
    const QString entry = summary.role == Role::Key          ? u"compareTo"_s
                          : summary.role == Role::Comparator ? u"compare"_s
                                                             : u"getPartition"_s;
    if (const java::MethodDeclaration *method = pasted.method(entry)) {
        summary.line = method->at.line;
        for (const java::Variable &parameter : method->parameters)
            summary.parameterTypes += simpleNameOf(parameter.type);
    }
    if (summary.role == Role::Key && !pasted.isLoose())
        summary.keyShape = shapeOf(pasted);
    return summary;
}

std::vector<CodePlace> placesForClasses(const QString &java)
{
    const std::optional<Paste> paste = Paste::tryParsing(java, CodePlace::Sort);
    if (!paste || paste->classes().empty() || paste->classes().front().isLoose())
        return {};
    std::vector<CodePlace> places;
    if (!paste->classesIn(Role::Key).empty() || !candidatesFor(*paste, CodePlace::Sort).empty())
        places.push_back(CodePlace::Sort);
    if (!candidatesFor(*paste, CodePlace::Group).empty())
        places.push_back(CodePlace::Group);
    if (!candidatesFor(*paste, CodePlace::Partition).empty())
        places.push_back(CodePlace::Partition);
    return places;
}

} // namespace shufflescope::snippets
