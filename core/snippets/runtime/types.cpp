#include "core/snippets/runtime/types.h"

#include "core/base/literals.h"

#include <QStringList>

#include <algorithm>

namespace shufflescope::snippets {
namespace {

using Kind = Type::Kind;

Type arrayType(const Type *element, const Type *object)
{
    // Java's own name for an array class, which an exception may show.
    const QString code = element->isPrimitive() ? QString(QStringView(u"BSCIJFDZ")[static_cast<int>(element->kind)])
                         : element->kind == Kind::Array ? element->qualifiedName
                                                        : u'L' + element->qualifiedName + u';';
    return {Kind::Array, element->name + u"[]"_s, u'[' + code, {object}, element};
}

template <typename Test> const Type *findType(const std::deque<Type> &types, Test test)
{
    const auto found = std::find_if(types.begin(), types.end(), test);
    return found == types.end() ? nullptr : &*found;
}

} // namespace

bool Type::isA(const Type *other) const
{
    other = other->erased();
    if (erased() == other || (kind == Kind::Null && other->isReference()))
        return true;
    if (kind == Kind::Array && other->kind == Kind::Array)
        return element->isA(other->element);
    return std::find(supertypes.begin(), supertypes.end(), other) != supertypes.end();
}

void inherit(Type &type, const Type *parent)
{
    std::vector<const Type *> added = parent->supertypes;
    added.insert(added.begin(), parent);
    // Moving what is already there to the end keeps every type before those above it.
    std::erase_if(type.supertypes, [&](const Type *t) { return std::count(added.begin(), added.end(), t) > 0; });
    type.supertypes.insert(type.supertypes.end(), added.begin(), added.end());
}

QString nameList(const std::vector<const Type *> &types)
{
    QStringList names;
    for (const Type *type : types)
        names += type->name;
    return names.join(u", ");
}

Builtins::Builtins()
{
    for (const QString &name : u"byte short char int long float double boolean void null"_s.split(u' '))
        m_types.push_back({static_cast<Kind>(m_types.size()), name, name});
    intType = primitive(Kind::Int);
    longType = primitive(Kind::Long);
    doubleType = primitive(Kind::Double);
    charType = primitive(Kind::Char);
    booleanType = primitive(Kind::Boolean);
    voidType = primitive(Kind::Void);
    nullType = primitive(Kind::Null);
    object = &m_types.emplace_back(Type{Kind::Abstract, u"Object"_s, u"java.lang.Object"_s});

    for (const QString &name :
         u"java.lang.Comparable java.lang.CharSequence java.lang.Number java.lang.Iterable java.lang.Math "
         "java.lang.System java.util.Iterator java.util.Map java.util.Objects java.io.PrintStream "
         "org.apache.hadoop.io.Writable org.apache.hadoop.io.WritableComparator "
         "org.apache.hadoop.mapreduce.lib.partition.HashPartitioner"_s.split(u' '))
        add(Kind::Abstract, name);
    add(Kind::Abstract, u"org.apache.hadoop.io.WritableComparable", u"Writable Comparable");

    for (const QString &name : u"Byte Short Character Integer Long Float Double Boolean"_s.split(u' ')) {
        const Type *held = &m_types[m_boxes.size()];
        const bool isNumber = held->isNumeric() && held != charType;
        m_boxes.push_back(
            add(Kind::Box, QString(u"java.lang."_s + name), isNumber ? u"Number Comparable" : u"Comparable", held));
    }
    string = add(Kind::String, u"java.lang.String", u"CharSequence Comparable");
    add(Kind::Builder, u"java.lang.StringBuilder", u"CharSequence");
    add(Kind::Builder, u"java.lang.StringBuffer", u"CharSequence");
    add(Kind::Tokenizer, u"java.util.StringTokenizer");
    add(Kind::Decimal, u"java.math.BigDecimal", u"Number Comparable");
    add(Kind::MathContext, u"java.math.MathContext");
    add(Kind::Map, u"java.util.HashMap", u"Map");
    add(Kind::Class, u"java.lang.Class");
    values =
        add(Kind::Values, u"org.apache.hadoop.mapreduce.task.ReduceContextImpl$ValueIterable", u"Iterable Iterator");

    add(Kind::Text, u"org.apache.hadoop.io.Text", u"WritableComparable");
    add(Kind::NullWritable, u"org.apache.hadoop.io.NullWritable", u"WritableComparable");
    for (const QString &name : u"Int Long Float Double"_s.split(u' ')) {
        add(Kind::NumberWritable, u"org.apache.hadoop.io.%1Writable"_s.arg(name), u"WritableComparable",
            named(name.toLower()));
    }
    addExceptions();
    strings = &m_types.emplace_back(arrayType(string, object));
    objects = &m_types.emplace_back(arrayType(object, object));
    m_types.push_back(arrayType(charType, object));
}

void Builtins::addExceptions()
{
    const auto family = [this](QStringView parent, const QString &children) {
        for (const QString &name : children.split(u' '))
            add(Kind::Throwable, name.contains(u'.') ? name : u"java.lang."_s + name, parent);
    };
    family(u"Object", u"Throwable"_s);
    family(u"Throwable", u"Exception Error"_s);
    family(u"Error", u"AssertionError StackOverflowError OutOfMemoryError"_s);
    family(u"Exception", u"RuntimeException InterruptedException java.io.IOException"_s);
    family(u"IOException", u"java.io.UTFDataFormatException"_s);
    family(u"RuntimeException",
           u"ArithmeticException ArrayStoreException ClassCastException IllegalArgumentException IllegalStateException "
           "IndexOutOfBoundsException NegativeArraySizeException NullPointerException UnsupportedOperationException "
           "java.util.NoSuchElementException"_s);
    family(u"IndexOutOfBoundsException", u"ArrayIndexOutOfBoundsException StringIndexOutOfBoundsException"_s);
    family(u"IllegalArgumentException",
           u"NumberFormatException java.util.IllegalFormatException java.util.regex.PatternSyntaxException"_s);
    family(u"IllegalFormatException",
           u"java.util.IllegalFormatConversionException java.util.IllegalFormatPrecisionException "
           "java.util.MissingFormatArgumentException java.util.UnknownFormatConversionException"_s);
}

const Type *Builtins::add(Kind kind, QStringView qualifiedName, QStringView parents, const Type *element)
{
    const QString full = qualifiedName.toString();
    Type type{kind, full.section(u'.', -1), full, {object}, element};
    for (const QStringView parent : parents.split(u' ', Qt::SkipEmptyParts))
        inherit(type, named(parent));
    return &m_types.emplace_back(std::move(type));
}

const Type *Builtins::named(QStringView name) const
{
    return findType(m_types, [&](const Type &type) { return type.name == name; });
}

const Builtins &builtins()
{
    static const Builtins types;
    return types;
}

const Type *TypePool::arrayOf(const Type *element)
{
    const auto holdsElement = [&](const Type &type) { return type.kind == Kind::Array && type.element == element; };
    if (const Type *known = findType(builtins().all(), holdsElement))
        return known;
    if (const Type *known = findType(m_types, holdsElement))
        return known;
    return &m_types.emplace_back(arrayType(element, builtins().object));
}

const Type *TypePool::withArguments(const Type *raw, const std::vector<const Type *> &arguments)
{
    if (const Type *known = findType(m_types, [&](const Type &t) { return t.raw == raw && t.arguments == arguments; }))
        return known;
    Type &type = m_types.emplace_back(*raw);
    type.name += u'<' + nameList(arguments) + u'>';
    type.raw = raw;
    type.arguments = arguments;
    return &type;
}

Type &TypePool::newClass(const QString &name, const QString &qualifiedName)
{
    return m_types.emplace_back(Type{Kind::Instance, name, qualifiedName, {builtins().object}});
}

} // namespace shufflescope::snippets
