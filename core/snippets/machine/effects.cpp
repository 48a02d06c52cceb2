// Pure code may be run on any thread, and again by a check, with nobody the wiser. To tell, this follows the calls from
// a place's method through the user's own classes, and notes the fields that they read and write. It does not enter the
// library. Of that it knows which classes have no state beyond their own objects; a call to any other counts as impure.

#include "core/snippets/machine/effects.h"

#include "core/base/literals.h"
#include "core/java/model/generics.h"
#include "core/java/runtime/bytecode.h"
#include "core/java/step_watcher.h"

#include <QSet>

#include <algorithm>
#include <numeric>

namespace shufflescope::snippets {
namespace {

using java::Class;
using java::Instruction;
using java::isCall;
using java::Method;
using java::Op;

bool isAmong(const QString &name, QStringView words)
{
    return words.split(u' ').contains(name);
}

bool isImmutable(const Class *type)
{
    return type->isLibrary && (type->isEnum || isAmong(type->simpleName, u"String Boolean Character Byte Short Integer "
                                                                         "Long Float Double Number Math BigDecimal "
                                                                         "BigInteger MathContext Pattern Class"));
}

bool isPlainWritable(const Class *type)
{
    return type->isLibrary && isAmong(type->simpleName, u"Text BinaryComparable IntWritable LongWritable FloatWritable "
                                                        "DoubleWritable NullWritable");
}

/// It touches no console, clock, file or source of chance.
bool staysWithinItsObjects(const Method &method)
{
    const Class *owner = method.owner->outermost();
    const bool isInQuietPackage =
        isAmong(owner->package(), u"java.lang java.math java.text java.util java.util.function java.util.regex "
                                  "java.util.stream org.apache.hadoop.io org.apache.hadoop.mapreduce "
                                  "org.apache.hadoop.mapreduce.lib.partition org.apache.hadoop.conf");
    return (isInQuietPackage || owner->simpleName.startsWith(u"Data") || owner->simpleName.endsWith(u"Exception")) &&
           !isAmong(owner->simpleName, u"System Thread Runtime Random UUID Date Calendar GregorianCalendar Scanner") &&
           !isAmong(method.name, u"random shuffle intern printStackTrace setDefault forName newInstance");
}

bool onlyReads(const Method &method)
{
    return isImmutable(method.owner) ||
           isAmong(method.name, u"get getOrDefault containsKey contains indexOf size isEmpty length charAt equals "
                                "hashCode toString compareTo compare getLength getPartition");
}

/// The methods of the user's that a method of the library may call in its turn.
QStringList callbacksOf(const Method &method)
{
    if (method.name == u"getPartition")
        return {u"hashCode"_s};
    if (method.name == u"compare" && !isImmutable(method.owner))
        return {u"compare"_s, u"compareTo"_s};
    const auto mayBeUsers = [](const java::Type *type) {
        return !type->isPrimitive() &&
               !(type->declaration && (isImmutable(type->declaration) || isPlainWritable(type->declaration)));
    };
    const bool isValueClass = isImmutable(method.owner) || isPlainWritable(method.owner);
    if (isValueClass || method.owner->simpleName.contains(u"StringBu"))
        return isAmong(method.name, u"valueOf format formatted append insert") &&
                       std::ranges::any_of(method.parameters, mayBeUsers)
                   ? QStringList{u"toString"_s}
                   : QStringList();
    if (isAmong(method.owner->simpleName, u"Object Comparable Iterable Iterator") ||
        std::ranges::none_of(method.parameters, mayBeUsers))
        return {};
    return {u"toString"_s, u"hashCode"_s, u"equals"_s, u"compareTo"_s, u"compare"_s};
}

class Walk {
public:
    explicit Walk(LinkedJob &linked) : m_linked(linked), m_classes(linked.program.classes()) {}

    void follow(Method *method)
    {
        if (!method || m_seen.contains(method))
            return;
        m_seen.insert(method);
        if (method->owner->isLibrary)
            return noteLibraryCall(*method);
        // What has no code by now cannot be reached.
        if (!method->code)
            return;
        classesUsed.insert(method->owner);
        for (const java::FieldUse &use : method->code->fields)
            note(use);
        for (const Instruction &instruction : method->code->code) {
            m_mutates = m_mutates || instruction.op == Op::PutElement;
            if (instruction.op == Op::Initialise)
                classesUsed.insert(instruction.k.as<Class>());
            if (instruction.op == Op::Allocate && !instruction.k.as<Class>()->isLibrary)
                followAllOf(instruction.k.as<Class>());
            if (isCall(instruction))
                follow(instruction.k.as<Method>());
            if (instruction.op == Op::CallVirtual)
                followOverridesOf(instruction.k.as<Method>());
        }
    }

