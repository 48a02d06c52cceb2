#pragma once

// Turns the syntax of one method or lambda into Nodes: it looks up names, works out types, picks overloads and refuses
// what Java refuses. Its parts are spread over the files named below. Everything here throws BadJob.

#include "core/java/compiler/conversions.h"
#include "core/java/compiler/inference.h"
#include "core/java/compiler/overloads.h"

namespace shufflescope::java {

/// The value of a field that is a constant expression.
const std::optional<Constant> &constantOf(ClassTable &classes, Field *field);

class Checker {
public:
    Checker(ClassTable &classes, Method *method);

    Body body();
    Node initialiserOf(Field *field);

private:
    struct Invocation;

    /// An argument's type may depend on the parameter that it is passed to: `new ArrayList<>()` and `x -> x + 1` mean
    /// nothing alone. So those wait as `call` or `function` until the method is known, and only then become a `node`.
    struct Argument {
        std::optional<Node> node = {};
        std::shared_ptr<Invocation> call = {};
        const Expression *function = nullptr;
        const Type *parameter = nullptr;
    };

    /// A call or a `new` whose method is chosen. Its types may still hold Unknowns.
    struct Invocation {
        Position at;
        Overload overload = {};
        std::vector<Argument> arguments = {};
        const Type *result = nullptr;
        /// The type of the arguments that are gathered into an array.
        const Type *spreadElement = nullptr;
        Op op = Op::Call;
        /// For a `new`, the outer instance.
        std::optional<Node> receiver = {};
        /// For a `new`: its class, which may be an interface if `anonymous` implements it.
        Class *created = nullptr;
        std::shared_ptr<const ClassDeclaration> anonymous = {};
        const Field *enumConstant = nullptr;
    };

    /// What stands before a dot. With neither a value nor a type, it is a package.
    struct Qualifier {
        std::optional<Node> value = {};
        const Type *type = nullptr;
        bool isSuper = false;
    };

    /// A statement that `break`, `continue` or `yield` can leave.
    struct Exit {
        Statement::Kind kind;
        QString name;
        int breakLabel = 0;
        int continueLabel = 0;
        /// Where a switch expression's value goes.
        Local *result = nullptr;
    };

    /// For a lambda inside `outer`.
    Checker(const Checker &outer, Method *method);

    // checker.cpp: whole bodies, and their variables
    Node initialisers(bool isStatic);
    Node constructorBody(std::span<const Statement> statements, Position at);
    Node constructorCall(const Expression *call, Position at);
    Local *newLocal(const Type *type, const QString &name = {});
    /// Brings a variable into scope until the innermost block ends.
    Local *declare(const Variable &variable, const Type *type);
    /// A Block of what `fill` adds. The variables that are declared meanwhile end with it.
    Node block(Position at, const std::function<void(std::vector<Node> &steps)> &fill);
    const Type *resolve(const TypeName &name) { return m_classes.resolve(name, m_scope, m_class); }
    Node convert(Node value, const Type *type) { return converted(m_classes, std::move(value), type); }
    Node assigned(Node value, const Type *type);
    Node assigned(const Expression &value, const Type *type) { return assigned(expression(value, type), type); }

    // names.cpp
    std::optional<Node> variable(const QString &name, Position at);
    Node valueOf(Local *local, Position at, bool mayBeUnassigned = false);
    Node enclosingInstance(const std::function<bool(Class *)> &isWanted, const QString &neededBy, Position at);
    Qualifier qualifier(const Expression &syntax);
    Qualifier memberQualifier(const Expression &syntax);
    Qualifier superQualifier(const Expression &syntax);
    /// One that is a value or a type.
    Qualifier knownQualifier(const Expression &syntax);
    Node namedValue(const Expression &syntax);
    void requireDeclaredAbove(const Expression &syntax);
    Node fieldAccess(std::optional<Node> object, Field *field, Position at);
    void requireAccess(const Member &member, const QString &name, Position at);
    [[noreturn]] void failOnMember(const Type *type, const QString &name, Position at);

    // expressions.cpp. `target` is the type that the value is wanted as, if one is known.
    Node expression(const Expression &syntax, const Type *target = nullptr);
    /// One that is not void.
    Node value(const Expression &syntax);
    Node condition(const Expression &syntax);
    Node keyword(const Expression &syntax);
    Node element(const Expression &syntax);
    Node conditional(const Expression &syntax, const Type *target);
    Node cast(const Expression &syntax);
    Node instanceOf(const Expression &syntax);
    Node classObject(const Type *type, Position at);

