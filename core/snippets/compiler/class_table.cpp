#include "core/snippets/compiler/class_table.h"

#include "core/base/literals.h"
#include "core/job/names.h"
#include "core/snippets/limits.h"
#include "core/snippets/rule_to_java.h"
#include "core/snippets/syntax/parser.h"
#include "core/snippets/syntax/roles.h"

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Role = PastedClass::Role;

/// The members that a bean has unless pasted ones replace them.
QString beanMembers(const Shape &shape)
{
    QString members;
    QString hash;
    QString text;
    for (const Field &field : shape.fields) {
        const QString type = nameOf(field.type);
        const QString own = u"this."_s + field.name;
        members += u"%1 %2%3; %1 %4() { return %2; }"_s.arg(
            type, field.name, isWritable(field.type) ? u" = new %1()"_s.arg(type) : QString(), getterName(field.name));
        hash += u"hash = 31 * hash + %1;"_s.arg(hashExpression(shape, field.type, own));
        text += (text.isEmpty() ? u"text.append(%1);"_s : u"text.append('\\t').append(%1);"_s).arg(own);
    }
    return members + u"int hashCode() { int hash = 0; %1 return hash; }"_s
                     "String toString() { StringBuilder text = new StringBuilder(); %2 return text.toString(); }"_s.arg(
                         hash, text);
}

Message whatToPaste(CodePlace place, const QString &keyClass)
{
    if (place == CodePlace::Sort) {
        return Message("Java", "The sort needs a method compareTo(%1 other), or compare(WritableComparable a, "
                               "WritableComparable b), and this code has neither.")
            .arg(keyClass);
    }
    if (place == CodePlace::Group)
        return Message(
            "Java",
            "Grouping needs a method compare(WritableComparable a, WritableComparable b), and this code has none.");
    return Message("Java",
                   "A partitioner needs a method getPartition(key, value, int numPartitions), and this code has none.");
}

} // namespace

FieldInfo *ClassInfo::field(const QString &name)
{
    const auto found =
        std::find_if(fields.begin(), fields.end(), [&](const FieldInfo &f) { return f.declaration->name == name; });
    return found == fields.end() ? nullptr : &*found;
}

MethodInfo *ClassInfo::method(QStringView name, size_t arity)
{
    const auto found = std::find_if(methods.begin(), methods.end(), [&](const MethodInfo &m) {
        return m.declaration->name == name && m.declaration->parameters.size() == arity && !m.declaration->isStatic;
    });
    return found == methods.end() ? nullptr : &*found;
}

std::vector<Token> tokensOf(const Job &job, CodePlace place)
{
    if (job.java(place).size() > maxSourceBytes || job.java(place).toUtf8().size() > maxSourceBytes)
        reject({place}, Message("Java", "The code passes the limit on size: %1 KiB of Java in one place.")
                            .arg(maxSourceBytes / 1024));
    return tokenise(job.java(place), place);
}

std::vector<Token> generatedTokens(const QString &java, CodePlace place)
{
    std::vector<Token> tokens = tokenise(java, place);
    for (Token &token : tokens)
        token.at = {place};
    return tokens;
}

ClassTable::ClassTable(const Job &wholeJob, Bytecode &target) : job(wholeJob), bytecode(target)
{
    for (const QStringView text : libraryLiterals)
        intern(text.toString());
    for (const CodePlace place : {CodePlace::Sort, CodePlace::Group, CodePlace::Partition}) {
        if (!job.java(place).isEmpty())
            addPasted(place);
    }
    keyType = addShape(job.key, job.keyClass(), true);
    valueType = addShape(job.value, job.valueClass(), false);
    for (const CodePlace place : {CodePlace::Map, CodePlace::Combine, CodePlace::Reduce})
        m_classFor[place] = &addEmptyClass(place);
    for (ClassInfo &info : classes)
        complete(info);
    bytecode.classCount = static_cast<int>(classes.size());
}

ClassInfo &ClassTable::classFor(CodePlace place) const
{
    return *m_classFor.at(place);
}

ClassInfo *ClassTable::classOf(const Type *type)
{
    return type->kind == Type::Kind::Instance ? &classes[type->classIndex] : nullptr;
}

