// A method that was meant for Hadoop to call, and that overrides nothing. The compiled classes say which method each of
// Hadoop's calls leads to. Where that is Hadoop's own, a method with nearly that name, which no code calls, was meant
// to take its place.

#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/java/model/generics.h"
#include "core/java/model/members.h"
#include "core/java/runtime/bytecode.h"

#include <QSet>

#include <numeric>

namespace shufflescope::checks {
namespace {

using java::Class;
using java::Method;

qsizetype editDistance(const QString &a, const QString &b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= b.size(); ++i)
            diagonal =
                std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter != b[i - 1] ? 1 : 0)}));
    }
    return row.back();
}

/// What the user's compiled code calls.
QSet<const Method *> calledMethods(java::Program &program)
{
    QSet<const Method *> called;
    std::vector<Class *> classes = program.classes().sourceClasses();
    for (size_t next = 0; next < classes.size(); ++next) {
        for (const Method *method : classes[next]->methods) {
            for (const java::Instruction &instruction :
                 method->code ? std::span(method->code->code) : std::span<const java::Instruction>()) {
                if (java::isCall(instruction))
                    called.insert(instruction.k.as<Method>());
                // Lambdas and local classes are not listed.
                Class *made = instruction.op == java::Op::Allocate ? instruction.k.as<Class>() : nullptr;
                if (made && !made->isLibrary && std::ranges::count(classes, made) == 0)
                    classes.push_back(made);
            }
        }
    }
    return called;
}

class MethodSearch {
public:
    explicit MethodSearch(java::Program &program) : m_classes(program.classes()), m_called(calledMethods(program)) {}

    void inTask(Class *type, const QString &base, const QStringList &hooks)
    {
        Class *ancestor = m_classes.library(base);
        for (const QString &name : m_classes.isSubclass(type, ancestor) ? hooks : QStringList()) {
            Method *hook = m_classes.withSignature(ancestor->methodsByName.value(name));
            if (Method *meant = isHadoops(type, hook) ? standIn(type, hook) : nullptr)
                reportInTask(type, meant, hook);
        }
    }

    void inComparator(Class *type, const QString &keyClass, CodePlace place, bool takesObjects)
    {
        Class *base = m_classes.library(u"org.apache.hadoop.io.WritableComparator"_s);
        if (!m_classes.isSubclass(type, base))
            return;
        Method *hook = nullptr;
        for (Method *compare : base->methodsByName.values(u"compare"_s)) {
            const Class *first = erasure(m_classes, m_classes.withSignature(compare)->parameters.front());
            const bool isForObjects = first == m_classes.object();
            if ((!isForObjects || takesObjects) && !isHadoops(type, compare))
                return;
            hook = !isForObjects && compare->parameterCount() == 2 ? compare : hook;
        }
        if (Method *meant = standIn(type, hook)) {
            add(meant, hook, place,
                Message("Findings", "%1 of %2 is not the method that Hadoop calls. That is compare(WritableComparable, "
                                    "WritableComparable).")
                    .arg(describe(m_classes, meant))
                    .arg(type->simpleName),
                Message("Findings", "The keys are compared by their own compareTo instead."),
                Message("Findings", "Declare it as compare(WritableComparable a, WritableComparable b), and cast both "
                                    "to %1 inside.")
                    .arg(keyClass));
        }
    }

    std::vector<Finding> found;

private:
    bool isHadoops(Class *type, Method *hook)
    {
        const Method *running = findImplementation(m_classes, type, hook);
        return running && running->owner->isLibrary;
    }

    Method *standIn(Class *type, const Method *hook)
    {
        for (; !type->isLibrary; type = type->superclass) {
            for (Method *method : type->methods) {
                const QString name = method->name.toLower();
                const bool isNear =
                    name == hook->name || (method->parameterCount() == hook->parameterCount() &&
                                           (editDistance(name, hook->name) <= 2 || name.startsWith(hook->name)));
                if (isNear && method->declaration && !m_called.contains(method) && hasSignature(method))
                    return method;
            }
        }
        return nullptr;
    }

    /// A method that nothing reaches may name a class that does not exist.
    bool hasSignature(Method *method)
    {
        try {
            return m_classes.withSignature(method) != nullptr;
        } catch (const Error &) {
            return false;
        }
    }

    void reportInTask(Class *type, Method *meant, Method *hook)
    {
        QStringList parameters;
        for (const java::Type *parameter : hook->parameters) {
            const java::Type *own = memberType(m_classes, type->thisType, *hook, parameter, java::Use::Passed);
            parameters += erasure(m_classes, own)->simpleName == u"Context" ? u"Context"_s : describe(own);
        }
        const QString signature = hook->name + u'(' + parameters.join(u", ") + u')';
        const bool passesOn = hook->name == u"map" || hook->name == u"reduce";
        add(meant, hook, hook->name == u"map" ? CodePlace::Map : CodePlace::Reduce,
            Message("Findings", "%1 of %2 overrides nothing. The method that Hadoop calls is %3.")
                .arg(describe(m_classes, meant))
                .arg(type->simpleName)
                .arg(signature),
            passesOn ? Message("Findings", "Hadoop's own %1 runs instead, and passes every record on unchanged.")
                           .arg(hook->name)
                     : Message("Findings", "Hadoop's own %1 runs instead, and does nothing.").arg(hook->name),
            Message("Findings", "Declare it as %1. With @Override above it, javac points out such a mistake.")
                .arg(signature));
    }

    void add(const Method *meant, const Method *hook, CodePlace place, const Message &evidence,
             const Message &consequence, const Message &mend)
    {
        m_called.insert(meant);
        found.push_back({.kind = Finding::Kind::MethodNeverCalled,
                         .evidence = evidence,
                         .consequence = consequence,
                         .mend = mend,
                         .place = place,
                         .source = meant->declaration->at.location(),
                         .candidateFixes = fixes::makeOverride(m_classes, *meant, *hook)});
    }

    java::ClassTable &m_classes;
    /// Also those that have been reported.
    QSet<const Method *> m_called;
};

} // namespace

std::vector<Finding> findUncalledMethods(const EndedJob &job)
{
    MethodSearch search(job.program);
    // The old API groups by the compare that takes two objects.
    const QStringList &settings = job.start.job().settings();
    const qsizetype api = settings.indexOf(u"mapred.reducer.new-api"_s);
    const bool groupsByObjects = api < 0 || settings.value(api + 1) != u"true";
    const QString keyClass = job.start.job().outline().keyClass;
    for (const ConfiguredClass &part : job.result.job.classes) {
        Class *type = ownClassNamed(job.program, part.name);
        if (!type)
            continue;
        if (part.role == Role::Mapper || part.role == Role::Combiner || part.role == Role::Reducer) {
            search.inTask(type, u"org.apache.hadoop.mapreduce.Mapper"_s, {u"map"_s, u"setup"_s, u"cleanup"_s});
            search.inTask(type, u"org.apache.hadoop.mapreduce.Reducer"_s, {u"reduce"_s, u"setup"_s, u"cleanup"_s});
            search.inTask(type, u"org.apache.hadoop.mapred.MapReduceBase"_s, {u"configure"_s, u"close"_s});
        } else if (part.role == Role::SortComparator) {
            search.inComparator(type, keyClass, CodePlace::Sort, false);
        } else if (part.role == Role::GroupingComparator || part.role == Role::CombinerGroupingComparator) {
            search.inComparator(type, keyClass, CodePlace::Group, groupsByObjects);
        }
    }
    return search.found;
}

} // namespace shufflescope::checks