    // assignments.cpp
    Node assignment(const Expression &syntax);
    Node increment(const Expression &syntax, bool givesOldValue);
    Node place(const Expression &syntax, bool isRead);
    /// Moves the parts of a place into variables of `steps`, so that it can be both read and written.
    void evaluateOnce(Node &place, Node &steps);
    Node store(Node place, Node value);

    // calls.cpp
    Invocation invocation(const Expression &syntax);
    Invocation methodCall(Qualifier receiver, const QString &name, std::vector<Argument> arguments, Position at,
                          const std::vector<TypeName> &typeArguments = {});
    Qualifier receiverOfPlainCall(const QString &name, Position at);
    std::vector<Argument> argumentsOf(std::span<const Expression> syntax);
    std::vector<ArgumentShape> shapesOf(const std::vector<Argument> &arguments);
    Overload choose(const Type *receiver, std::vector<Method *> candidates, const QString &name,
                    const Invocation &call);
    void bindArguments(Invocation &call, const Type *receiver, const std::vector<TypeName> &typeArguments = {});
    void requireBounds(const Bindings &bindings, Position at);
    Node complete(Invocation call, const Type *target);
    void checkFunctions(Invocation &call);
    Node build(Invocation &call);
    std::vector<Node> buildArguments(Invocation &call);

    // creation.cpp
    Invocation creation(const Expression &syntax);
    Invocation constructorChoice(const Type *type, bool infers, std::vector<Argument> arguments, Position at);
    Invocation newObject(const Type *type, bool infers, std::vector<Argument> arguments, Position at);
    Node buildCreation(Invocation &call);
    Class *declareLocalClass(std::shared_ptr<const ClassDeclaration> declaration);
    /// Gives a new object the outer instance and the variables that the code of `type` uses.
    void addEnvironment(std::vector<Node> &steps, Local *object, Class *type, std::optional<Node> outer, Position at);
    Node newArray(const Type *type, std::vector<Node> lengths, Position at);
    Node arrayOf(const Type *type, std::vector<Node> elements, Position at);
    Node arrayLiteral(const Expression &syntax, const Type *target);

    // functions.cpp: lambdas and method references
    struct Signature {
        Method *method = nullptr;
        std::vector<const Type *> parameters = {};
        const Type *result = nullptr;
    };
    Signature signatureOf(const Type *interface);
    bool mayImplement(const Expression &function, const Method &method);
    const Type *plainResultOf(const Expression &function);
    Node function(const Expression &syntax, const Type *target);
    Node closure(const Type *interface, const Signature &signature, const std::vector<Variable> &parameters,
                 Position at, const std::function<Node(Checker &inner, const std::vector<Local *> &parameters)> &body);
    Node methodReference(const Expression &syntax, const Type *interface, Signature signature);
    Node referencedCall(const Expression &syntax, Qualifier owner, std::vector<Argument> arguments);

    // statements.cpp
    void statement(const Statement &syntax, std::vector<Node> &steps);
    /// In a block of its own.
    Node statement(const Statement &syntax);
    Node effect(const Expression &syntax);
    Local *declaration(const Statement &syntax, std::vector<Node> &steps);
    Node returned(std::optional<Node> result, Position at);
    Node jump(const Statement &syntax);
    Node tryStatement(const Statement &syntax);
    Node resource(const Statement &syntax);

    // loops.cpp: the statements that can be left
    Node loop(const Statement &syntax, const QString &name);
    Node forEach(const Statement &syntax, const Exit &exit, std::vector<Node> &before);
    Node labelled(const Statement &syntax);
    Node switchBlock(const Statement &syntax, Local *result);
    Node switchExpression(const Expression &syntax, const Type *target);
    Node caseValue(const Expression &syntax, const Type *selector);

    ClassTable &m_classes;
    Method *m_method;
    /// The class in whose source the code stands, also for a lambda.
    Class *m_class;
    const Scope *m_scope;
    /// Null in static code. In a lambda it is captured, as any variable is.
    Local *m_this = nullptr;
    /// In a lambda, its own object.
    Local *m_closure = nullptr;
    const Type *m_result;
    std::vector<Local *> *m_blockLocals = nullptr;
    std::vector<Exit> m_exits;
    int m_labelCount = 0;
};

} // namespace shufflescope::java
