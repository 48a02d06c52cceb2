#include "core/snippets/syntax/roles.h"

#include "core/base/literals.h"
#include "core/job/names.h"

#include <QHash>

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Role = PastedClass::Role;

/// The class that a pasted driver hands to the job for this place, as in job.setPartitionerClass(Name.class).
QString configuredClass(const Source &source, CodePlace place)
{
    const QStringView setter = place == CodePlace::Sort    ? QStringView(u"setSortComparatorClass")
                               : place == CodePlace::Group ? QStringView(u"setGroupingComparatorClass")
                                                           : QStringView(u"setPartitionerClass");
    const auto end = source.tokens.end();
    const auto call =
        std::find_if(source.tokens.begin(), end, [&](const Token &t) { return t.isName() && t.text == setter; });
    const auto literal = std::find_if(call, end, [](const Token &t) { return t.is(u"class") || t.is(u")"); });
    return literal != end && literal->is(u"class") && literal - call > 2 ? literal[-2].text : QString();
}

} // namespace

Role roleOf(const ClassDeclaration &declaration, CodePlace place)
{
    if (declaration.keyword != u"class")
        return Role::Unknown;
    if (declaration.base && declaration.base->simpleName() == u"WritableComparator")
        return Role::Comparator;
    if (declaration.method(u"getPartition") != nullptr ||
        (declaration.base && declaration.base->simpleName().endsWith(u"Partitioner")))
        return Role::Partitioner;
    const bool compares = declaration.method(u"compare") != nullptr;
    if (declaration.method(u"compareTo") != nullptr &&
        !(compares && place == CodePlace::Group && declaration.name.isEmpty()))
        return Role::Key;
    return compares ? Role::Comparator : Role::Unknown;
}

std::vector<const ClassDeclaration *> candidatesFor(const Source &source, CodePlace place, const QString &keyClass)
{
    const auto having = [&](Role role, const QString &name) {
        std::vector<const ClassDeclaration *> found;
        for (const ClassDeclaration &declaration : source.classes) {
            if (roleOf(declaration, place) == role && (name.isEmpty() || declaration.name == name))
                found.push_back(&declaration);
        }
        return found;
    };
    const Role wanted = place == CodePlace::Partition ? Role::Partitioner : Role::Comparator;
    std::vector<std::pair<Role, QString>> preferences;
    if (const QString configured = configuredClass(source, place); !configured.isEmpty())
        preferences.emplace_back(wanted, configured);
    if (place == CodePlace::Sort)
        preferences.insert(preferences.end(), {{Role::Key, keyClass}, {Role::Key, {}}});
    preferences.emplace_back(wanted, QString());
    for (const auto &[role, name] : preferences) {
        if (auto found = having(role, name); !found.empty())
            return found;
    }
    return {};
}

QStringList fieldsNamedIn(const Source &source, const MethodDeclaration *method, const QStringList &fields)
{
    if (method == nullptr || !method->body)
        return {};
    QHash<QString, QString> fieldOf;
    for (const QString &field : fields) {
        const QString getter = getterName(field);
        for (const QString &name : {field, getter, QString(u's' + getter.mid(1))})
            fieldOf.insert(name, field);
    }
    QStringList named;
    for (int i = method->body->begin; i < method->body->end; ++i) {
        if (source.tokens[i].isName() && fieldOf.contains(source.tokens[i].text))
            named += fieldOf[source.tokens[i].text];
    }
    named.removeDuplicates();
    return named;
}

std::vector<Error> storageRemarks(const Source &source, const ClassDeclaration &declaration, const QStringList &fields)
{
    const MethodDeclaration *write = declaration.method(u"write");
    const MethodDeclaration *read = declaration.method(u"readFields");
    std::vector<Error> remarks;
    QStringList written = fieldsNamedIn(source, write, fields);
    QStringList restored = fieldsNamedIn(source, read, fields);
    for (const auto &[method, named] : {std::pair(write, written), std::pair(read, restored)}) {
        // One that names no field but is not empty leaves the work to another method.
        if (method == nullptr || !method->body || (named.isEmpty() && method->body->end > method->body->begin))
            continue;
        for (const QString &field : fields) {
            if (named.contains(field))
                continue;
            remarks.emplace_back(Error::Kind::BadJob,
                                 Message("Java",
                                         "%1 leaves out the field %2, so on Hadoop its value would be lost between "
                                         "map and reduce. Here the fields are stored as the job lists them.")
                                     .arg(method->name)
                                     .arg(field),
                                 method->at.location());
        }
    }
    written.removeIf([&](const QString &field) { return !restored.contains(field); });
    restored.removeIf([&](const QString &field) { return !written.contains(field); });
    if (written != restored) {
        remarks.emplace_back(Error::Kind::BadJob,
                             Message("Java",
                                     "write stores the fields in the order %1, but readFields reads them in the "
                                     "order %2, so on Hadoop their values would be mixed up. Here the fields are "
                                     "stored as the job lists them.")
                                 .arg(written.join(u", "))
                                 .arg(restored.join(u", ")),
                             read->at.location());
    }
    return remarks;
}

} // namespace shufflescope::snippets
