#pragma once

// The classes of a job, pasted or generated, and their members. Nothing is checked until some code needs it.

#include "core/record/field.h"
#include "core/snippets/compiler/node.h"
#include "core/snippets/syntax/tree.h"

#include <QBitArray>

namespace shufflescope::snippets {

/// What one function does, as far as linking and the questions of Program need to know.
struct Effects {
    std::vector<MethodInfo *> calls;
    std::vector<FieldInfo *> fields;
    /// Classes whose static initialisers it may start, and classes of which it makes objects.
    std::vector<ClassInfo *> initialised;
    std::vector<ClassInfo *> created;
    /// Methods that the library will call on objects of some static type.
    std::vector<std::pair<Protocol, const Type *>> protocols;
    QBitArray registersRead;
    bool prints = false;
    /// It assigns to a field.
    bool stores = false;
    /// It changes an array or an object of the library.
    bool mutates = false;
};

/// A method's body or a field's initialiser.
struct Routine {
    /// Set once it is referred to, which may be before it is compiled.
    Function *function = nullptr;
    std::optional<Effects> effects;
};

struct MethodInfo {
    ClassInfo *owner = nullptr;
    const Source *source = nullptr;
    const MethodDeclaration *declaration = nullptr;
    Routine routine = {};
    /// Once they have been resolved; or why they cannot be.
    std::optional<TypeList> parameters = {};
    std::optional<Error> problem = {};

    [[nodiscard]] bool isGenerated() const { return declaration->at.line == 0; }
};

/// A field or an initialiser block.
struct FieldInfo {
    ClassInfo *owner = nullptr;
    const Source *source = nullptr;
    const FieldDeclaration *declaration = nullptr;
    /// In its object, or among all static fields.
    int slot = 0;
    /// One of the job's fields.
    bool isStored = false;
    Routine routine = {};
    bool isConstantSought = false;
    std::optional<Node> constant = {};
};

struct ClassInfo {
    const Source *source = nullptr;
    const ClassDeclaration *declaration = nullptr;
    ClassInfo *outer = nullptr;
    Type *type = nullptr;
    /// Set for the key's and the value's class.
    const Shape *shape = nullptr;
    /// In the order of their initialisers.
    std::deque<FieldInfo> fields = {};
    std::deque<MethodInfo> methods = {};
    Function *initialiseClass = nullptr;
    Function *initialiseObject = nullptr;
    bool hasObjects = false;
    /// The user's code says `new` of it.
    bool isCreatedByCode = false;

    /// Null if there is none.
    [[nodiscard]] FieldInfo *field(const QString &name);
    /// The first instance method or constructor with this name and number of parameters; null if there is none.
    [[nodiscard]] MethodInfo *method(QStringView name, size_t arity);
};

} // namespace shufflescope::snippets
