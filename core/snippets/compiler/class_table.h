#pragma once

#include "core/job/job.h"
#include "core/snippets/compiler/symbols.h"

#include <map>

namespace shufflescope::snippets {

/// The tokens of a place's Java. Throws BadJob, also if it is too long.
std::vector<Token> tokensOf(const Job &job, CodePlace place);
/// The tokens of Java that the app wrote. They have line 0.
std::vector<Token> generatedTokens(const QString &java, CodePlace place);

/// All the classes of a job: those pasted, completed with what is generated for them. Its methods throw BadJob.
class ClassTable {
public:
    ClassTable(const Job &job, Bytecode &bytecode);
    Q_DISABLE_COPY_MOVE(ClassTable)

    const Job &job;
    Bytecode &bytecode;
    const Type *keyType = nullptr;
    const Type *valueType = nullptr;
    std::deque<ClassInfo> classes;
    /// The newest Java release among the library methods that the code calls.
    int libraryRelease = 8;

    /// The class that a place with Java runs. For map, combine and reduce it is one with no members.
    [[nodiscard]] ClassInfo &classFor(CodePlace place) const;
    /// Null for a type of the library.
    [[nodiscard]] ClassInfo *classOf(const Type *type);

    /// The class with this simple or dotted name; null if the subset has none.
    [[nodiscard]] const Type *find(const QString &name, const ClassInfo &scope) const;
    const Type *resolve(const TypeName &name, const ClassInfo &scope);
    const Type *typeOf(const FieldInfo &field) { return resolve(field.declaration->type, *field.owner); }
    const TypeList &parametersOf(MethodInfo &method);
    /// Fills in the method's parameters, or else its problem.
    void resolveParameters(MethodInfo &method);
    const Type *resultOf(const MethodInfo &method) { return resolve(method.declaration->result, *method.owner); }
    /// Refuses a class that extends another of the user's, or is an enum or a record.
    void checkSupported(const ClassInfo &info, Position at) const;

    /// Adds a method that a class inherits from Hadoop, beside any that have its name.
    MethodInfo &addOverload(ClassInfo &info, const QString &java);

    Function &functionOf(Routine &routine);
    /// The index of a string constant among the program's.
    int intern(const QString &text);
    /// Counts the characters of a folded constant, since a few lines can double a string again and again.
    void spendConstant(const Node &constant);

private:
    void addPasted(CodePlace place);
    ClassInfo &addClass(const Source &source, const ClassDeclaration &declaration, ClassInfo *outer);
    ClassInfo &addEmptyClass(CodePlace place);
    void addMembers(ClassInfo &info, const Source &source, const ClassDeclaration &declaration);
    void addGenerated(ClassInfo &info, const QString &members);
    const Type *addShape(const Shape &shape, const QString &name, bool isKey);
    void checkStoredFields(const ClassInfo &bean) const;
    void complete(ClassInfo &info);
    [[noreturn]] void rejectUnknown(const TypeName &name, const ClassInfo &scope) const;

    std::deque<Source> m_sources;
    std::map<CodePlace, ClassInfo *> m_classFor;
    std::map<QString, int> m_strings;
    qsizetype m_foldedCharacters = 0;
};

} // namespace shufflescope::snippets
