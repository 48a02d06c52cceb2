#include "app/scene/sentences/sentences.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

Message reasonOfJava(const Trace &trace, const Comparison &comparison, const CodePart &comparator)
{
    const std::vector<int> &read = comparator.fieldsRead;
    const TracedRecord &a = trace.records[comparison.a];
    if (read.size() == 1 && a.keyFields.size() > 1) {
        return Message("Narration", "Its Java reads only the field %1: %2 and %3.")
            .arg(a.keyNames.value(read[0]))
            .arg(shortened(a.keyFields.value(read[0])))
            .arg(shortened(trace.records[comparison.b].keyFields.value(read[0])));
    }
    const int line = comparison.verdict.javaLine;
    if (comparator.name.isEmpty())
        return line > 0 ? Message("Narration", "Line %1 of its Java decides.").arg(line) : Message();
    return line > 0
               ? Message("Narration", "Line %1 of %2 decides.").arg(line).arg(QFileInfo(comparator.file).fileName())
               : Message("Narration", "The class %1 decides.").arg(comparator.name);
}

QString listOf(const Trace &trace, const std::vector<RecordId> &records, QString (*name)(const Trace &, RecordId))
{
    QStringList names;
    for (size_t i = 0; i < records.size() && i < 20; ++i)
        names += name(trace, records[i]);
    return shortened(names.join(u", "));
}

QString valueOf(const Trace &trace, RecordId record)
{
    return tupleText(trace.records[record].valueFields);
}

} // namespace

Message joined(const Message &first, const Message &second)
{
    if (first.isEmpty() || second.isEmpty())
        return first.isEmpty() ? second : first;
    //: Two whole sentences, one after the other.
    return Message("Narration", "%1 %2").arg(first).arg(second);
}

QString inSentence(const QStringList &fields, bool firstIsNumber)
{
    const QString text = shortened(tupleText(fields));
    // A bare word, such as "the", would read as part of the sentence.
    return fields.size() == 1 && !firstIsNumber ? u'"' + text + u'"' : text;
}

QString keyOf(const Trace &trace, RecordId record)
{
    return inSentence(trace.records[record].keyFields, trace.records[record].keyIsNumber.front());
}

QString recordOf(const Trace &trace, RecordId record)
{
    if (trace.records[record].valueFields.isEmpty())
        return keyOf(trace, record);
    return u'<' + keyOf(trace, record) + u", "_s + shortened(valueOf(trace, record)) + u'>';
}

Message reasonOf(const Trace &trace, Phase phase, const Comparison &comparison)
{
    const CodePart &comparator = comparatorIn(trace, phase);
    const int deciding = comparison.verdict.ruleTerm;
    const std::vector<OrderTerm> &rule = comparator.rule;
    if (rule.empty())
        return reasonOfJava(trace, comparison, comparator);

    const QStringList &names = trace.outline.keyFields;
    QStringList equal;
    for (int term = 0; term < (deciding < 0 ? std::ssize(rule) : deciding); ++term)
        equal += names[rule[term].field];
    const Message ties = equal.isEmpty()
                             ? Message()
                             : (equal.size() == 1 ? Message("Narration", "They are equal in the field %1.")
                                                  : Message("Narration", "They are equal in the fields %1."))
                                   .arg(shortened(equal.join(u", ")));
    if (deciding < 0)
        return ties;
    return joined(ties, (rule[deciding].descending ? Message("Narration", "The field %1 is descending, and %2.")
                                                   : Message("Narration", "In the field %1, %2."))
                            .arg(names[rule[deciding].field])
                            .arg(termRelation(trace, comparator, comparison, deciding)));
}

Message explained(const Trace &trace, const Step &step, const Message &consequence)
{
    const Comparison &comparison = *step.comparison();
    const int result = comparison.verdict.result;
    return joined(reasonOf(trace, step.phase, comparison),
                  consequence.arg(signedNumber(result)).arg(keyOf(trace, result < 0 ? comparison.a : comparison.b)));
}

Message completed(const TracedOutput &output)
{
    if (output.partName.isEmpty())
        return Message("Narration", "Its output format leaves no part file.");
    if (output.unseen > 0)
        return Message("Narration", "%1 is complete. Its records are not stored as text.").arg(output.partName);
    return output.lines.size() == 1
               ? Message("Narration", "%1 is complete, with one line.").arg(output.partName)
               : Message("Narration", "%1 is complete, with %2 lines.").arg(output.partName).arg(output.lines.size());
}

Sentences tellCombining(const Trace &trace, const TracedCall &call)
{
    if (call.records.empty()) {
        return {Message("Narration", "In setup() or cleanup(), the combiner emits %1.")
                    .arg(listOf(trace, call.emitted, recordOf)),
                Message("Narration", "It is written as it comes, and is not sorted again.")};
    }
    const QString key = keyOf(trace, call.records.front());
    Sentences said;
    if (call.records.size() == 1) {
        said.event = Message("Narration", "The combiner is called for %1 alone.").arg(recordOf(trace, call.records[0]));
    } else if (trace.records[call.records.front()].valueFields.isEmpty()) {
        said.event = Message("Narration", "The combiner is called for %1 records with key %2.")
                         .arg(call.records.size())
                         .arg(key);
    } else {
        said.event = Message("Narration", "The combiner is called for key %1 with the values %2.")
                         .arg(key)
                         .arg(listOf(trace, call.records, valueOf));
    }
    said.outcome =
        call.emitted.empty()
            ? Message("Narration", "It emits nothing.")
            : Message("Narration", "It emits %1, and only that is written.").arg(listOf(trace, call.emitted, recordOf));
    return said;
}

} // namespace shufflescope
