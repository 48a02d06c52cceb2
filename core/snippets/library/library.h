#pragma once

#include "core/snippets/runtime/runtime.h"

#include <optional>

namespace shufflescope::snippets {

struct LibraryMethod;

/// A call of a library method. Argument 0 is the receiver, if it has one.
struct Call {
    Runtime &runtime;
    Value *arguments;
    const LibraryMethod &method;

    Value operator[](int index) const { return arguments[index]; }
    [[nodiscard]] int integer(int index) const { return arguments[index].integer(); }
    [[nodiscard]] double fraction(int index) const { return arguments[index].fraction(); }
    /// These two throw NullPointerException for null. text() takes a String or a builder.
    [[nodiscard]] Object &object(int index) const { return runtime.nonNull(arguments[index]); }
    [[nodiscard]] QStringView text(int index) const { return object(index).units; }
};

using Native = Value (*)(const Call &);

/// What the compiler has to know about a method, as bits. The first four are those of Protocol.
enum Trait : unsigned {
    CallsToString = 1,
    CallsHashCode = 2,
    CallsEquals = 4,
    CallsCompareTo = 8,
    Mutates = 16,
    Prints = 32,
    /// Its first parameter is a regular expression or a format, which is checked early if it is a constant.
    TakesRegex = 64,
    TakesFormat = 128,
};

struct LibraryMethod {
    const Type *owner = nullptr;
    /// "new" for a constructor, which is static.
    QString name;
    bool isStatic = false;
    bool isVarargs = false;
    const Type *result = nullptr;
    TypeList parameters;
    /// For the result and then each parameter, the index of the receiver's type argument that it stands for, or -1.
    std::vector<int> variables;
    /// Null if `op` does the work.
    Native run = nullptr;
    Op op = Op::Native;
    unsigned traits = 0;
    /// The first Java that has it, or 8 if it is older.
    int release = 8;
};

struct LibraryConstant {
    const Type *owner = nullptr;
    QString name;
    const Type *type = nullptr;
    Value value;
};

struct Library {
    std::deque<LibraryMethod> methods;
    std::vector<LibraryConstant> constants;
};

const Library &library();

/// Adds the members of one class to the library.
class Shelf {
public:
    Shelf(Library &library, const Type *owner) : m_library(library), m_owner(owner) {}
    Shelf(Library &library, QStringView owner) : Shelf(library, builtins().named(owner)) {}

    /// A signature reads "static int compare(int,int)" or "new(String)". This is the class, Held is the primitive that
    /// it holds, and K and V are its type arguments.
    LibraryMethod &add(const char *signature, Native run, unsigned traits = 0);
    void add(const char *signature, Op op);
    void addConstant(const char *name, const Type *type, Value value);

private:
    Library &m_library;
    const Type *m_owner;
};

void addStrings(Library &library);
void addBuilders(Library &library);
void addNumbers(Library &library);
void addDecimals(Library &library);
void addObjects(Library &library);

/// doubleValue() and its kin, for a BigDecimal.
Value decimalNumberValue(const Call &call);

/// String.trim().
QStringView trimmed(QStringView text);

} // namespace shufflescope::snippets
