// Failures that come from the classes that a job is made of. The exception says which class Hadoop stumbled over, and
// the compiled class says why. So none of these is reported for a job that Hadoop accepts.

#include "core/base/literals.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/java/model/generics.h"
#include "core/project/own_classes.h"

#include <QRegularExpression>

namespace shufflescope::checks {
namespace {

/// "Text", or "Driver.Bean": as the user writes it before `.class`.
QString shortName(const QString &className)
{
    return className.sliced(className.lastIndexOf(u'.') + 1).replace(u'$', u'.');
}

bool isA(java::Program &program, const QString &className, const QString &libraryClass)
{
    java::Class *type = program.findClass(className);
    return type && program.classes().isSubclass(type, program.classes().library(libraryClass));
}

std::optional<Finding> explainConstructor(const EndedJob &job, const QString &exception)
{
    static const QRegularExpression missing(uR"(\Ajava\.lang\.NoSuchMethodException: (.+)\.<init>\(\))"_s);
    QString name = missing.match(exception).captured(1);
    if (exception.startsWith(u"java.lang.InstantiationException")) {
        for (const ConfiguredClass &part : job.result.job.classes) {
            if (const java::Class *type = ownClassNamed(job.program, part.name);
                type && type->has(java::Modifiers::Abstract))
                name = part.name;
        }
    }
    if (name.isEmpty())
        return std::nullopt;
    Finding finding = {
        .kind = Finding::Kind::CannotBeConstructed,
        .evidence = Message("Findings", "%1 has no constructor without arguments."),
        .consequence = Message("Findings", "Hadoop makes its own objects of this class, and gives the constructor "
                                           "nothing. So the job fails."),
        .mend = Message("Findings", "Add the constructor public %1() {}. Java supplies it only for a class that has no "
                                    "other constructor."),
        .source = declarationOf(job.program, name)};
    if (const java::Class *type = ownClassNamed(job.program, name); !type) {
        finding.mend =
            Message("Findings", "Write a subclass of %1 that has such a constructor, and use that in the job.");
    } else if (type->has(java::Modifiers::Abstract)) {
        finding.evidence = Message("Findings", "%1 is abstract.");
        finding.mend = Message("Findings", "Give the job a subclass of %1 that is not abstract.");
    } else if (type->outerField) {
        finding.evidence = Message("Findings", "%1 is an inner class that is not static, so its constructor needs an "
                                               "object of the class around it.");
        finding.mend = Message("Findings", "Declare it as static class %1, or move it to a file of its own.");
    }
    finding.evidence = finding.evidence.arg(simpleNameOf(name));
    finding.mend = finding.mend.arg(simpleNameOf(name));
    finding.candidateFixes = fixes::makeConstructible(job.program, name);
    return finding;
}

Finding mismatch(const Message &evidence, const Message &mend, const Location &source,
                 fixes::Candidates candidates = {})
{
    return {.kind = Finding::Kind::TypeMismatch,
            .evidence = evidence,
            .consequence =
                Message("Findings", "The compiler cannot see this. Hadoop finds it at the first such record, "
                                    "and the job fails."),
            .mend = mend,
            .source = source,
            .candidateFixes = std::move(candidates)};
}

std::optional<Finding> explainWrittenClass(const EndedJob &job, const QString &exception)
{
    static const QRegularExpression fromMap(
        uR"(Type mismatch in (key|value) from map: expected (\S+), received (\S+))"_s);
    static const QRegularExpression fromOthers(uR"(wrong (key|value) class: (class )?(\S+) is not class (\S+))"_s);
    if (const QRegularExpressionMatch match = fromMap.match(exception); match.hasMatch()) {
        const bool isKey = match.captured(1) == u"key";
        const Role role = isKey ? Role::MapOutputKey : Role::MapOutputValue;
        const Message evidence =
            isKey ? Message("Findings", "Map writes keys of the class %1, but the job expects %2.")
                  : Message("Findings", "Map writes values of the class %1, but the job expects %2.");
        return mismatch(evidence.arg(shortName(match.captured(3))).arg(shortName(match.captured(2))),
                        Message("Findings", "Call job.%1(%2.class) in the driver, or let map write %3. Without that "
                                            "call Hadoop expects the classes of the job's output, and without those "
                                            "LongWritable and Text.")
                            .arg(isKey ? u"setMapOutputKeyClass"_s : u"setMapOutputValueClass"_s)
                            .arg(shortName(match.captured(3)))
                            .arg(shortName(match.captured(2))),
                        job.choiceOf(role), fixes::declareWrittenClass(job, role, match.captured(3)));
    }
    const QRegularExpressionMatch match = fromOthers.match(exception);
    if (!match.hasMatch())
        return std::nullopt;
    const bool isKey = match.captured(1) == u"key";
    const QString written = shortName(match.captured(3));
    const QString expected = shortName(match.captured(4));
    // Only the combiner's message has the word "class" before both names.
    if (match.capturedLength(2) > 0) {
        return mismatch(
            Message("Findings", "The combiner writes %1 where map writes %2.").arg(written).arg(expected),
            Message("Findings",
                    "A combiner must write the same classes that it reads. Take it out, or write one of its "
                    "own: a reducer that changes the classes cannot be the combiner too."),
            job.choiceOf(Role::Combiner), fixes::removeCombiner(job));
    }
    const Role role = isKey ? Role::OutputKey : Role::OutputValue;
    return mismatch(
        Message("Findings", "The job writes %1 to a file that is declared to hold %2.").arg(written).arg(expected),
        Message("Findings", "Call job.%1(%2.class) in the driver.")
            .arg(isKey ? u"setOutputKeyClass"_s : u"setOutputValueClass"_s)
            .arg(written),
        job.choiceOf(role), fixes::declareWrittenClass(job, role, match.captured(3)));
}

/// Whether the class gives `wanted` to one of Hadoop's as its first or second type argument: for what it is given.
bool declaresInput(java::Program &program, java::Class *type, const QString &wanted)
{
    java::ClassTable &classes = program.classes();
    for (java::Class *ancestor : classes.ancestorsOf(type)) {
        const java::Type *seen = ancestor->isLibrary ? asSupertype(classes, type->thisType, ancestor) : nullptr;
        for (size_t i = 0; seen && seen->arguments.size() >= 2 && i < 2; ++i) {
            if (erasure(classes, seen->arguments[i])->name == wanted)
                return true;
        }
    }
    return false;
}

/// The job's own class in whose body the line lies.
std::optional<ConfiguredClass> partAt(const EndedJob &job, const Location &where)
{
    std::optional<ConfiguredClass> innermost;
    for (const ConfiguredClass &part : job.result.job.classes) {
        for (const java::Class *type = ownClassNamed(job.program, part.name); type && !type->isLibrary;
             type = type->superclass) {
            if (type->file->path == where.file && type->declaration->at.line <= where.line &&
                where.line <= type->declaration->tokens.back().at.line &&
                (!innermost || innermost->declaredAt.line < part.declaredAt.line))
                innermost = part;
        }
    }
    return innermost;
}

std::optional<Finding> explainCast(const EndedJob &job, const Error &failure)
{
    static const QRegularExpression cast(uR"(ClassCastException: class (\S+) cannot be cast to class (\S+))"_s);
    const QRegularExpressionMatch match = cast.match(failure.javaException);
    const QString given = match.captured(1);
    const QString wanted = match.captured(2);
    const auto part = match.hasMatch() ? partAt(job, failure.location) : std::nullopt;
    if (!part)
        return std::nullopt;
    const auto filled = [&](const Message &text) {
        return text.arg(simpleNameOf(part->name)).arg(shortName(wanted)).arg(shortName(given));
    };
    const bool compares = part->role == Role::SortComparator || part->role == Role::GroupingComparator ||
                          part->role == Role::CombinerGroupingComparator;
    if (compares && given == job.classOf(Role::MapOutputKey).name) {
        return mismatch(filled(Message("Findings", "%1 treats the keys as %2, but they are %3.")),
                        filled(Message("Findings", "Let %1 cast the keys to %3.")), {});
    }
    if (compares || !declaresInput(job.program, ownClassNamed(job.program, part->name), wanted))
        return std::nullopt;
    const Message evidence = filled(Message("Findings", "%1 is declared to take %2, but it is given %3."));
    const fixes::Candidates candidates = fixes::changeInputClass(job.program, part->name, wanted, given);
    if (part->role == Role::Mapper) {
        return mismatch(evidence,
                        filled(Message("Findings", "Change %2 to %3 in the type arguments of %1 and in its map method. "
                                                   "The first two must be what the input format gives: for lines of "
                                                   "text, LongWritable and Text.")),
                        {}, candidates);
    }
    return mismatch(evidence,
                    filled(Message("Findings", "Change %2 to %3 in the type arguments of %1 and in its method. The "
                                               "first two must be the classes that map writes.")),
                    {}, candidates);
}

std::optional<Finding> explainUnstorable(const EndedJob &job, const QString &exception)
{
    const QString key = job.classOf(Role::MapOutputKey).name;
    const QString value = job.classOf(Role::MapOutputValue).name;
    const QString writable = u"org.apache.hadoop.io.Writable"_s;
    const bool failsOnKey = exception == u"java.lang.ClassCastException: class "_s + key ||
                            exception == u"java.lang.ClassCastException: interface "_s + key ||
                            exception.contains(u"this.keySerializer");
    const bool isKey = failsOnKey && !isA(job.program, key, writable + u"Comparable"_s);
    if (!isKey && (!exception.contains(u"this.valSerializer") || isA(job.program, value, writable)))
        return std::nullopt;
    const QString &name = isKey ? key : value;
    const Role role = isKey ? Role::MapOutputKey : Role::MapOutputValue;
    const bool isOwn = isOwnClass(job.program, name);
    const Message evidence = isKey ? Message("Findings", "The key class %1 is not a WritableComparable.")
                                   : Message("Findings", "The value class %1 is not a Writable.");
    const Message mend =
        !isOwn ? Message("Findings", "In place of %1, use one of Hadoop's classes, such as Text or IntWritable.")
        : isKey
            ? Message("Findings", "Declare it with implements WritableComparable<%1>, and give it write, readFields "
                                  "and compareTo. Writable and Comparable side by side are not enough.")
            : Message("Findings", "Declare %1 with implements Writable, and give it write and readFields. Hadoop "
                                  "does not use Serializable.");
    return Finding{.kind = Finding::Kind::KeyNotComparable,
                   .evidence = evidence.arg(simpleNameOf(name)),
                   .consequence = Message("Findings", "Between map and reduce, Hadoop turns each record into bytes and "
                                                      "sorts by the key. It cannot, so the job fails."),
                   .mend = mend.arg(simpleNameOf(name)),
                   .source = isOwn ? declarationOf(job.program, name) : job.choiceOf(role),
                   .candidateFixes = fixes::makeWritable(job.program, name, isKey)};
}

std::optional<Finding> explainComparator(const EndedJob &job, const QString &exception)
{
    if (!exception.startsWith(u"java.lang.NullPointerException") || job.start.job().plan().reducers == 0)
        return std::nullopt;
    QString name;
    javaFailureOf([&] { name = JobProbe(job.start.job()).comparatorWithoutKeys(); });
    // The comparator's own code may have failed, in another way.
    if (name.isEmpty() || job.result.failure->records.size() != 2)
        return std::nullopt;
    return Finding{
        .kind = Finding::Kind::ComparatorWithoutKeys,
        .evidence = Message("Findings", "The constructor of %1 does not ask WritableComparator to make key objects.")
                        .arg(simpleNameOf(name)),
        .consequence = Message("Findings", "Hadoop reads the bytes of two keys into those objects before it calls "
                                           "compare. They are null, so the job fails."),
        .mend = Message("Findings", "Give it the constructor public %1() { super(%2.class, true); }")
                    .arg(simpleNameOf(name))
                    .arg(shortName(job.classOf(Role::MapOutputKey).name)),
        .source = declarationOf(job.program, name),
        .candidateFixes = fixes::giveComparatorKeys(job.program, name, job.classOf(Role::MapOutputKey).name)};
}

} // namespace

std::optional<Finding> explainByClasses(const EndedJob &job)
{
    const Error &failure = *job.result.failure;
    std::optional<Finding> finding = explainCast(job, failure);
    for (const auto explain : {explainConstructor, explainWrittenClass, explainUnstorable, explainComparator}) {
        if (!finding)
            finding = explain(job, failure.javaException);
    }
    return finding ? std::optional(explaining(failure, *finding)) : std::nullopt;
}

std::optional<Finding> explainRefusedOutput(const Notice &refusal)
{
    static const QRegularExpression exists(uR"(FileAlreadyExistsException: Output directory (.+) already exists)"_s);
    const QRegularExpressionMatch match = exists.match(refusal.cause->javaException);
    if (!match.hasMatch())
        return std::nullopt;
    return explaining(
        *refusal.cause,
        {.kind = Finding::Kind::OutputExists,
         .evidence = Message("Findings", "The job writes to %1, which already exists.")
                         .arg(java::FileSystem::normalPath(match.captured(1))),
         .consequence = Message("Findings", "Hadoop never overwrites a result, so it refuses to start the job."),
         .mend =
             Message("Findings", "Give each job a new output path, which is not its input. Or delete the old folder "
                                 "first, with FileSystem.get(conf).delete(path, true)."),
         .source = refusal.at});
}

} // namespace shufflescope::checks
