#include "core/project/project_comparator.h"

#include "core/base/literals.h"
#include "core/comparators/recognition.h"
#include "core/comparators/retention.h"
#include "core/java/model/members.h"
#include "core/java/runtime/state.h"
#include "core/project/writable_orders.h"

#include <algorithm>

namespace shufflescope {

ProjectComparator::ProjectComparator(java::Machine &machine, java::Object *comparator, const QString &keyClass, Use use)
    : m_machine(machine), m_comparator(comparator),
      m_native(comparator->type->isLibrary ? writableOrder(comparator->type->name, keyClass) : nullptr),
      m_compareBytes(machine.program().libraryMethod(u"org.apache.hadoop.io.RawComparator"_s, u"compare"_s)),
      m_joinedKeys(machine, machine.newBytes({}))
{
    java::Class *type = m_native || use == Use::Watched ? nullptr : machine.program().findClass(keyClass);
    if (!type)
        return;
    if (const std::optional<ChainSpec> chain = recogniseChain(machine, comparator, type))
        m_chain.emplace(*chain);
    findDecoders(type);
}

/// They can stand in only for WritableComparator's own method for bytes, which reads both keys and compares those.
void ProjectComparator::findDecoders(const java::Class *keyClass)
{
    java::Program &program = m_machine.program();
    m_keys = ownKeysOf(program, m_comparator).value_or(OwnKeys{});
    if (!m_keys.first || m_keys.first->type != keyClass || !(m_decoder = FieldDecoder::of(m_machine, m_keys.first)))
        return;
    java::ClassTable &classes = program.classes();
    const java::Class *base = classes.library(u"org.apache.hadoop.io.WritableComparator"_s);
    for (java::Method *method : base->methodsByName.values(u"compare"_s)) {
        const java::Class *first = classes.withSignature(method)->parameters.front()->declaration;
        if (first && first->simpleName == u"WritableComparable")
            m_compareObjects = method;
    }
    if (m_decoder->makesObjects() &&
        !mayKeepObjects(program, java::findImplementation(classes, m_comparator->type, m_compareObjects)))
        m_decoded.emplace(m_machine, m_decoder->fieldCount());
}

int ProjectComparator::compareInJava(Bytes a, Bytes b)
{
    // A comparator that makes no call would never get to collect the Strings that it is given.
    if (java::Machine::State &state = m_machine.state(); state.heap.wantsCollection())
        state.collectGarbage();
    const auto [keptOfA, keptOfB] = m_decoded ? m_decoded->fieldsOf(a, b) : std::array<KeptFields, 2>();
    if (m_decoder && m_decoder->fill(m_keys.first, a, keptOfA) && m_decoder->fill(m_keys.second, b, keptOfB))
        return m_machine.call(m_compareObjects, {m_comparator, m_keys.first, m_keys.second}).integer();
    java::Object *keys = joinedKeys(a, b);
    return m_machine.call(m_compareBytes, {m_comparator, keys, 0, a.size(), keys, a.size(), b.size()}).integer();
}

/// The second key does not start at 0, so a comparator that ignores its offsets goes wrong here as on Hadoop.
/// Behind the keys is some room, since there a comparator that reads too far finds a value.
java::Object *ProjectComparator::joinedKeys(Bytes a, Bytes b)
{
    constexpr qsizetype room = 64;
    if (const qsizetype needed = std::ssize(a) + std::ssize(b) + room; m_joinedKeys.get()->length < needed)
        m_joinedKeys.set(m_machine.newByteArray(needed + room));
    std::ranges::copy(b, std::ranges::copy(a, m_joinedKeys.get()->elements<char>().data()).out);
    return m_joinedKeys.get();
}

KeyPrefix ProjectComparator::prefixOf(Bytes key, const PrefixWriter &start) const
{
    if (m_chain)
        return m_chain->prefixOf(key, start);
    return m_native ? m_native->prefixOf(key, start) : start.leftToComparator();
}

} // namespace shufflescope
