#include "core/snippets/compiler/linker.h"

#include "core/base/literals.h"
#include "core/snippets/compiler/bodies.h"
#include "core/snippets/limits.h"
#include "core/snippets/syntax/roles.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

/// Whether a field's initialiser has to run even if nothing reads the field: it assigns, or calls the user's code.
bool hasEffects(const FieldInfo &field)
{
    const TokenRange range = *field.declaration->initialiser;
    const std::vector<Token> &tokens = field.source->tokens;
    for (int i = range.begin; i < range.end; ++i) {
        const bool isOwnCall = tokens[i].isName() && tokens[i + 1].is(u"(") &&
                               field.owner->declaration->method(tokens[i].text) != nullptr && !tokens[i - 1].is(u".");
        if (isOwnCall || tokens[i].is(u"++") || tokens[i].is(u"--") || tokens[i].is(u"=") || tokens[i].is(u"+=") ||
            tokens[i].text == u"put")
            return true;
    }
    return field.declaration->name.isEmpty();
}

/// Hadoop calls some methods that are passed over here. A field that one of them sets would have the wrong value.
void checkNotSetElsewhere(const FieldInfo &field)
{
    const ClassInfo &owner = *field.owner;
    const FieldDeclaration &declaration = *field.declaration;
    if (field.isStored || declaration.name.isEmpty() || (declaration.isFinal && declaration.initialiser))
        return;
    for (const MethodDeclaration &method : owner.declaration->methods) {
        const bool restores = owner.shape != nullptr && method.name == u"readFields";
        const bool prepares = method.name == u"setConf" || method.name == u"configure" ||
                              (owner.shape != nullptr && method.isConstructor() && method.parameters.empty());
        if ((!restores && !prepares) || fieldsNamedIn(*owner.source, &method, {declaration.name}).isEmpty())
            continue;
        if (restores) {
            reject(declaration.at,
                   Message("Java", "The code uses the field %1, which readFields sets, but the job does not list "
                                   "it among the fields of %2. Add it there.")
                       .arg(declaration.name)
                       .arg(owner.type->name));
        }
        refuse(method.at, Message("Java", "a field (%1) that is set in %2()")
                              .arg(declaration.name)
                              .arg(method.isConstructor() ? owner.type->name : method.name));
    }
}

class Linker {
public:
    Linker(ClassTable &table, bool withInitialisers) : m_table(table), m_withInitialisers(withInitialisers) {}

    Reach run(const Effects &start)
    {
        for (m_pending = {&start}; !m_pending.empty(); m_pending.pop_front())
            follow(*m_pending.front());
        return m_reach;
    }

private:
    void follow(const Effects &effects)
    {
        m_reach.prints |= effects.prints;
        m_reach.stores |= effects.stores || !effects.created.empty() || !effects.initialised.empty();
        m_reach.mutates |= effects.mutates;
        for (ClassInfo *info : effects.created)
            info->hasObjects = info->isCreatedByCode = true;
        for (ClassInfo *info : effects.initialised)
            add(*info);
        for (MethodInfo *method : effects.calls)
            add(*method);
        for (FieldInfo *field : effects.fields)
            add(*field);
        for (const auto &need : effects.protocols) {
            if (m_protocols.insert(need).second)
                add(need.first, need.second);
        }
    }

    void add(Protocol protocol, const Type *type)
    {
        for (ClassInfo &info : m_table.classes) {
            MethodInfo *method =
                info.hasObjects && info.type->isA(type) ? protocolMethod(m_table, info, protocol) : nullptr;
            if (method == nullptr)
                continue;
            add(*method);
            info.type->protocols[static_cast<size_t>(protocol)] = method->routine.function;
            if (protocol == Protocol::CompareTo)
                info.type->comparesWith = m_table.parametersOf(*method).front();
        }
    }

    void add(MethodInfo &method)
    {
        if (!m_reach.methods.insert(&method).second)
            return;
        if (!method.routine.effects)
            compileMethod(m_table, method);
        m_pending.push_back(&*method.routine.effects);
        add(*method.owner);
    }

    void add(FieldInfo &field)
    {
        if (!m_reach.fields.insert(&field).second || !m_withInitialisers)
            return;
        checkNotSetElsewhere(field);
        // The job's fields get their values from the record, unless the user's code makes the object.
        if (!field.declaration->initialiser || (field.isStored && !field.owner->isCreatedByCode))
            return;
        if (!field.routine.effects)
            compileInitialiser(m_table, field);
        m_pending.push_back(&*field.routine.effects);
    }

    void add(ClassInfo &info)
    {
        if (!m_withInitialisers || !m_classes.insert(&info).second)
            return;
        for (FieldInfo &field : info.fields) {
            if (field.declaration->initialiser && (field.declaration->isStatic || info.hasObjects) && hasEffects(field))
                add(field);
        }
    }

    ClassTable &m_table;
    bool m_withInitialisers;
    Reach m_reach;
    std::deque<const Effects *> m_pending;
    std::set<const ClassInfo *> m_classes;
    std::set<std::pair<Protocol, const Type *>> m_protocols;
};

} // namespace

Reach link(ClassTable &table, const Effects &start, bool withInitialisers)
{
    return Linker(table, withInitialisers).run(start);
}

void joinInitialisers(ClassTable &table)
{
    for (const ClassInfo &info : table.classes) {
        for (const FieldInfo &field : info.fields) {
            if (!field.routine.effects)
                continue;
            Function &joined = field.declaration->isStatic ? *info.initialiseClass : *info.initialiseObject;
            joined.code.push_back({Op::Move, 1, 0});
            joined.code.push_back({Op::Call, 1, 1, 1, field.routine.function});
        }
        for (Function *joined : {info.initialiseClass, info.initialiseObject}) {
            joined->code.push_back({Op::Return});
            joined->frameSize = 2;
        }
    }
}

MethodInfo *protocolMethod(ClassTable &table, ClassInfo &info, Protocol protocol)
{
    struct Signature {
        QStringView name;
        QStringView result;
        size_t arity;
    };
    constexpr std::array<Signature, protocolCount> signatures = {
        {{u"toString", u"String", 0}, {u"hashCode", u"int", 0}, {u"equals", u"boolean", 1}, {u"compareTo", u"int", 1}}};
    const Signature &wanted = signatures[static_cast<size_t>(protocol)];
    MethodInfo *found = nullptr;
    for (MethodInfo &method : info.methods) {
        const MethodDeclaration &declaration = *method.declaration;
        if (declaration.name != wanted.name || declaration.parameters.size() != wanted.arity || declaration.isStatic)
            continue;
        // compareTo(Object) overrides the raw interface's method. Without it, compareTo of the class itself does.
        const QString parameter = wanted.arity == 0 ? u"Object"_s : declaration.parameters[0].type.erasure();
        if (parameter == u"Object") {
            found = &method;
            break;
        }
        if (protocol == Protocol::CompareTo && (found == nullptr || parameter == info.type->name))
            found = &method;
    }
    if (found != nullptr && table.resultOf(*found) != builtins().named(wanted.result)) {
        reject(found->declaration->result.at, Message("Java", "The method %1 has to return %2.")
                                                  .arg(wanted.name.toString())
                                                  .arg(wanted.result.toString()));
    }
    if (found != nullptr && protocol == Protocol::CompareTo && !info.type->isA(table.parametersOf(*found).front())) {
        reject(found->declaration->parameters[0].type.at,
               Message("Java", "The parameter of compareTo has to be of type %1 or Object.").arg(info.type->name));
    }
    return found;
}

} // namespace shufflescope::snippets
