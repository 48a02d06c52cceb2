#pragma once

#include "core/java/model/symbols.h"
#include "core/java/syntax/parser.h"

#include <array>
#include <deque>
#include <map>

namespace shufflescope::java {

/// Owns every class and type of a program, and loads and resolves them on demand. Whatever resolves may throw BadJob.
class ClassTable {
public:
    ClassTable();
    ~ClassTable();
    Q_DISABLE_COPY_MOVE(ClassTable)

    // Loading: class_table.cpp
    void addSource(const QString &path, const QString &text, const Origins &origins);
    [[nodiscard]] const std::vector<Error> &brokenFiles() const { return m_brokenFiles; }
    /// The top-level and member classes of the sources.
    [[nodiscard]] const std::vector<Class *> &sourceClasses() const { return m_sourceClasses; }
    /// A top-level class by its full name; null if there is none. The library sees none of the user's classes, and the
    /// user none of the library's hidden ones.
    Class *topLevel(const QString &name, bool forLibrary);
    /// One that must be there: "java.lang.Iterable".
    Class *library(const QString &name);
    Class *byBinaryName(const QString &name, bool forLibrary);
    /// A class inside a body. `hasOuter` says whether there is a `this` there for it to keep.
    Class *declareLocal(std::shared_ptr<const ClassDeclaration> declaration, Class *enclosing, const Scope *scope,
                        bool hasOuter);
    /// A class without members or a declaration, for a lambda.
    Class *declareSynthetic(Class *enclosing);
    Field *addField(Class *owner, const QString &name, const Type *type);
    Method *addMethod(Class *owner, const QString &name, int flags, const MethodDeclaration *declaration = nullptr);
    Class *arrayOf(Class *element);
    [[nodiscard]] Class *object() const { return m_object; }
    [[nodiscard]] Class *string() const { return m_string; }
    Class *primitive(Type::Kind kind) { return m_primitives.at(static_cast<size_t>(kind)); }

    const Type *keep(Type type) { return &m_types.emplace_back(std::move(type)); }
    const Scope *keep(Scope scope) { return &m_scopes.emplace_back(scope); }
    Local *keep(Local local) { return &m_locals.emplace_back(std::move(local)); }
    Function *newFunction();
    /// Equal texts get one index, and so one object on each machine.
    int literalIndex(const QString &text);
    [[nodiscard]] const QString &literal(int index) const { return m_literals[index]; }

    // Names to types: resolution.cpp
    const Type *resolve(const TypeName &name, const Scope *scope, Class *from);
    /// What a simple name means as a type; null if nothing.
    const Type *findType(const QString &name, const Scope *scope, Class *from, Position at);
    /// The same for a name with dots, which may start with a package.
    const Type *findQualifiedType(const QString &name, const Scope *scope, Class *from, Position at);
    Class *findMemberClass(Class *owner, const QString &name);
    /// The classes from which the file of `from` imports static members of this name.
    std::vector<Class *> staticImports(const QString &name, Class *from);
    [[noreturn]] void failOnName(const QString &name, Class *from, Position at, const Message &otherwise);

    // The lazy parts of classes and members: hierarchy.cpp
    const std::vector<const Type *> &supertypesOf(Class *type);
    /// For a class whose declaration does not name its supertype.
    void setSupertype(Class *type, const Type *supertype);
    const std::vector<Class *> &ancestorsOf(Class *type);
    bool isSubclass(Class *type, Class *ancestor);
    /// The methods of that name that may override it, in the classes that are known by now.
    QList<Method *> namesakesBelow(const Method *method);
    const Type *typeOf(Field *field);
    /// Returns the method, with its signature filled in.
    Method *withSignature(Method *method);
    /// Gives each field its slot. Nothing may be added to the class afterwards.
    void layOut(Class *type);
    [[nodiscard]] int staticCount() const { return m_staticCount; }
    int selectorOf(Method *method);

private:
    Class *newClass(const QString &name, const QString &simpleName, int flags);
    Class *declare(const ClassDeclaration &declaration, const ParsedFile *file, Class *enclosing, bool isLibrary);
    void declareBody(Class *type, const Scope *scope, bool hasOuter);
    void declareMembers(Class *type, const ClassDeclaration &declaration);
    void declareGeneratedMembers(Class *type);
    const Scope *declareTypeVariables(const std::vector<TypeParameter> &parameters, const Scope *scope,
                                      std::vector<const Type *> &variables);
    void resolveBounds(const std::vector<TypeParameter> &parameters, const std::vector<const Type *> &variables,
                       const Scope *scope, Class *from);
    const Type *resolveClass(const TypeName &name, const Scope *scope, Class *from);
    Class *findImported(const QString &name, Class *from, Position at);
    Class *findByFullName(const QString &name, Class *from);
    const Type *resolveSupertype(const TypeName &name, Class *type, bool isInterface);

    std::vector<std::shared_ptr<const ParsedFile>> m_files;
    std::vector<std::shared_ptr<const ClassDeclaration>> m_localDeclarations;
    std::vector<Error> m_brokenFiles;
    std::vector<Class *> m_sourceClasses;
    QMultiHash<QString, Class *> m_userClasses;
    /// Null for a name that the library lacks.
    QHash<QString, Class *> m_libraryClasses;
    std::map<std::pair<const ParsedFile *, QString>, Class *> m_imported;
    QHash<QString, int> m_localCounts;

    std::deque<Class> m_classes;
    std::deque<Field> m_fields;
    std::deque<Method> m_methods;
    std::deque<Type> m_types;
    std::deque<Scope> m_scopes;
    std::deque<Local> m_locals;
    std::vector<std::unique_ptr<Function>> m_functions;
    QStringList m_literals;
    QHash<QString, int> m_literalIndexes;

    std::array<Class *, 9> m_primitives = {};
    Class *m_object = nullptr;
    Class *m_string = nullptr;
    int m_staticCount = 0;
    int m_selectorCount = 0;
    int m_resolvingDepth = 0;
};

Message unknownClass(const QString &name);

} // namespace shufflescope::java
