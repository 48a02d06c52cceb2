#include "core/snippets/machine/snippet_comparator.h"

#include "core/base/literals.h"

namespace shufflescope::snippets {
namespace {

java::Object *newComparator(SnippetRuntime &runtime, const Entry &entry)
{
    if (entry.type)
        return newInstance(runtime.java(), entry.type);
    java::Object *keyClass = runtime.state().classObject(runtime.linked().key.type);
    return runtime.java().call(frameworkMethod(runtime.java(), u"orderOf"_s), {keyClass}).object();
}

} // namespace

SnippetComparator::SnippetComparator(SnippetRuntime &runtime, CodePlace place, const Effects &effects, Serialiser &keys)
    : m_runtime(runtime), m_place(place), m_entry(runtime.linked().entry(place)), m_keys(keys),
      m_comparator(runtime.java(), newComparator(runtime, m_entry))
{
    LinkedJob &linked = runtime.linked();
    // The key class may have registered a comparator with WritableComparator.define, which need not call compareTo.
    const bool isRegistered = !m_entry.type && object()->type->name != u"org.apache.hadoop.io.WritableComparator";
    if (const std::optional<OwnKeys> own = ownKeysOf(linked.program, object()); own && !isRegistered)
        takeOverKeys(*own, effects);
    m_function = &linked.program.codeOf(
        m_first ? *m_entry.method
                : *linked.implementationOf(object()->type, u"org.apache.hadoop.io.RawComparator"_s, u"compare"_s, 6));
}

void SnippetComparator::takeOverKeys(const OwnKeys &own, const Effects &effects)
{
    const RecordClass &key = m_runtime.linked().key;
    if (!own.first) {
        m_failure = errorForMissingKeys();
        return;
    }
    if (own.first->type != key.type || key.storesItself)
        return;
    m_first.emplace(m_runtime.java(), key, effects.keyFieldsToFill(), own.first);
    m_second.emplace(m_runtime.java(), key, effects.keyFieldsToFill(), own.second);
    if (m_first->lacksWritable())
        m_first.reset();
    else if (effects.isPure && m_first->makesObjects())
        m_decoded.emplace(m_runtime.java(), key.shape->fields.size());
}

Error SnippetComparator::errorForMissingKeys() const
{
    const JobSources &sources = m_runtime.linked().sources;
    const java::Class *type = object()->type;
    const java::Method *constructor = type->methodsByName.value(java::MethodDeclaration::constructorName.toString());
    const java::Position at = constructor && constructor->declaration ? constructor->declaration->at
                              : type->declaration                     ? type->declaration->at
                                                                      : java::Position();
    Error error(Error::Kind::JobFailed,
                Message("Java", "java.lang.NullPointerException: Hadoop has no key objects to give to this "
                                "comparator. Its constructor has to call super(%1.class, true).")
                    .arg(sources.job.keyClass()),
                sources.located(at.location(), m_place));
    error.javaException = u"java.lang.NullPointerException"_s;
    return error;
}

int SnippetComparator::compareBytes(Bytes a, Bytes b)
{
    if (m_failure)
        throw Error(*m_failure);
    const java::Machine::Root first(m_runtime.java(), m_keys.storedArray(a));
    java::Object *second = m_keys.storedArray(b);
    const int result =
        m_runtime.callForAnswer(*m_function, std::array<java::Value, 7>{object(), first.get(), 0, first.get()->length,
                                                                        second, 0, second->length});
    m_runtime.preferFrameOf(m_entry.method->code);
    return result;
}

} // namespace shufflescope::snippets
