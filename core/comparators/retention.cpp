// An object outlasts a call only if it is stored: in a field, in an array, or by the library. So this follows the calls
// through the user's own classes, and looks for such a store. It does not enter the library. Of that it trusts only
// some classes of plain values, and only the methods that can be given nothing of the user's to call back.

#include "core/comparators/retention.h"

#include "core/base/literals.h"
#include "core/java/model/generics.h"
#include "core/java/runtime/bytecode.h"

#include <QSet>

#include <algorithm>

namespace shufflescope {
namespace {

using java::Method;
using java::Op;

bool isValueClass(const java::Class *type)
{
    static const QStringList names = u"String Boolean Character Byte Short Integer Long Float Double Number Math "
                                     "BigDecimal BigInteger Text BinaryComparable IntWritable LongWritable "
                                     "FloatWritable DoubleWritable"_s.split(u' ');
    return type->isLibrary && names.contains(type->simpleName);
}

class StoreFinder {
public:
    explicit StoreFinder(java::Program &program) : m_program(program), m_classes(program.classes()) {}

    bool findsIn(Method *method)
    {
        if (m_seen.contains(method))
            return false;
        m_seen.insert(method);
        // WritableComparator only hands its keys to compareTo.
        if (method->owner->isLibrary && method->owner->simpleName != u"WritableComparator")
            return !isHarmless(method);
        if (method->isAbstract())
            return false;
        const java::Function &function = m_program.codeOf(*method);
        const auto storesObject = [this](const java::FieldUse &use) {
            return use.isWritten && m_classes.typeOf(use.field)->isReference();
        };
        return std::ranges::any_of(function.fields, storesObject) ||
               std::ranges::any_of(function.code, [this](const java::Instruction &at) { return findsAt(at); });
    }

private:
    bool findsAt(const java::Instruction &instruction)
    {
        if (!java::isCall(instruction))
            return instruction.op == Op::PutElement;
        auto *called = instruction.k.as<Method>();
        // Where the library's method is trusted, so are the library's own overrides of it.
        const auto findsInOverride = [&](Method *other) {
            return !(called->owner->isLibrary && other->owner->isLibrary) && findsIn(other);
        };
        return findsIn(called) || (instruction.op == Op::CallVirtual &&
                                   std::ranges::any_of(m_classes.namesakesBelow(called), findsInOverride));
    }

    bool isHarmless(Method *method)
    {
        if (method->name == u"compareTo" || method->name == u"equals")
            return isValueClass(method->owner) || method->owner->simpleName == u"Comparable";
        const auto isValue = [this](const java::Type *type) {
            return type->isPrimitive() || isValueClass(java::erasure(m_classes, type));
        };
        return isValueClass(method->owner) && method->name != u"intern" &&
               std::ranges::all_of(m_classes.withSignature(method)->parameters, isValue);
    }

    java::Program &m_program;
    java::ClassTable &m_classes;
    QSet<Method *> m_seen;
};

} // namespace

bool mayKeepObjects(java::Program &program, java::Method *method)
{
    try {
        return StoreFinder(program).findsIn(method);
    } catch (const Error &) {
        // A method that does not compile is reported if the program ever calls it.
        return true;
    }
}

} // namespace shufflescope