    void followNamed(Class *type, QStringView name)
    {
        for (const Class *ancestor : m_classes.ancestorsOf(type)) {
            for (Method *method : ancestor->methodsByName.values(name.toString())) {
                if (!ancestor->isLibrary)
                    follow(method);
            }
        }
    }

    /// An object that outlasts the call may be of any class that the user's code makes, even one without a name.
    void followLastingObjects()
    {
        if (!m_seesLastingObjects)
            return;
        std::vector<Class *> known = m_classes.sourceClasses();
        for (size_t i = 0; i < known.size(); ++i) {
            for (const Method *method : known[i]->methods) {
                for (const Instruction &made :
                     method->code ? std::span(method->code->code) : std::span<Instruction>()) {
                    auto *type = made.k.as<Class>();
                    if (made.op != Op::Allocate || type->isLibrary)
                        continue;
                    followAllOf(type);
                    if (std::ranges::count(known, type) == 0)
                        known.push_back(type);
                }
            }
        }
    }

    [[nodiscard]] bool keeps() const { return m_stores || (m_mutates && m_seesLastingObjects); }

    [[nodiscard]] std::vector<int> fieldsRead(const RecordClass &record) const
    {
        std::vector<int> indexes(record.shape->fields.size());
        std::iota(indexes.begin(), indexes.end(), 0);
        // A readFields of the user's may work out any field from any other.
        if (record.shape->isBean() && !record.storesItself)
            std::erase_if(indexes, [&](int index) { return !m_fields.contains(record.fields[index]); });
        return indexes;
    }

    bool reachesOutside = false;
    bool readsStatics = false;
    bool readsSpareBytes = false;
    /// It calls WritableComparator.define, by which a key registers a comparator for its bytes.
    bool definesComparator = false;
    QSet<Class *> classesUsed;

private:
    [[nodiscard]] bool isListed(const java::Field *field) const
    {
        return std::ranges::count(m_linked.key.fields, field) + std::ranges::count(m_linked.value.fields, field) > 0;
    }

    void note(const java::FieldUse &use)
    {
        java::Field *field = use.field;
        m_fields.insert(field);
        if (field->owner->isLibrary) {
            reachesOutside =
                reachesOutside || field->owner->simpleName == u"System" || (use.isWritten && field->isStatic());
            return;
        }
        m_mutates = m_mutates || (use.isWritten && !field->isStatic() && isListed(field));
        // The listed fields are filled anew for each call, and nothing uses the other generated ones.
        if (!field->declaration || field->declaration->at.line == 0 || isListed(field))
            return;
        const java::Type *type = m_classes.typeOf(field);
        m_stores = m_stores || use.isWritten;
        readsStatics = readsStatics || field->isStatic();
        m_seesLastingObjects =
            m_seesLastingObjects || (type->isReference() && !isImmutable(java::erasure(m_classes, type)));
    }

    void noteLibraryCall(Method &method)
    {
        m_classes.withSignature(&method);
        const bool asksIdentity = m_linked.key.lacksHashCode && callbacksOf(method).contains(u"hashCode");
        reachesOutside = reachesOutside || !staysWithinItsObjects(method) || asksIdentity ||
                         (m_linked.key.lacksHashCode && method.name == u"hashCode" && !isImmutable(method.owner));
        readsSpareBytes = readsSpareBytes || (method.name == u"getBytes" && isPlainWritable(method.owner));
        definesComparator = definesComparator || method.name == u"define";
        m_mutates = m_mutates || (!method.isConstructor() && !onlyReads(method));
        for (const QString &name : callbacksOf(method)) {
            followNamed(m_linked.key.type, name);
            if (method.name != u"getPartition")
                followNamed(m_linked.value.type, name);
        }
    }

    void followAllOf(Class *type)
    {
        for (const Class *ancestor : m_classes.ancestorsOf(type)) {
            if (!ancestor->isLibrary)
                std::ranges::for_each(ancestor->methods, [this](Method *method) { follow(method); });
        }
    }

    void followOverridesOf(const Method *called)
    {
        for (Class *type : m_classes.sourceClasses()) {
            for (Method *method : type->methodsByName.values(called->name)) {
                if (method->code && (m_classes.isSubclass(type, called->owner) || type->has(java::Modifiers::Abstract)))
                    follow(method);
            }
        }
    }