void ClassTable::addPasted(CodePlace place)
{
    const Source &source = m_sources.emplace_back(parseSource(tokensOf(job, place)));
    const std::vector<const ClassDeclaration *> candidates = candidatesFor(source, place, job.keyClass());
    if (candidates.empty())
        reject(source.tokens.front().at, whatToPaste(place, job.keyClass()));
    if (candidates.size() > 1) {
        reject(candidates[1]->at,
               Message("Java", "More than one class here could be %1. Paste only the one that is meant.")
                   .arg(nameOf(place)));
    }
    const size_t first = classes.size();
    for (const ClassDeclaration &declaration : source.classes) {
        ClassInfo &info =
            addClass(source, declaration, declaration.outer < 0 ? nullptr : &classes[first + declaration.outer]);
        if (&declaration == candidates.front())
            m_classFor[place] = &info;
    }
}

ClassInfo &ClassTable::addClass(const Source &source, const ClassDeclaration &declaration, ClassInfo *outer)
{
    const QString prefix = outer != nullptr && outer->outer != nullptr ? outer->type->qualifiedName + u'$'
                           : source.package.isEmpty()                  ? QString()
                                                                       : source.package + u'.';
    const bool isBare = declaration.name.isEmpty();
    const QString name = !isBare                                        ? declaration.name
                         : declaration.at.place == CodePlace::Partition ? u"JobPartitioner"_s
                                                                        : u"JobComparator"_s;
    // A long chain of outer names would take memory with the square of the source's length.
    Type &type = bytecode.types.newClass(name, prefix.right(1000) + name);
    type.classIndex = static_cast<int>(classes.size());
    ClassInfo &info = classes.emplace_back(ClassInfo{&source, &declaration, outer, &type});
    type.initialiseClass = info.initialiseClass = &bytecode.functions.emplace_back();
    type.initialiseObject = info.initialiseObject = &bytecode.functions.emplace_back();
    addMembers(info, source, declaration);
    return info;
}

ClassInfo &ClassTable::addEmptyClass(CodePlace place)
{
    const Source &source = m_sources.emplace_back(parseSource(generatedTokens({}, place)));
    return addClass(source, source.classes.front(), nullptr);
}

void ClassTable::addMembers(ClassInfo &info, const Source &source, const ClassDeclaration &declaration)
{
    const bool isGenerated = &declaration != info.declaration;
    for (const FieldDeclaration &field : declaration.fields) {
        if (field.name.isEmpty() || info.field(field.name) == nullptr)
            info.fields.push_back({&info, &source, &field});
        else if (!isGenerated)
            reject(field.at, Message("Java", "The name %1 is already in use here.").arg(field.name));
    }
    for (const MethodDeclaration &method : declaration.methods) {
        if (!isGenerated || info.method(method.name, method.parameters.size()) == nullptr)
            info.methods.push_back({&info, &source, &method});
    }
}

void ClassTable::addGenerated(ClassInfo &info, const QString &members)
{
    const Source &source = m_sources.emplace_back(parseSource(generatedTokens(members, info.declaration->at.place)));
    addMembers(info, source, source.classes.front());
}

MethodInfo &ClassTable::addOverload(ClassInfo &info, const QString &java)
{
    const Source &source = m_sources.emplace_back(parseSource(generatedTokens(java, info.declaration->at.place)));
    return info.methods.emplace_back(MethodInfo{&info, &source, &source.classes.front().methods.front()});
}

const Type *ClassTable::addShape(const Shape &shape, const QString &name, bool isKey)
{
    ClassInfo *bean = isKey && m_classFor.contains(CodePlace::Sort) ? m_classFor[CodePlace::Sort] : nullptr;
    if (bean != nullptr && roleOf(*bean->declaration, CodePlace::Sort) != Role::Key)
        bean = nullptr;
    if (bean != nullptr && !shape.isBean()) {
        reject(bean->declaration->method(u"compareTo")->at,
               Message("Java", "The key is Hadoop's own %1, whose compareTo cannot be replaced. Write compare("
                               "WritableComparable a, WritableComparable b) instead, or give the key a class name.")
                   .arg(name));
    }
    if (!shape.isBean())
        return builtins().named(name);
    if (bean != nullptr && !bean->declaration->name.isEmpty() && bean->declaration->name != name) {
        reject(bean->declaration->at,
               Message("Java", "This class is named %1, but the job's key class is %2. Give both the same name.")
                   .arg(bean->declaration->name)
                   .arg(name));
    }
    if (bean == nullptr) {
        const auto named = std::find_if(classes.begin(), classes.end(),
                                        [&](const ClassInfo &c) { return c.declaration->name == name; });
        bean = named != classes.end() ? &*named : &addEmptyClass(CodePlace::Sort);
    }
    bean->shape = &shape;
    bean->hasObjects = true;
    if (bean->declaration->name.isEmpty())
        bean->type->name = bean->type->qualifiedName = name;
    checkStoredFields(*bean);
    inherit(*bean->type, builtins().named(isKey ? u"WritableComparable" : u"Writable"));
    bean->type->hasOwnToString = bean->method(u"toString", 0) != nullptr;
    for (const Field &field : shape.fields)
        bean->type->storedFields.push_back(builtins().named(nameOf(field.type)));
    // The key's own order comes from the sort place alone, even if a file in another place holds the key class too.
    if (isKey && bean->declaration->at.place != CodePlace::Sort)
        std::erase_if(bean->methods, [](const MethodInfo &m) { return m.declaration->name == u"compareTo"; });
    addGenerated(*bean, beanMembers(shape) + (isKey ? ruleToJava(job, CodePlace::Sort) : QString()));
    return bean->type;
}

