// Whether write and readFields give back the record that map wrote. RoundTrip.java tries every record, and tells what
// became of each field. A field that never comes back is lost. One that comes back only in some records is not: a bean
// for a join may store only the fields of its own side. Nor is a sum that the reducer works out again.

#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/findings/fixes/fixes.h"
#include "core/findings/project/project_checks.h"
#include "core/findings/project/stored_replay.h"
#include "core/findings/steps.h"
#include "core/project/own_classes.h"

namespace shufflescope::checks {
namespace {

/// The details of a notice.
enum Detail { Part, FieldName, Written, ReadBack };

QString hexOf(Bytes bytes)
{
    constexpr qsizetype mostBytes = 32;
    const QByteArray shown(bytes.data(), std::min<qsizetype>(std::ssize(bytes), mostBytes + 1));
    return cutShort(QString::fromLatin1(shown.toHex(' ')), 3 * mostBytes);
}

/// The evidence has %1 for the class, %2 for the bytes, and %3 to %5 for the field, what was written and what was read.
void word(Finding &finding, const Notice &notice)
{
    finding.mend = Message("Findings", "Let readFields read the same fields as write, in the same order, and each with "
                                       "the matching call: writeInt with readInt, writeUTF with readUTF.");
    if (notice.what == u"read-fails") {
        finding.evidence = Message("Findings", "%1 stores “%4” as the bytes %2, and readFields fails on them: %5");
        if (notice.cause->javaException.startsWith(u"java.lang.NullPointerException")) {
            finding.mend = Message("Findings", "Hadoop makes the object with the constructor that has no arguments. "
                                               "Make each field's own object there or where it is declared, as in "
                                               "private Text name = new Text();");
        }
    } else if (notice.what == u"bytes-unread") {
        finding.evidence = Message("Findings", "%1 stores the %4 bytes %2, but readFields reads only %5 of them.");
    } else if (notice.what == u"field-grows") {
        finding.evidence = Message("Findings", "The field %3 of %1 is written as %4. Read into an object that was used "
                                               "before, it becomes %5.");
        finding.mend =
            Message("Findings", "Hadoop reads every record into the same object. Clear the collection at the "
                                "start of readFields.");
    } else {
        finding.evidence = Message("Findings", "The field %3 of %1 is written as %4, but comes back as %5. The stored "
                                               "bytes are %2.");
    }
    if (notice.what == u"field-lost") {
        finding.mend = Message(
            "Findings", "Both methods must handle this field: write stores it, and readFields reads it into the field "
                        "itself, not into a local variable. If it need not be stored, declare it transient.");
    }
}

/// Whether the reducers write the same, whatever number the lost field of the values is given.
bool isNeverNeeded(CopiedRun &run, const Notice &lost)
{
    const auto outputWith = [&](const QStringList &settings) {
        CallOutput output;
        const auto order = run.newOrder(CodePlace::Group);
        for (int reducer = 0; reducer < run.reducers(); ++reducer) {
            const auto stream = run.uncombined()->read(reducer);
            Groups groups(*stream, *order);
            reduceOnCopy(run.maps().jobAfterwards(), {.settings = settings}, reducer, groups, output);
        }
        return output;
    };
    bool isNeeded = true;
    javaFailureOf([&] {
        const std::vector<Field> &fields = run.values().fields();
        const auto field = std::ranges::find(fields, lost.details[FieldName], &Field::name);
        if (field == fields.end() || field->type == FieldType::Text || run.outline().combiner.exists() ||
            run.uncombined() == nullptr)
            return;
        const CallOutput plain = outputWith({});
        isNeeded = std::ranges::any_of(
            QStringList{lost.details[Written], u"2000000011"_s, u"-2000000012"_s}, [&](const QString &number) {
                return !plain.isIdenticalTo(
                    outputWith({u"shufflescope.check.filled-leaf"_s, QString::number(field - fields.begin()),
                                u"shufflescope.check.filled-text"_s, number}));
            });
    });
    return !isNeeded;
}

const MapNotice *firstDamage(CopiedRun &run, const QString &part)
{
    const std::vector<MapNotice> &notices = run.maps().notices();
    const auto wasKept = [&](const QString &field) {
        return std::ranges::any_of(notices, [&](const MapNotice &other) {
            return other.notice.what == u"field-kept" && other.notice.details.mid(0, 2) == QStringList{part, field};
        });
    };
    QStringList judged;
    const auto found = std::ranges::find_if(notices, [&](const MapNotice &seen) {
        const Notice &notice = seen.notice;
        if (notice.details.value(Part) != part || notice.what == u"field-kept")
            return false;
        if (notice.what != u"field-lost")
            return true;
        // Each map tells of the same field.
        const QString &field = notice.details[FieldName];
        if (judged.contains(field))
            return false;
        judged += field;
        return !wasKept(field) && (part == u"key" || !isNeverNeeded(run, notice));
    });
    return found == notices.end() ? nullptr : &*found;
}

Finding findingFor(const EndedJob &job, const CopiedRun &run, const MapNotice &seen, Role role)
{
    constexpr qsizetype longestText = 100;
    const Notice &notice = seen.notice;
    Finding finding = {
        .kind = Finding::Kind::KeyNotStoredAsWritten,
        .consequence = Message("Findings", "Only these bytes travel from map to reduce. The sort and the reducer see "
                                           "what readFields makes of them."),
        .records = run.citeAt(seen.moment),
        .place = CodePlace::Map,
        .source = job.placeOf(role, u"readFields"_s),
        .candidateFixes = fixes::matchReadFieldsToWrite(job.program, job.classOf(role).name)};
    word(finding, notice);
    const TracedRecord record = finding.records.empty() ? TracedRecord() : finding.records.front().record;
    finding.evidence =
        finding.evidence.arg(simpleNameOf(job.classOf(role).name))
            .arg(hexOf(role == Role::MapOutputKey ? record.key : record.value))
            .arg(notice.details[FieldName])
            .arg(cutShort(notice.details[Written], longestText).replace(u'\t', u", "_s))
            .arg(notice.cause ? notice.cause->javaException : cutShort(notice.details[ReadBack], longestText));
    if (notice.cause && !notice.cause->location.file.isEmpty())
        finding.source = notice.cause->location;
    finding.step = stepEmitting(run.trace.get(), finding.records);
    // The record's fields would show the damage, and its row shows what was meant.
    if (seen.moment.row.line > 0)
        finding.records = {citeRow(u'"' + QString::fromStdString(seen.moment.text) + u'"', seen.moment.row)};
    return finding;
}

} // namespace

std::vector<Finding> findDamagedRecords(const EndedJob &job, CopiedRun &run)
{
    std::vector<Finding> found;
    for (const Role role : {Role::MapOutputKey, Role::MapOutputValue}) {
        const QString part = role == Role::MapOutputKey ? u"key"_s : u"value"_s;
        if (const MapNotice *damage = firstDamage(run, part))
            found.push_back(findingFor(job, run, *damage, role));
    }
    const auto writeFails = std::ranges::find_if(
        run.maps().notices(), [](const MapNotice &seen) { return seen.notice.what == u"write-fails"; });
    if (writeFails == run.maps().notices().end() || !job.result.failure)
        return found;
    found.push_back(explaining(
        *job.result.failure,
        {.kind = Finding::Kind::KeyNotStoredAsWritten,
         .evidence = Message("Findings", "write fails on the record “%1”.")
                         .arg(QString(writeFails->notice.details.back()).replace(u'\t', u", "_s)),
         .consequence = Message("Findings", "Hadoop stores each record as soon as map writes it, so the job fails."),
         .mend =
             Message("Findings", "Give every field a value before context.write. writeUTF cannot store null, so use "
                                 "\"\" for a text that is missing."),
         .place = CodePlace::Map}));
    return found;
}

} // namespace shufflescope::checks