    LinkedJob &m_linked;
    java::ClassTable &m_classes;
    QSet<Method *> m_seen;
    QSet<const java::Field *> m_fields;
    bool m_stores = false;
    bool m_mutates = false;
    bool m_seesLastingObjects = false;
};

/// Whether making the objects that a place needs, or initialising the classes that it uses, could be noticed.
bool setupReachesOutside(LinkedJob &linked, const Entry &entry, QSet<Class *> used)
{
    Walk setup(linked);
    for (Class *type : {entry.type, linked.key.type, linked.value.type}) {
        const bool isTask = type == entry.type && isAmong(entry.method->name, u"mapRow reduce");
        if (!type || isTask)
            continue;
        used.insert(type);
        for (const QStringView name : {java::MethodDeclaration::constructorName, QStringView(u"setConf")})
            setup.followNamed(type, name);
    }
    for (qsizetype known = 0; std::exchange(known, used.size()) != used.size(); used += setup.classesUsed) {
        for (Class *type : std::as_const(used))
            setup.followNamed(type, Method::staticInitialiserName);
    }
    return setup.reachesOutside;
}

Effects effectsAt(LinkedJob &linked, CodePlace place)
{
    const Entry &entry = linked.entry(place);
    if (!entry.method)
        return {};
    Walk calls(linked);
    calls.follow(entry.method);
    calls.follow(entry.rawMethod);
    calls.followLastingObjects();
    Walk initialisers(linked);
    initialisers.followNamed(linked.key.type, Method::staticInitialiserName);
    const bool mayRegister = place == CodePlace::Sort && !entry.type && initialisers.definesComparator;
    Effects effects{.keyFieldsRead = calls.fieldsRead(linked.key), .valueFieldsRead = calls.fieldsRead(linked.value)};
    if (entry.rawMethod || mayRegister) {
        effects.keyFieldsRead.resize(linked.key.shape->fields.size());
        std::iota(effects.keyFieldsRead.begin(), effects.keyFieldsRead.end(), 0);
    }
    if (place == CodePlace::Partition && !readsParameter(linked.program.codeOf(*entry.method), 1))
        effects.keyFieldsRead.clear();

    for (const RecordClass *record : {&linked.key, &linked.value}) {
        if (place == CodePlace::Reduce)
            calls.follow(record->ownToString);
        if (record->storesItself) {
            calls.followNamed(record->type, u"write");
            calls.followNamed(record->type, u"readFields");
        }
    }
    calls.followLastingObjects();
    effects.keeps = calls.keeps();
    effects.readsStatics = calls.readsStatics;
    effects.readsSpareBytes = calls.readsSpareBytes;
    effects.isPure = !effects.keeps && !effects.readsSpareBytes && !calls.reachesOutside && !mayRegister &&
                     !setupReachesOutside(linked, entry, calls.classesUsed);
    return effects;
}

} // namespace

std::optional<std::vector<int>> Effects::keyFieldsToFill() const
{
    return isPure && !java::StepWatcher::current() ? std::optional(keyFieldsRead) : std::nullopt;
}

std::optional<std::vector<int>> Effects::valueFieldsToFill() const
{
    return isPure && !java::StepWatcher::current() ? std::optional(valueFieldsRead) : std::nullopt;
}

std::array<Effects, allPlaces.size()> effectsOf(LinkedJob &linked)
{
    std::array<Effects, allPlaces.size()> all;
    for (const CodePlace place : allPlaces)
        all[static_cast<size_t>(place)] = effectsAt(linked, place);
    // A static field that one place only reads may be changed by another.
    const bool anyKeeps = std::ranges::any_of(all, &Effects::keeps);
    for (Effects &effects : all)
        effects.isPure = effects.isPure && !(anyKeeps && effects.readsStatics);
    return all;
}

bool readsParameter(const java::Function &function, int number)
{
    const std::vector<Instruction> &code = function.code;
    for (auto at = code.begin(); at != code.end(); ++at) {
        const bool takesRow = at->op >= Op::Call && at->op <= Op::Concatenate;
        const bool stores = at->op >= Op::PutStatic && at->op <= Op::PutElement;
        if (takesRow || (at->b != number && at->c != number && !(stores && at->a == number)))
            continue;
        // HashPartitioner is handed the value, and does not look at it.
        const auto call = std::find_if(at, code.end(), isCall);
        if (at->op != Op::Move || call == code.end() || at->a != call->b + 2 ||
            call->k.as<Method>()->owner->simpleName != u"HashPartitioner")
            return true;
    }
    return false;
}

} // namespace shufflescope::snippets
