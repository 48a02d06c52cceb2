#include "core/project/job_probe.h"

#include "core/java/runtime/state.h"
#include "core/project/java_calls.h"

namespace shufflescope {

using java::Value;

JobProbe::JobProbe(JobCode &job, const JobChanges &changes)
    : m_copy(job, changes), m_machine(m_copy.session().driverMachine()), m_probe(m_machine, nullptr),
      m_lines(m_machine, m_copy.job().outline()), m_orders{{{*this, false}, {*this, true}}}
{
}

/// Runs Java, and turns what it throws into an Error.
template <typename Code> auto JobProbe::guarded(const Code &code)
{
    try {
        m_machine.allowSteps(m_copy.session().options().limits.steps);
        m_copy.session().countRecordRead();
        return code();
    } catch (const java::Thrown &thrown) {
        throw m_copy.job().errorFor(m_machine, thrown.exception);
    } catch (const java::Exit &exit) {
        throw errorFor(exit);
    }
}

Value JobProbe::call(const QString &method, std::initializer_list<Value> arguments)
{
    java::Method *&known = m_methods[method];
    if (!known)
        known = hadoopMethod(m_machine, u"Probe", method);
    return guarded([&] { return m_machine.call(known, arguments); });
}

java::Object *JobProbe::probe()
{
    if (!m_probe.get())
        m_probe.set(call(u"open"_s, {m_machine.newStrings(m_copy.job().settings())}).object());
    return m_probe.get();
}

int JobProbe::partitionOf(RecordView record, int reducers)
{
    return call(u"partition"_s, {probe(), m_machine.newBytes(record.key), m_machine.newBytes(record.value), reducers})
        .integer();
}

QString JobProbe::comparatorWithoutKeys()
{
    for (const bool groups : {false, true}) {
        java::Object *comparator = m_orders.at(groups ? 1 : 0).comparator().object();
        if (const auto keys = ownKeysOf(m_machine.program(), comparator); keys && !keys->first)
            return comparator->type->name;
    }
    return {};
}

std::uint32_t JobProbe::identityHashes() const
{
    return m_machine.state().hashesGiven;
}

std::vector<Leaf> JobProbe::leavesOf(bool isKey)
{
    std::vector<Leaf> leaves;
    for (const QString &listed : stringsOf(call(u"leaves"_s, {probe(), isKey})))
        leaves.push_back({listed.sliced(1), static_cast<Leaf::Type>(listed.front().toLatin1())});
    return leaves;
}

QStringList JobProbe::textsOf(Bytes bytes, bool isKey)
{
    return stringsOf(call(u"texts"_s, {probe(), m_machine.newBytes(bytes), isKey}));
}

std::string JobProbe::withLeaf(Bytes bytes, bool isKey, int leaf, const QString &text)
{
    const Value changed = call(u"with"_s, {probe(), m_machine.newBytes(bytes), isKey, leaf, m_machine.newString(text)});
    const std::span<const char> result = changed.object()->elements<char>();
    return {result.begin(), result.end()};
}

ProjectComparator &JobProbe::Order::comparator() const
{
    if (m_comparator)
        return *m_comparator;
    // The Java probe keeps it alive.
    java::Object *object = m_probe.call(u"comparator"_s, {m_probe.probe(), m_groups}).object();
    return m_comparator.emplace(m_probe.m_machine, object,
                                m_probe.m_copy.job().classOf(ConfiguredClass::Role::MapOutputKey),
                                ProjectComparator::Use::Watched);
}

int JobProbe::Order::compare(Bytes a, Bytes b) const
{
    ProjectComparator &code = comparator();
    const std::optional<int> result = code.compareWithoutJava(a, b);
    return result ? *result : m_probe.guarded([&] { return code.compareInJava(a, b); });
}

Verdict JobProbe::Order::judge(Bytes a, Bytes b) const
{
    m_probe.m_lines.forgetComparison();
    const int result = compare(a, b);
    return {.result = result,
            .javaLine = m_probe.m_lines.takeComparisonLine(m_groups ? OrderUse::Group : OrderUse::Sort)};
}

KeyPrefix JobProbe::Order::prefixOf(Bytes key, const PrefixWriter &start) const
{
    return comparator().prefixOf(key, start);
}

std::unique_ptr<JobProbe> probeJob(const Project &project, int number, const Cancellation &cancellation)
{
    struct Reached {};
    std::unique_ptr<JobProbe> probe;
    const auto stopAtJob = [&](const SubmittedJob &job, JobCode &code) -> Observer * {
        if (job.number != number)
            return nullptr;
        probe = std::make_unique<JobProbe>(code);
        throw Reached();
    };
    try {
        std::ignore = project.run({.cancellation = cancellation, .observe = stopAtJob});
        return nullptr;
    } catch (const Reached &) {
        return probe;
    }
}

} // namespace shufflescope
