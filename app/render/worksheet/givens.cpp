#include "app/render/worksheet/givens.h"

#include "app/render/job_summary.h"
#include "app/scene/drawing/cards.h"
#include "core/base/literals.h"
#include "core/record/field_order.h"
#include "core/record/field_text.h"
#include "core/record/wire.h"
#include "core/trace/queries.h"

#include <numeric>

namespace shufflescope {
namespace {

/// With more fields than this, the key and the value get one column each.
constexpr qsizetype mostFieldColumns = 7;

QStringList keyTextsOf(const Trace &trace)
{
    QStringList texts;
    for (const TracedRecord &record : trace.records) {
        for (qsizetype field = 0; field < record.keyFields.size(); ++field) {
            if (!record.keyIsNumber.value(field))
                texts += record.keyFields[field];
        }
    }
    texts.removeDuplicates();
    return texts;
}

bool partitionerAsksForHashes(const Trace &trace)
{
    const JobOutline &outline = trace.outline;
    return trace.plan.reducers > 1 && !outline.partitionsByHash &&
           outline.partitioner.source.contains(u"hash", Qt::CaseInsensitive);
}

/// "IntPair (first: int, second: int)", where the job says the types.
Message withTypes(const Message &plain, const QString &className, const Shape &shape)
{
    QStringList fields;
    for (const Field &field : shape.fields)
        fields += field.name + u": "_s + nameOf(field.type);
    return shape.isBean() ? Message::verbatim(className + u" ("_s + fields.join(u", ") + u')') : plain;
}

PaperTable settingsTableOf(const Trace &trace)
{
    const JobOutline &outline = trace.outline;
    std::vector<Setting> settings = {
        {Message("Summary", "Tasks"),
         Message("Summary", "MapTasks: %1, ReduceTasks: %2").arg(trace.maps.size()).arg(trace.plan.reducers)},
        {Message("Summary", "Key"), withTypes(describeKey(trace), outline.keyClass, trace.job.key)},
        {Message("Summary", "Value"), withTypes(describeValue(trace), outline.valueClass, trace.job.value)},
        {Message("Summary", "Partitioner"), describePartitioner(trace)},
        {Message("Summary", "Sort comparator"), describeComparator(trace, outline.sort)}};
    if (outline.combiner.exists())
        settings.push_back({Message("Summary", "Combiner"), describeCode(outline.combiner)});
    if (outline.combinerGroup.exists()) {
        settings.push_back(
            {Message("Worksheet", "The combiner’s grouping"), describeComparator(trace, outline.combinerGroup)});
    }
    settings.push_back({Message("Summary", "Grouping comparator"), describeGrouping(trace)});
    settings.push_back({Message("Summary", "Reducer"), describeCode(outline.reducer)});
    PaperTable table{{Message("Worksheet", "Part").text(), Message("Worksheet", "Setting").text()}, {}, {0.24, 0.76}};
    for (const auto &[name, value] : settings)
        table.rows.push_back({name.text(), value.text()});
    return table;
}

std::vector<Message> shuffleRulesOf(const Worksheet &sheet)
{
    const Trace &trace = *sheet.trace;
    const JobOutline &outline = trace.outline;
    std::vector<Message> rules;
    const auto sayIf = [&](bool applies, const Message &rule) {
        if (applies)
            rules.push_back(rule);
    };
    sayIf(trace.plan.reducers > 1 && !outline.splitPointFields.empty(),
          Message("Worksheet", "A key’s partition is the number of split points that sort before the key or tie with "
                               "it."));
    sayIf(true, Message("Worksheet", "Each MapTask spills once. A spill is sorted by partition, then by the sort "
                                     "comparator. Values are never compared."));
    sayIf(!outline.sort.source.isEmpty(),
          Message("Worksheet", "If a comparator returns a negative number, its first key (or “this”) goes first. If "
                               "it returns 0, the keys tie."));
    sayIf(!keyTextsOf(trace).isEmpty(),
          Message("Worksheet", "Text is compared character by character, even if it looks like a number: digits go "
                               "before capitals, and capitals before small letters. “ab” goes before “abc”."));
    sayIf(!sheet.tieNumbers.empty(),
          Message("Worksheet", "Hadoop promises no order for records whose keys tie. On this sheet, the one with the "
                               "lower tie number goes first. Otherwise that number means nothing."));
    sayIf(outline.combiner.exists(),
          Message("Worksheet", "The combiner runs once on each sorted spill, with one call for each run of keys that "
                               "tie. What it emits takes their place, in the same partition."));
    sayIf(true, Message("Worksheet", "ReduceTask n merges partition n of every MapTask into one sorted stream. A new "
                                     "group starts wherever the grouping comparator tells two neighbours apart."));
    sayIf(!outline.reducer.source.isEmpty(),
          Message("Worksheet", "reduce() is called once for each group. The key starts as that of the group’s first "
                               "record. As each value is taken, the key becomes that record’s key."));
    return rules;
}

Message writingRuleOf(const Trace &trace)
{
    return trace.job.project
               ? Message("Worksheet", "write(key, value) writes one line: the key, a tab and the value, each as its "
                                      "toString() gives it. A NullWritable is left out.")
               : Message("Worksheet", "write(…) writes one line, with tabs between its arguments. A key or a value is "
                                      "written as all its fields, unless the code gives it a toString().");
}

/// One cell for each field, or one for them all, in which each has its name.
QStringList cellsOf(const QStringList &names, const QStringList &fields, bool hasColumns)
{
    QStringList cells;
    for (qsizetype field = 0; field < fields.size(); ++field) {
        const bool isNamed = !hasColumns && !names.value(field).isEmpty();
        cells += (isNamed ? names[field] + u" = "_s : QString()) + fieldsText({fields[field]});
    }
    return hasColumns ? cells : QStringList(cells.isEmpty() ? u"–"_s : cells.join(u", "));
}

QStringList headingsOf(const Message &whole, const QStringList &names, qsizetype fields)
{
    QStringList headings;
    for (qsizetype field = 0; field < fields; ++field)
        headings += whole.text() + (names.value(field).isEmpty() ? QString() : u": "_s + names[field]);
    return headings;
}

QString hashText(FieldType type, const Scalar &value)
{
    std::string bytes;
    appendField(bytes, type, value);
    const char *start = bytes.data();
    return QString::number(hashField(type, takeField(type, start)));
}

void addHashCodes(Paper &paper, const Trace &trace)
{
    QStringList texts = keyTextsOf(trace);
    PaperTable fractions{{Message("Worksheet", "Number").text(), u"Double.hashCode()"_s}};
    PaperTable keys{{Message("Summary", "Key").text(), u"key.hashCode()"_s}};
    const auto addOnce = [](PaperTable &table, const QStringList &row) {
        if (std::ranges::find(table.rows, row) == table.rows.end())
            table.rows.push_back(row);
    };
    std::vector<int> everyField(trace.job.key.fields.size());
    std::iota(everyField.begin(), everyField.end(), 0);
    const bool hasGeneratedHash = trace.job.key.isBean() && !trace.job.sort.java.contains(u"hashCode") &&
                                  !trace.job.mapJava.contains(u"hashCode");
    for (const TracedRecord &record : trace.records) {
        if (trace.outline.valueClass == u"Text")
            texts += record.valueFields;
        for (qsizetype field = 0; field < record.keyFields.size(); ++field) {
            const QString &text = record.keyFields[field];
            if (record.keyIsNumber.value(field) && text.contains(u'.'))
                addOnce(fractions, {text, hashText(FieldType::Double, text.toDouble())});
        }
        if (hasGeneratedHash)
            addOnce(keys,
                    {fieldsText(record.keyFields), QString::number(hashFields(trace.job.key, record.key, everyField))});
    }
    PaperTable words{{Message("Worksheet", "Text").text(), u"String.hashCode()"_s, u"Text.hashCode()"_s}};
    for (const QString &text : texts) {
        const std::string utf8 = text.left(maxStringFieldBytes / 4).toStdString();
        addOnce(words, {fieldsText({text}), hashText(FieldType::String, utf8), hashText(FieldType::Text, utf8)});
    }
    paper.heading(Message("Worksheet", "Hash codes").text());
    paper.paragraph(Message("Worksheet", "The hash code of a whole number from 0 to 2147483647 is that number. For a "
                                         "negative h, h & Integer.MAX_VALUE is h + 2147483648.")
                        .text());
    for (const PaperTable *table : {&words, &fractions, &keys}) {
        if (!table->rows.empty())
            paper.table(*table);
    }
}

void addCharacterCodes(Paper &paper, const Trace &trace)
{
    std::set<char32_t> unusual;
    const QStringList texts = keyTextsOf(trace);
    for (const QString &text : texts) {
        for (const char32_t character : text.toUcs4()) {
            if (character > 0x7F || !QChar::isLetterOrNumber(character))
                unusual.insert(character);
        }
    }
    if (unusual.empty() || trace.outline.keyClass == u"NullWritable")
        return;
    QStringList codes;
    for (const char32_t character : unusual)
        codes += u"“%1” %2"_s.arg(QString::fromUcs4(&character, 1), QString::number(character));
    paper.paragraph(Message("Worksheet", "Characters are compared by their codes. “0” is 48, “A” is 65 and “a” is 97. "
                                         "The others on this sheet: %1")
                        .arg(codes.join(u", "))
                        .text());
}

} // namespace

QString fieldsText(const QStringList &fields)
{
    QStringList shown;
    for (const QString &field : fields)
        shown += field.isEmpty() || field != field.trimmed() ? u'"' + field + u'"' : field;
    return shown.isEmpty() ? u"–"_s : tupleText(shown);
}

void addRules(Paper &paper, const Worksheet &sheet, const std::vector<Listing> &listings)
{
    const Trace &trace = *sheet.trace;
    paper.heading(Message("Worksheet", "The job").text());
    std::vector<Message> rules = {
        Message("Worksheet", "This job has no ReduceTasks, so nothing is sorted. Each MapTask writes a file of its "
                             "own.")};
    if (trace.plan.reducers > 0) {
        paper.table(settingsTableOf(trace));
        rules = shuffleRulesOf(sheet);
    }
    rules.push_back(writingRuleOf(trace));
    for (int task = 0; task < partCountOf(trace); ++task) {
        if (!partOf(trace, task).aside.empty()) {
            rules.push_back(Message(
                "Worksheet", "MultipleOutputs adds the task’s kind and number to a file’s name, as in name-r-00000."));
            break;
        }
    }
    for (const Message &rule : rules)
        paper.paragraph(u"• "_s + rule.text());
    if (trace.plan.reducers > 0)
        addCharacterCodes(paper, trace);
    if (!listings.empty())
        paper.heading(Message("Worksheet", "The code").text());
    for (const auto &[title, text] : listings)
        paper.listing(title.text(), text);
}

bool canWorkOutPartitions(const Trace &trace)
{
    const CodePart &partitioner = trace.outline.partitioner;
    return trace.plan.reducers > 1 && (trace.outline.partitionsByHash || !partitioner.source.isEmpty() ||
                                       !partitioner.exists() || !trace.outline.splitPointFields.empty());
}

PaperTable recordTableOf(const Worksheet &sheet)
{
    const Trace &trace = *sheet.trace;
    const TracedRecord &first = trace.records.front();
    const bool hasColumns = first.keyFields.size() + first.valueFields.size() <= mostFieldColumns &&
                            std::ranges::all_of(trace.records, [&](const TracedRecord &record) {
                                return record.keyNames == first.keyNames && record.valueNames == first.valueNames &&
                                       record.keyFields.size() == first.keyFields.size() &&
                                       record.valueFields.size() == first.valueFields.size();
                            });
    const bool showsHash = trace.plan.reducers > 1 && trace.outline.partitionsByHash;
    const bool showsPartition = trace.plan.reducers > 1 && !canWorkOutPartitions(trace);
    PaperTable table{{Message("Worksheet", "Record").text(), u"MapTask"_s}};
    table.headings += headingsOf(Message("Summary", "Key"), hasColumns ? first.keyNames : QStringList(),
                                 hasColumns ? first.keyFields.size() : 1);
    table.headings += headingsOf(Message("Summary", "Value"), hasColumns ? first.valueNames : QStringList(),
                                 hasColumns ? first.valueFields.size() : 1);
    if (!sheet.tieNumbers.empty())
        table.headings += Message("Worksheet", "Tie number").text();
    if (showsHash)
        table.headings += u"hash & 0x7fffffff"_s;
    if (showsPartition)
        table.headings += Message("Worksheet", "Partition").text();
    for (const RecordId id : mappedRecordsOf(trace)) {
        const TracedRecord &record = trace.records[id];
        QStringList row = {u"#%1"_s.arg(table.rows.size() + 1), QString::number(record.map)};
        row += cellsOf(record.keyNames, record.keyFields, hasColumns);
        row += cellsOf(record.valueNames, record.valueFields, hasColumns);
        if (!sheet.tieNumbers.empty())
            row += QString::number(sheet.tieNumbers[id]);
        if (showsHash)
            row += QString::number(record.placement.hash & INT_MAX);
        if (showsPartition)
            row += partitionLabel(record.partition());
        table.rows.push_back(row);
    }
    return table;
}

void addHashLookUp(Paper &paper, const Trace &trace)
{
    if (partitionerAsksForHashes(trace))
        addHashCodes(paper, trace);
}

} // namespace shufflescope
