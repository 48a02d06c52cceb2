#pragma once

#include <QString>

#include <array>
#include <deque>
#include <vector>

namespace shufflescope::snippets {

struct Function;

/// The methods that the library calls on an object of any class.
enum class Protocol { ToString, HashCode, Equals, CompareTo };
constexpr int protocolCount = 4;

/// A Java type. There is one object for each, so types are compared by address.
struct Type {
    enum class Kind {
        // The numbers come in the order in which they widen, but for char.
        Byte,
        Short,
        Char,
        Int,
        Long,
        Float,
        Double,
        Boolean,
        Void,
        Null,
        Abstract, ///< Object, an interface, or a class that has no objects here.
        Box,
        String,
        Builder,
        Tokenizer,
        Decimal,
        MathContext,
        Text,
        NumberWritable,
        NullWritable,
        Map,
        Values, ///< The values of a group, which are their own iterator.
        Class,
        Throwable,
        Array,
        Instance, ///< A bean or a class of the user's.
    };

    Kind kind = Kind::Abstract;
    /// As messages show it: "int[]", "Map<String, Integer>".
    QString name;
    /// As Class.getName gives it.
    QString qualifiedName = {};
    /// Every class and interface above it, the nearest first.
    std::vector<const Type *> supertypes = {};
    /// What an array, a box or a number Writable holds.
    const Type *element = nullptr;
    /// For a type with arguments, the same type without them.
    const Type *raw = nullptr;
    std::vector<const Type *> arguments = {};

    // The rest describes an Instance. A function is null if no code can come to call it.
    int classIndex = -1;
    int slotCount = 0;
    /// For a bean, the types of the job's fields, which fill the first slots.
    std::vector<const Type *> storedFields = {};
    bool hasOwnToString = false;
    const Function *initialiseClass = nullptr;
    const Function *initialiseObject = nullptr;
    std::array<const Function *, protocolCount> protocols = {};
    /// The parameter of its compareTo.
    const Type *comparesWith = nullptr;

    [[nodiscard]] bool isWhole() const { return kind <= Kind::Long; }
    [[nodiscard]] bool isFraction() const { return kind == Kind::Float || kind == Kind::Double; }
    [[nodiscard]] bool isNumeric() const { return kind <= Kind::Double; }
    [[nodiscard]] bool isPrimitive() const { return kind <= Kind::Boolean; }
    [[nodiscard]] bool isReference() const { return kind >= Kind::Null; }
    [[nodiscard]] const Type *erased() const { return raw != nullptr ? raw : this; }
    /// The primitive type of a box; otherwise itself.
    [[nodiscard]] const Type *unboxed() const { return kind == Kind::Box ? element : this; }
    /// Whether a reference of this type is also one of `other`, type arguments aside.
    [[nodiscard]] bool isA(const Type *other) const;
};

/// The types of Java and Hadoop that the subset has.
class Builtins {
public:
    Builtins();
    Q_DISABLE_COPY_MOVE(Builtins)

    /// By its simple name; null if there is none.
    [[nodiscard]] const Type *named(QStringView name) const;
    [[nodiscard]] const Type *primitive(Type::Kind kind) const { return &m_types[static_cast<size_t>(kind)]; }
    [[nodiscard]] const Type *boxOf(const Type *primitive) const
    {
        return m_boxes[static_cast<size_t>(primitive->kind)];
    }
    [[nodiscard]] const std::deque<Type> &all() const { return m_types; }

    const Type *intType;
    const Type *longType;
    const Type *doubleType;
    const Type *charType;
    const Type *booleanType;
    const Type *voidType;
    const Type *nullType;
    const Type *object;
    const Type *string;
    const Type *strings;
    const Type *objects;
    const Type *values;

private:
    const Type *add(Type::Kind kind, QStringView qualifiedName, QStringView parents = {},
                    const Type *element = nullptr);
    void addExceptions();

    std::deque<Type> m_types;
    std::vector<const Type *> m_boxes;
};

const Builtins &builtins();

/// Owns the types that one program adds.
class TypePool {
public:
    const Type *arrayOf(const Type *element);
    const Type *withArguments(const Type *raw, const std::vector<const Type *> &arguments);
    Type &newClass(const QString &name, const QString &qualifiedName);

private:
    std::deque<Type> m_types;
};

/// Adds a parent, and all above it, to the supertypes of a type.
void inherit(Type &type, const Type *parent);

/// "int, String"
QString nameList(const std::vector<const Type *> &types);

} // namespace shufflescope::snippets
