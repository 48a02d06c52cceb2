#include "core/java/compiler/hints.h"

#include "core/base/literals.h"
#include "core/java/model/generics.h"

#include <algorithm>

namespace shufflescope::java {
namespace {

constexpr qsizetype mostNamesListed = 12;

QString listed(QStringList names)
{
    names.removeDuplicates();
    return names.mid(0, mostNamesListed).join(u", ") + (names.size() > mostNamesListed ? u", …"_s : QString());
}

/// What a class of the user's declares for others to use: "getName()", "count".
QStringList openMembersOf(const Class *type)
{
    QStringList names;
    for (const Method *method : type->methods) {
        if (!method->has(Modifiers::Private) && !method->isConstructor())
            names += method->name + u"()"_s;
    }
    for (const Field *field : type->fields) {
        if (!field->has(Modifiers::Private))
            names += field->name;
    }
    return names;
}

/// A class of the user's that is a `type` and has the method; null if there is none.
const Class *subclassWith(ClassTable &classes, Class *type, const QString &method)
{
    for (Class *own : classes.sourceClasses()) {
        try {
            if (own->methodsByName.contains(method) && classes.isSubclass(own, type))
                return own;
        } catch (const Error &) {
            // A class that is broken in itself is no hint.
        }
    }
    return nullptr;
}

} // namespace

Message unknownVariable(const QString &name, const Scope *scope)
{
    QStringList locals;
    for (; scope; scope = scope->parent) {
        if (scope->local && !scope->local->name.isEmpty() && scope->local->name != u"this")
            locals.prepend(scope->local->name);
    }
    if (locals.isEmpty() || name.front().isUpper() || name.contains(u'.'))
        return Message("Java", "There is no variable or class “%1” here. Check its spelling and its import.").arg(name);
    return Message("Java", "There is no variable “%1” here. These exist: %2.").arg(name).arg(listed(locals));
}

Message unknownMember(ClassTable &classes, const Type *type, const QString &name)
{
    if (type->isPrimitive() && name == u"compareTo") {
        return Message("Java", "A value of type %1 has no methods. Use %2.compare(a, b).")
            .arg(describe(type))
            .arg(describe(boxed(classes, type)));
    }
    Class *owner = type->is(Type::Kind::Class) ? type->declaration : nullptr;
    if (const Class *own = owner && owner->isLibrary ? subclassWith(classes, owner, name) : nullptr) {
        return Message("Java", "%1 has no “%2”, but %3 has. Cast the object first, as in ((%3) a).%2().")
            .arg(describe(type))
            .arg(name)
            .arg(own->simpleName);
    }
    const auto isOurs = [&](const Class *ancestor) {
        return ancestor->isLibrary && ancestor != classes.object() && (!ancestor->isInterface || ancestor == owner);
    };
    Message message = Message("Java", "%1 has no “%2”.");
    if (owner && std::ranges::any_of(classes.ancestorsOf(owner), isOurs))
        message = Message("Java", "%1 has no “%2”. Either it is misspelt, or ShuffleScope's class library lacks it.");
    else if (const QStringList members = owner ? openMembersOf(owner) : QStringList(); !members.isEmpty())
        return Message("Java", "%1 has no “%2”. It has: %3.").arg(describe(type)).arg(name).arg(listed(members));
    return message.arg(describe(type)).arg(name);
}

Message wrongType(ClassTable &classes, const Type *given, const Type *needed)
{
    if (const Type *number = unboxed(classes, given); number && number->isNumber() && needed->isNumber()) {
        return Message("Java",
                       "This value is of type %1, but %2 is needed here, and converting it could lose information. "
                       "Cast it with (%2) if that is meant. To compare two numbers, use %3.compare.")
            .arg(describe(given))
            .arg(describe(needed))
            .arg(describe(boxed(classes, number)));
    }
    return Message("Java", "This has the type %1, but %2 is needed here.").arg(describe(given)).arg(describe(needed));
}

Message wrongOperands(ClassTable &classes, QStringView symbol, const Type *left, const Type *right)
{
    const bool orders = symbol == u"<" || symbol == u"<=" || symbol == u">" || symbol == u">=";
    if (orders && left->is(Type::Kind::Class) && left->declaration == right->declaration &&
        classes.isSubclass(left->declaration, classes.library(u"java.lang.Comparable"_s))) {
        return Message("Java", "The operator %1 does not work on %2. To order two of them, use compareTo.")
            .arg(symbol.toString())
            .arg(describe(left));
    }
    return Message("Java", "The operator %1 cannot be used on %2 and %3.")
        .arg(symbol.toString())
        .arg(describe(left))
        .arg(describe(right));
}

} // namespace shufflescope::java