void ClassTable::checkStoredFields(const ClassInfo &bean) const
{
    const std::vector<FieldDeclaration> &declared = bean.declaration->fields;
    for (const Field &field : bean.shape->fields) {
        const auto own =
            std::find_if(declared.begin(), declared.end(), [&](const auto &f) { return f.name == field.name; });
        if (own == declared.end() && !bean.declaration->name.isEmpty()) {
            reject(bean.declaration->at,
                   Message("Java",
                           "The job lists the field %1, which the class %2 does not have. Give both the same fields.")
                       .arg(field.name)
                       .arg(bean.type->name));
        }
        if (own != declared.end() && (own->type.erasure() != nameOf(field.type) || own->isStatic)) {
            reject(own->at,
                   Message("Java",
                           "The field %1 is declared as %2 here, but the job lists it as %3. Give both the same type.")
                       .arg(field.name)
                       .arg((own->isStatic ? u"static "_s : QString()) + own->type.erasure())
                       .arg(nameOf(field.type)));
        }
    }
}

/// Gives a class its slots, its place among the library's types, and what Java or Hadoop would let it inherit.
void ClassTable::complete(ClassInfo &info)
{
    const ClassDeclaration &declaration = *info.declaration;
    Type &type = *info.type;
    type.slotCount = static_cast<int>(type.storedFields.size());
    for (FieldInfo &field : info.fields) {
        const int stored = info.shape != nullptr ? info.shape->indexOf(field.declaration->name) : -1;
        field.isStored = stored >= 0;
        field.slot = field.isStored ? stored : field.declaration->isStatic ? bytecode.staticCount++ : type.slotCount++;
    }
    for (const TypeName &name : declaration.interfaces) {
        if (name.simpleName().endsWith(u"Comparable") || name.simpleName() == u"Writable") {
            if (const Type *known = builtins().named(name.simpleName()))
                inherit(type, known);
        }
    }
    const Role role = info.shape != nullptr ? Role::Key : roleOf(declaration, declaration.at.place);
    const QString base = declaration.base ? declaration.base->simpleName() : QString();
    if (base == u"WritableComparator" || (role == Role::Comparator && declaration.name.isEmpty()))
        inherit(type, builtins().named(u"WritableComparator"));
    if (base == u"HashPartitioner" || (role == Role::Partitioner && declaration.name.isEmpty()))
        inherit(type, builtins().named(u"HashPartitioner"));
    if (declaration.method(u"new") == nullptr)
        addGenerated(info, u"Generated() {}"_s);
}

Function &ClassTable::functionOf(Routine &routine)
{
    if (routine.function == nullptr)
        routine.function = &bytecode.functions.emplace_back();
    return *routine.function;
}

int ClassTable::intern(const QString &text)
{
    const auto [entry, isNew] = m_strings.emplace(text, static_cast<int>(bytecode.strings.size()));
    if (isNew)
        bytecode.strings.push_back(text);
    return entry->second;
}

void ClassTable::spendConstant(const Node &constant)
{
    m_foldedCharacters += constant.text.size();
    if (2 * m_foldedCharacters > maxBytesPerCall)
        reject(constant.at, Message("Java", "The code passes the limit on memory: %1 MiB of constant strings.")
                                .arg(maxBytesPerCall / mebibyte));
}

} // namespace shufflescope::snippets
