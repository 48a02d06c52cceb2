#pragma once

// The classes, methods and fields of a program. Each starts as little more than its declaration, and ClassTable fills
// in the rest when it is first asked for: the members marked "lazy" are to be read through it.

#include "core/java/model/type.h"
#include "core/java/runtime/value.h"
#include "core/java/syntax/tree.h"

#include <QMultiHash>

namespace shufflescope::java {

struct Function;

/// The value of a constant expression. A String has its text.
struct Constant {
    Value value = {};
    QString text = {};
};

/// A local variable or a parameter, or one that the compiler made up, which has no name.
struct Local {
    QString name;
    const Type *type = nullptr;
    /// The method or lambda whose frame holds it.
    const void *body = nullptr;
    bool isFinal = false;
    bool isInitialised = true;
    bool isReassigned = false;
    bool isCaptured = false;
    /// A class may copy it before it has a value, so its register must not hold an older one.
    bool needsClearing = false;
    std::optional<Constant> constant = {};
};

/// What a name can mean at some place, as a list that leads outwards. Each link adds one of these.
struct Scope {
    const Scope *parent = nullptr;
    Local *local = nullptr;
    Class *localClass = nullptr;
    const Type *typeVariable = nullptr;
    /// All the members of a class, inherited ones too.
    Class *membersOf = nullptr;
};

struct Member {
    QString name;
    Class *owner = nullptr;
    int flags = 0;

    [[nodiscard]] bool has(Modifiers::Flag flag) const { return (flags & flag) != 0; }
    [[nodiscard]] bool isStatic() const { return has(Modifiers::Static); }
};

struct Field : Member {
    /// Null for one that holds an outer instance or a captured variable.
    const FieldDeclaration *declaration = nullptr;
    /// Lazy: its index among the fields of an object, or among all static fields.
    int slot = -1;
    /// Lazy.
    const Type *type = nullptr;
    bool isConstantKnown = false;
    std::optional<Constant> constant = {};
};

struct Method : Member {
    /// The methods that the compiler makes of a class's initialisers.
    static constexpr QStringView staticInitialiserName = u"<static>";
    static constexpr QStringView fieldInitialiserName = u"<fields>";

    /// Null for a method that the compiler made.
    const MethodDeclaration *declaration = nullptr;
    /// Lazy: the signature, which is there once `result` is.
    std::vector<const Type *> typeParameters = {};
    std::vector<const Type *> parameters = {};
    const Type *result = nullptr;
    const Scope *scope = nullptr;
    /// Lazy: where each class's vtable holds its implementation of this method.
    int selector = -1;
    const Function *code = nullptr;

    [[nodiscard]] bool isConstructor() const { return name == MethodDeclaration::constructorName; }
    [[nodiscard]] bool isVarargs() const { return declaration && declaration->isVarargs; }
    [[nodiscard]] bool isAbstract() const { return has(Modifiers::Abstract); }
    [[nodiscard]] size_t parameterCount() const
    {
        return declaration ? declaration->parameters.size() : parameters.size();
    }
};

struct Class {
    /// The binary name, "flow.Driver$SumReducer", and "[I" for an array.
    QString name;
    QString simpleName;
    int flags = 0;
    /// Its index in the tables of a machine.
    int id = 0;
    bool isInterface = false;
    bool isEnum = false;
    bool isLibrary = true;
    /// Declared inside a method or an initialiser, with a name or without.
    bool isLocal = false;

    /// Null for arrays, primitives and lambdas.
    const ClassDeclaration *declaration = nullptr;
    const ParsedFile *file = nullptr;
    Class *enclosing = nullptr;
    /// Inside its body.
    const Scope *scope = nullptr;
    const Type *rawType = nullptr;
    /// With its own type variables as arguments.
    const Type *thisType = nullptr;
    std::vector<Class *> memberClasses;
    std::vector<Field *> fields;
    std::vector<Method *> methods;
    QMultiHash<QString, Method *> methodsByName;
    /// The instance of the enclosing class, for an inner class.
    Field *outerField = nullptr;
    /// The local variables that it keeps a copy of.
    std::vector<std::pair<Local *, Field *>> captures;

    /// Lazy: its direct supertypes, the superclass first. An interface has Object there.
    std::vector<const Type *> supertypes;
    Class *superclass = nullptr;
    /// Lazy: itself and all its supertypes' classes, with superclasses before interfaces.
    std::vector<Class *> ancestors;
    bool isBeingResolved = false;

    /// Lazy: the layout of an instance. The slots that hold references are what the collector follows.
    int slotCount = -1;
    std::vector<int> referenceSlots;
    /// Filled as calls need it; indexed by Method::selector.
    std::vector<const Function *> vtable;

    /// For an array, and for String, whose units are laid out as one.
    Class *element = nullptr;
    int elementBytes = 0;
    bool hasReferenceElements = false;
    Class *arrayClass = nullptr;

    [[nodiscard]] bool has(Modifiers::Flag flag) const { return (flags & flag) != 0; }
    [[nodiscard]] const std::vector<const Type *> &typeParameters() const { return thisType->arguments; }
    [[nodiscard]] QString package() const { return file ? file->package : QString(); }
    [[nodiscard]] const Class *outermost() const { return enclosing ? enclosing->outermost() : this; }
};

} // namespace shufflescope::java
