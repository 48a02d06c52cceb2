// Mistakes in how the pasted classes of a job are declared, stored and hashed.

#include "core/base/literals.h"
#include "core/findings/checks.h"
#include "core/findings/steps.h"
#include "core/record/field_text.h"
#include "core/record/wire.h"
#include "core/trace/queries.h"

#include <algorithm>

namespace shufflescope::checks {
namespace {

/// A comparison that the method was meant for; best one of keys that start alike, which it would likely have tied.
std::optional<int> tellingStep(const Trace &trace, CodePlace place)
{
    const auto alike = firstStepWhere(trace, [&](const Step &step) {
        return asksComparator(trace, step, place) && step.comparison()->verdict.result != 0 &&
               trace.records[step.record()].keyFields.value(0) == trace.records[step.other()].keyFields.value(0);
    });
    return alike ? alike : firstStepWhere(trace, [&](const Step &step) { return asksComparator(trace, step, place); });
}

Finding findingFor(const snippets::UncalledCompare &method, const Job &job)
{
    const CodePlace place = method.location.place.value_or(CodePlace::Group);
    const Message evidence =
        method.takesObjects
            ? Message("Findings", "The method on line %2 of %1 overrides compare(Object, Object), but the one that "
                                  "counts is compare(WritableComparable, WritableComparable).")
            : Message("Findings", "The compare method on line %2 of %1 overrides nothing, since its parameters are not "
                                  "WritableComparable.");
    const Message mend =
        method.takesObjects
            ? Message("Findings", "Declare it as compare(WritableComparable a, WritableComparable b), and cast both to "
                                  "%1 inside. @Override does not catch this mistake, since a method is overridden.")
            : Message("Findings", "Declare it as compare(WritableComparable a, WritableComparable b), and cast both to "
                                  "%1 inside. With @Override, javac points out this mistake.");
    return {Finding::Kind::MethodNeverCalled,
            evidence.arg(nameOf(place)).arg(method.location.line),
            Message("Findings", "Hadoop does not call it to sort or to group."),
            mend.arg(job.keyClass()),
            {},
            std::nullopt,
            place,
            static_cast<int>(method.location.line)};
}

/// Shows the finding where its first record is stored, if that is in the trace.
Finding aboutClass(const WholeRun &run, Finding finding, const Location &where)
{
    const auto storesIt = [&](const Step &step) {
        return step.kind() == StepKind::Store && step.record() == finding.records.front().traced;
    };
    if (!finding.records.empty() && areTraced(finding.records))
        finding.step = firstStepWhere(*run.trace, storesIt);
    finding.place = where.place.value_or(CodePlace::Sort);
    finding.javaLine = static_cast<int>(where.line);
    return finding;
}

/// What goes wrong when a key or value is written and read back; empty if nothing does.
Message damageTo(snippets::Machine &machine, const Job &job, RecordView record, bool isKey)
{
    const Shape &shape = isKey ? job.key : job.value;
    const Bytes listed = isKey ? record.key : record.value;
    std::string stored;
    std::string readBack;
    const std::optional<Error> failure = javaFailureOf([&] {
        const snippets::StoredRecord both = machine.store(record);
        stored = isKey ? both.key : both.value;
        readBack = machine.readBack(stored, isKey);
    });
    if (!failure && readBack == listed)
        return {};
    const QString bytes = QString::fromLatin1(QByteArray::fromStdString(stored).left(32).toHex(' '));
    const QString whole = tupleText(fieldTexts(shape, listed));
    if (failure) {
        return Message("Findings", "%1 is stored as the bytes %2, and cannot be read back from them: %3")
            .arg(whole)
            .arg(bytes)
            .arg(failure->message);
    }
    int field = 0;
    while (fieldAt(shape, listed, field) == fieldAt(shape, readBack, field))
        ++field;
    return Message("Findings", "%1 is stored as the bytes %2. Read back from them, its field %3 is %4 and not %5.")
        .arg(whole)
        .arg(bytes)
        .arg(shape.fields[field].name)
        .arg(fieldTexts(shape, readBack)[field])
        .arg(fieldTexts(shape, listed)[field]);
}

void checkRoundTrip(WholeRun &run, Findings &findings)
{
    const TaskRules code = run.newCode();
    for (const bool isKey : {true, false}) {
        if (!(isKey ? run.job.key : run.job.value).isBean())
            continue;
        Message damage;
        const std::vector<CitedRecord> first = run.cite(1, [&](const Emitted &emission) {
            damage = damageTo(*code.machine, run.job, emission.record, isKey);
            return !damage.isEmpty();
        });
        if (first.empty())
            continue;
        findings.list.push_back(aboutClass(
            run,
            {Finding::Kind::KeyNotStoredAsWritten, damage,
             Message("Findings", "Between map and reduce, Hadoop keeps only the bytes. The sort and the reducer get "
                                 "what readFields makes of them."),
             Message("Findings", "Let write store every field, and readFields read them in the same order and as the "
                                 "same types."),
             first},
            run.compiled.program->declarationOf(isKey ? run.job.keyClass() : run.job.valueClass(), u"readFields"_s)));
        return;
    }
}

/// Asks the partitioner about the very same record several times.
void checkHashCode(WholeRun &run, Findings &findings)
{
    constexpr int tries = 24;
    const std::vector<CitedRecord> first = run.cite(1, [](const Emitted &) { return true; });
    if (first.empty())
        return;
    const TaskRules code = run.newCode();
    const TracedRecord &record = first.front().record;
    int other = record.partition();
    javaFailureOf([&] {
        for (int i = 0; i < tries && other == record.partition(); ++i)
            other = code.machine->partition({record.key, record.value}, run.job.partition.reducers);
    });
    if (other == record.partition())
        return;
    findings.list.push_back(
        aboutClass(run,
                   {Finding::Kind::NoHashCode,
                    Message("Findings", "%1 has no hashCode of its own. The key %2 goes to ReduceTask %3, and an equal "
                                        "key object to ReduceTask %4.")
                        .arg(run.job.keyClass())
                        .arg(run.keyText(record.key))
                        .arg(record.partition())
                        .arg(other),
                    Message("Findings", "Object's hashCode differs from object to object, so equal keys are separated, "
                                        "and their group is reduced in pieces."),
                    Message("Findings", "Give %1 a hashCode that uses only the fields by which keys are grouped.")
                        .arg(run.job.keyClass()),
                    first},
                   run.compiled.program->declarationOf(run.job.keyClass())));
}

/// Whether the job fails because Hadoop cannot make an object of a class.
bool checkConstructors(WholeRun &run, Findings &findings)
{
    const QString exception = findings.failure ? findings.failure->javaException : QString();
    const qsizetype end = exception.indexOf(u".<init>()");
    if (end < 0 || !exception.contains(u"NoSuchMethodException"))
        return false;
    const QString name = exception.first(end).section(u'.', -1).section(u'$', -1);
    Finding finding{
        Finding::Kind::CannotBeConstructed,
        Message("Findings", "%1 has no constructor without parameters, or is an inner class that is not static.")
            .arg(name),
        Message("Findings", "Hadoop makes the objects of this class itself, and so the job fails."),
        Message("Findings", "Add the constructor public %1() {}. If the class stands inside another, make it static.")
            .arg(name),
        {}};
    finding.hadoopMessage = exception;
    findings.list.push_back(aboutClass(run, finding, run.compiled.program->declarationOf(name)));
    return true;
}

} // namespace

void checkOverloads(WholeRun &run, Findings &findings)
{
    if (!run.compiled.program)
        return;
    for (const snippets::UncalledCompare &method : run.compiled.program->uncalledOverloads()) {
        Finding &finding = findings.list.emplace_back(findingFor(method, run.job));
        if (!run.trace)
            continue;
        const Trace &trace = *run.trace;
        const auto found = tellingStep(trace, finding.place);
        finding.step = found.value_or(0);
        if (!found)
            continue;
        const Step &step = trace.steps[*found];
        finding.consequence = Message("Findings", "Hadoop does not call it to sort or to group. %1 and %2 are compared "
                                                  "without it, which gives %3.")
                                  .arg(keyText(trace, step.record()))
                                  .arg(keyText(trace, step.other()))
                                  .arg(step.comparison()->verdict.result);
        finding.records = {citeTraced(trace, step.record()), citeTraced(trace, step.other())};
    }
}

void checkKeyStorage(WholeRun &run, Findings &findings)
{
    const snippets::Program *program = run.compiled.program.get();
    if (!program || checkConstructors(run, findings))
        return;
    if (program->storesItself())
        checkRoundTrip(run, findings);
    if (program->keyLacksHashCode() && run.job.partition.reducers > 1 && !run.job.partition.java.isEmpty())
        checkHashCode(run, findings);
}

} // namespace shufflescope::checks
