#include "core/java/model/class_table.h"

#include "core/base/literals.h"
#include "core/java/model/generated_members.h"
#include "core/java/runtime/bytecode.h"
#include "core/java/syntax/parser.h"

#include <QFile>

#include <mutex>

namespace shufflescope::java {
namespace {

/// The letters by which binary names call the primitive types, in the order of Type::Kind.
constexpr QStringView primitiveLetters = u"VZBSCIJFD";

/// Each file of the library is parsed once for all programs, which is what makes a rerun after an edit quick.
std::shared_ptr<const ParsedFile> libraryFile(const QString &className)
{
    static std::mutex mutex;
    static QHash<QString, std::shared_ptr<const ParsedFile>> parsed;
    const std::scoped_lock lock(mutex);
    if (const auto known = parsed.constFind(className); known != parsed.constEnd())
        return *known;
    const QString path = QString(className).replace(u'.', u'/') + u".java"_s;
    QFile file(u":/java/"_s + path);
    // Resolving a name tries many that the library lacks. A program may try any number, so only so many are noted.
    constexpr qsizetype mostNames = 10'000;
    if (!file.open(QIODevice::ReadOnly))
        return parsed.size() < mostNames ? parsed[className] : nullptr;
    return parsed[className] = parseFile(path, QString::fromUtf8(file.readAll()));
}

bool isReserved(const QString &name)
{
    return name.startsWith(u"java.") || name.startsWith(u"shufflescope.");
}

} // namespace

ClassTable::ClassTable()
{
    for (size_t index = 0; index < m_primitives.size(); ++index) {
        const auto kind = static_cast<Type::Kind>(index);
        const QString name = keywordOf(kind).toString();
        Class *type = m_primitives[index] =
            newClass(name, name, Modifiers::Public | Modifiers::Final | Modifiers::Abstract);
        type->rawType = type->thisType = basicType(kind);
        type->ancestors = {type};
    }
    m_object = library(u"java.lang.Object"_s);
    m_string = library(u"java.lang.String"_s);
    m_string->elementBytes = sizeof(char16_t);
}

ClassTable::~ClassTable() = default;

void ClassTable::addSource(const QString &path, const QString &text, const Origins &origins)
{
    try {
        const ParsedFile &file = *m_files.emplace_back(parseFile(path, text, origins));
        const QString prefix = file.package.isEmpty() ? QString() : file.package + u'.';
        if (isReserved(prefix))
            fail(file.tokens.front().at,
                 Message("Java", "A program cannot put classes into the package %1.").arg(file.package));
        for (const auto &declaration : file.classes)
            m_userClasses.insert(prefix + declaration->name, declare(*declaration, &file, nullptr, false));
    } catch (const Error &error) {
        m_brokenFiles.push_back(error);
    }
}

Class *ClassTable::topLevel(const QString &name, bool forLibrary)
{
    if (!forLibrary) {
        const QList<Class *> own = m_userClasses.values(name);
        if (own.size() > 1) {
            fail(own[0]->declaration->at,
                 Message("Java", "The class %1 is also declared in %2. Keep only one of them in the project.")
                     .arg(name)
                     .arg(own[1]->file->path));
        }
        if (!own.isEmpty() || name.startsWith(u"shufflescope."))
            return own.value(0);
    }
    if (const auto known = m_libraryClasses.constFind(name); known != m_libraryClasses.constEnd())
        return *known;
    m_libraryClasses[name] = nullptr;
    if (const std::shared_ptr<const ParsedFile> file = libraryFile(name)) {
        m_files.push_back(file);
        for (const auto &declaration : file->classes) {
            Class *declared = declare(*declaration, file.get(), nullptr, true);
            m_libraryClasses[declared->name] = declared;
        }
    }
    return m_libraryClasses[name];
}

Class *ClassTable::library(const QString &name)
{
    Class *found = byBinaryName(name, true);
    if (!found)
        fail({}, Message("Java", "ShuffleScope's class library has no %1.").arg(name));
    return found;
}

Class *ClassTable::byBinaryName(const QString &name, bool forLibrary)
{
    constexpr qsizetype longestName = 1000;
    if (name.size() > longestName || name.contains(u'/'))
        return nullptr;
    if (name.startsWith(u'[')) {
        const QString rest = name.sliced(1);
        const qsizetype letter = rest.size() == 1 ? primitiveLetters.indexOf(rest.front()) : -1;
        const bool isClass = rest.startsWith(u'L') && rest.endsWith(u';');
        Class *element = letter > 0              ? m_primitives[letter]
                         : isClass               ? byBinaryName(rest.sliced(1).chopped(1), forLibrary)
                         : rest.startsWith(u'[') ? byBinaryName(rest, forLibrary)
                                                 : nullptr;
        return element ? arrayOf(element) : nullptr;
    }
    if (Class *found = topLevel(name, forLibrary))
        return found;
    const qsizetype dollar = name.lastIndexOf(u'$');
    const Class *outer = dollar > 0 ? byBinaryName(name.first(dollar), forLibrary) : nullptr;
    if (!outer)
        return nullptr;
    const auto member = std::ranges::find(outer->memberClasses, name, &Class::name);
    return member == outer->memberClasses.end() ? nullptr : *member;
}

Class *ClassTable::newClass(const QString &name, const QString &simpleName, int flags)
{
    Class &type = m_classes.emplace_back(Class{name, simpleName, flags, static_cast<int>(m_classes.size())});
    type.rawType = type.thisType = keep(Type{Type::Kind::Class, &type});
    return &type;
}

Class *ClassTable::declare(const ClassDeclaration &declaration, const ParsedFile *file, Class *enclosing,
                           bool isLibrary)
{
    const QString prefix = enclosing                 ? enclosing->name + u'$'
                           : file->package.isEmpty() ? QString()
                                                     : file->package + u'.';
    Class *type = newClass(prefix + declaration.name, declaration.name, declaration.modifiers.flags);
    type->declaration = &declaration;
    type->file = file;
    type->enclosing = enclosing;
    type->isLibrary = isLibrary;
    if (enclosing && enclosing->isInterface)
        type->flags |= Modifiers::Public | Modifiers::Static;
    if (enclosing && declaration.kind != ClassDeclaration::Kind::Class)
        type->flags |= Modifiers::Static;
    if (!isLibrary && !(enclosing && enclosing->isLocal))
        m_sourceClasses.push_back(type);
    declareBody(type, enclosing ? enclosing->scope : nullptr, enclosing && !type->has(Modifiers::Static));
    return type;
}

Class *ClassTable::declareLocal(std::shared_ptr<const ClassDeclaration> declaration, Class *enclosing,
                                const Scope *scope, bool hasOuter)
{
    const int number = ++m_localCounts[enclosing->name + u'$' + declaration->name];
    Class *type = newClass(enclosing->name + u'$' + QString::number(number) + declaration->name, declaration->name,
                           declaration->modifiers.flags);
    type->declaration = m_localDeclarations.emplace_back(std::move(declaration)).get();
    type->file = enclosing->file;
    type->enclosing = enclosing;
    type->isLibrary = enclosing->isLibrary;
    type->isLocal = true;
    declareBody(type, keep(Scope{.parent = scope, .localClass = type}),
                hasOuter && type->declaration->kind == ClassDeclaration::Kind::Class);
    return type;
}

Class *ClassTable::declareSynthetic(Class *enclosing)
{
    const QString name = enclosing->name + u"$$Lambda$"_s;
    Class *type = newClass(name + QString::number(++m_localCounts[name]), {}, Modifiers::Final);
    type->file = enclosing->file;
    type->enclosing = enclosing;
    type->isLibrary = enclosing->isLibrary;
    type->isLocal = true;
    return type;
}

void ClassTable::declareBody(Class *type, const Scope *scope, bool hasOuter)
{
    const ClassDeclaration &declaration = *type->declaration;
    type->isEnum = declaration.kind == ClassDeclaration::Kind::Enum;
    type->isInterface =
        declaration.kind == ClassDeclaration::Kind::Interface || declaration.kind == ClassDeclaration::Kind::Annotation;
    if (type->isInterface)
        type->flags |= Modifiers::Abstract;

    Type generic{Type::Kind::Class, type};
    scope = declareTypeVariables(declaration.typeParameters, scope, generic.arguments);
    type->scope = keep(Scope{.parent = scope, .membersOf = type});
    if (hasOuter) {
        const Type *outer = type->enclosing->thisType;
        type->outerField = addField(type, u"this$0"_s, outer);
        generic.outer = outer == type->enclosing->rawType || type->isLocal ? nullptr : outer;
    }
    if (generic.outer || !generic.arguments.empty())
        type->thisType = keep(std::move(generic));

    declareMembers(type, declaration);
    declareGeneratedMembers(type);
    const QString constructor = MethodDeclaration::constructorName.toString();
    if (!type->isInterface && !declaration.name.isEmpty() && !type->methodsByName.contains(constructor)) {
        const int access = type->flags & (Modifiers::Public | Modifiers::Protected | Modifiers::Private);
        addMethod(type, constructor, type->isEnum ? Modifiers::Private : access);
    }
    const auto addInitialiser = [&](QStringView name, int flags) {
        const auto needsIt = [&](const FieldDeclaration &field) {
            const bool isStatic = field.modifiers.has(Modifiers::Static) || type->isInterface;
            return isStatic == (flags != 0) && (field.initialiser || field.name.isEmpty());
        };
        if (std::ranges::any_of(declaration.fields, needsIt))
            addMethod(type, name.toString(), flags | Modifiers::Private);
    };
    addInitialiser(Method::staticInitialiserName, Modifiers::Static);
    addInitialiser(Method::fieldInitialiserName, 0);
}

void ClassTable::declareMembers(Class *type, const ClassDeclaration &declaration)
{
    for (const FieldDeclaration &written : declaration.fields) {
        if (written.name.isEmpty())
            continue;
        Field *field = addField(type, written.name, nullptr);
        field->declaration = &written;
        field->flags =
            type->isInterface ? Modifiers::Public | Modifiers::Static | Modifiers::Final : written.modifiers.flags;
    }
    for (const MethodDeclaration &written : declaration.methods) {
        int flags = written.modifiers.flags;
        if (type->isInterface && !written.modifiers.has(Modifiers::Private))
            flags |= Modifiers::Public;
        if (type->isInterface && written.body.empty() && !written.modifiers.has(Modifiers::Native))
            flags |= Modifiers::Abstract;
        addMethod(type, written.name, flags, &written);
    }
    for (const auto &written : declaration.classes)
        type->memberClasses.push_back(declare(*written, type->file, type, type->isLibrary));
}

void ClassTable::declareGeneratedMembers(Class *type)
{
    const QString members = generatedMembers(*type->declaration, *type->file);
    if (members.isEmpty())
        return;
    const QString source = u"class %1 { %2 }"_s.arg(type->simpleName, members);
    const auto onLineOfClass = [type](qsizetype) { return Position{.line = type->declaration->at.line}; };
    declareMembers(type, *m_files.emplace_back(parseFile(type->file->path, source, onLineOfClass))->classes.front());
}

const Scope *ClassTable::declareTypeVariables(const std::vector<TypeParameter> &parameters, const Scope *scope,
                                              std::vector<const Type *> &variables)
{
    for (const TypeParameter &parameter : parameters) {
        variables.push_back(keep(Type{.kind = Type::Kind::Variable, .name = parameter.name}));
        scope = keep(Scope{.parent = scope, .typeVariable = variables.back()});
    }
    return scope;
}

Field *ClassTable::addField(Class *owner, const QString &name, const Type *type)
{
    return owner->fields.emplace_back(
        &m_fields.emplace_back(Field{{name, owner, Modifiers::Private}, nullptr, -1, type}));
}

Method *ClassTable::addMethod(Class *owner, const QString &name, int flags, const MethodDeclaration *declaration)
{
    Method *method = owner->methods.emplace_back(&m_methods.emplace_back(Method{{name, owner, flags}, declaration}));
    owner->methodsByName.insert(name, method);
    if (!declaration) {
        method->result = basicType(Type::Kind::Void);
        method->scope = owner->scope;
    }
    return method;
}

Class *ClassTable::arrayOf(Class *element)
{
    if (element->arrayClass)
        return element->arrayClass;
    static constexpr std::array<int, 9> sizes = {0, 1, 1, 2, 2, 4, 8, 4, 8};
    const bool holdsReferences = element->rawType->isReference();
    const auto kind = static_cast<qsizetype>(element->rawType->kind);
    const QString name = !holdsReferences   ? QString(primitiveLetters[kind])
                         : element->element ? element->name
                                            : u'L' + element->name + u';';
    Class *type = newClass(u'[' + name, element->simpleName + u"[]"_s, Modifiers::Public | Modifiers::Final);
    type->rawType = type->thisType = keep(Type{.kind = Type::Kind::Array, .element = element->rawType});
    type->element = element;
    type->elementBytes = holdsReferences ? static_cast<int>(sizeof(void *)) : sizes.at(kind);
    type->hasReferenceElements = holdsReferences;
    type->superclass = m_object;
    type->supertypes = {m_object->rawType, library(u"java.lang.Cloneable"_s)->rawType,
                        library(u"java.io.Serializable"_s)->rawType};
    return element->arrayClass = type;
}

Function *ClassTable::newFunction()
{
    return m_functions.emplace_back(std::make_unique<Function>()).get();
}

int ClassTable::literalIndex(const QString &text)
{
    const int index = m_literalIndexes.value(text, static_cast<int>(m_literals.size()));
    if (index == m_literals.size()) {
        m_literals += text;
        m_literalIndexes[text] = index;
    }
    return index;
}

} // namespace shufflescope::java
