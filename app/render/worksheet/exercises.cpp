#include "app/render/worksheet/exercises.h"

#include "app/render/worksheet/givens.h"
#include "app/scene/drawing/cards.h"
#include "app/scene/wording.h"
#include "core/base/literals.h"
#include "core/trace/queries.h"

#include <QFileInfo>

namespace shufflescope {
namespace {

/// The table with no answers, and with rows to spare, so that their number gives nothing away.
PaperTable withSpareRows(const PaperTable &solved)
{
    constexpr size_t step = 3;
    return {solved.headings, std::vector<QStringList>((solved.rows.size() / step + 1) * step), solved.shares};
}

QString numberOf(const Trace &trace, RecordId record)
{
    const std::vector<RecordId> mapped = mappedRecordsOf(trace);
    return u"#%1"_s.arg(std::ranges::find(mapped, record) - mapped.begin() + 1);
}

Exercise partitionExercise(const Worksheet &sheet)
{
    const Trace &trace = *sheet.trace;
    PaperTable blank = recordTableOf(sheet);
    blank.headings += Message("Worksheet", "Partition").text();
    PaperTable solved = blank;
    const std::vector<RecordId> mapped = mappedRecordsOf(trace);
    for (size_t row = 0; row < mapped.size(); ++row)
        solved.rows[row] += partitionLabel(trace.records[mapped[row]].partition());
    return {Message("Worksheet", "Partitions"),
            Message("Worksheet", "map() has emitted these records. Write the partition of each one."), blank, solved};
}

Exercise spillExercise(const Trace &trace)
{
    const auto work = [](const TracedSpill &spill) { return spill.arrivals == spill.sorted ? 0 : spill.sorted.size(); };
    const TracedSpill &spill = *std::ranges::max_element(trace.spills, {}, work);
    PaperTable solved{{Message("Worksheet", "Partition").text(), Message("Worksheet", "Record").text(),
                       Message("Summary", "Key").text()},
                      {},
                      {0.15, 0.15, 0.7}};
    for (const RecordId id : spill.sorted) {
        const TracedRecord &record = trace.records[id];
        solved.rows.push_back({partitionLabel(record.partition()), numberOf(trace, id), fieldsText(record.keyFields)});
    }
    return {Message("Worksheet", "A spill"),
            Message("Worksheet", "Write the records of MapTask %1 in their order after the sort.").arg(spill.map),
            {solved.headings, std::vector<QStringList>(solved.rows.size()), solved.shares},
            solved};
}

Exercise combinerExercise(const Trace &trace)
{
    PaperTable solved{{u"MapTask"_s, Message("Worksheet", "Partition").text(), Message("Summary", "Key").text(),
                       Message("Summary", "Value").text()},
                      {},
                      {0.15, 0.15, 0.4, 0.3}};
    for (size_t map = 0; map < trace.maps.size(); ++map) {
        for (const int index : trace.maps[map].output) {
            const TracedSegment &segment = trace.segments[index];
            for (const RecordId id : segment.records) {
                const TracedRecord &record = trace.records[id];
                solved.rows.push_back({QString::number(map), partitionLabel(segment.partition),
                                       fieldsText(record.keyFields), fieldsText(record.valueFields)});
            }
        }
    }
    return {
        Message("Worksheet", "The combiner"),
        Message("Worksheet", "Write what the combiner emits in each MapTask, in order. You may not need every row."),
        withSpareRows(solved), solved};
}

Exercise groupExercise(const Trace &trace)
{
    // What a combiner emits has no number on the sheet.
    const bool isCombined = trace.plan.combines;
    const Message members =
        isCombined ? Message("Worksheet", "Values, in any order") : Message("Worksheet", "Records, in order (#…)");
    PaperTable solved{{u"ReduceTask"_s, Message("Worksheet", "Key of the first record").text(), members.text()},
                      {},
                      {0.15, 0.45, 0.4}};
    for (size_t reducer = 0; reducer < trace.reducers.size(); ++reducer) {
        for (const int call : trace.reducers[reducer].calls) {
            const std::vector<RecordId> &records = trace.calls[call].records;
            QStringList texts;
            for (const RecordId id : records)
                texts += isCombined ? fieldsText(trace.records[id].valueFields) : numberOf(trace, id);
            if (!records.empty()) {
                solved.rows.push_back({QString::number(reducer), fieldsText(trace.records[records.front()].keyFields),
                                       texts.join(u", ")});
            }
        }
    }
    return {Message("Worksheet", "Groups"),
            Message("Worksheet", "Write one row for each group, in order, starting with ReduceTask 0. You may not need "
                                 "every row."),
            withSpareRows(solved), solved};
}

Exercise outputExercise(const Trace &trace)
{
    PaperTable solved{{Message("Worksheet", "File").text(), Message("Worksheet", "Line").text()}, {}, {0.24, 0.76}};
    for (const OutputFileView &file : outputFilesOf(trace)) {
        // What a mapper wrote aside comes before the records that the sheet starts from.
        if (file.task < 0)
            continue;
        for (const TracedOutputLine *line : file.lines)
            solved.rows.push_back({outputName(file.name), line->text});
    }
    const Message byMaps =
        Message("Worksheet", "Write the lines of the output, file by file. MapTask 0 writes part-m-00000, and so on. "
                             "You may not need every row.");
    const Message byReducers =
        Message("Worksheet", "Write the lines of the output, file by file. ReduceTask 0 writes part-r-00000, and so "
                             "on. You may not need every row.");
    return {Message("Worksheet", "The output"), trace.plan.reducers == 0 ? byMaps : byReducers, withSpareRows(solved),
            solved};
}

} // namespace

std::vector<Exercise> exercisesOf(const Worksheet &sheet)
{
    const Trace &trace = *sheet.trace;
    std::vector<Exercise> exercises;
    if (canWorkOutPartitions(trace))
        exercises.push_back(partitionExercise(sheet));
    if (!trace.spills.empty())
        exercises.push_back(spillExercise(trace));
    if (trace.plan.reducers > 0 && trace.plan.combines)
        exercises.push_back(combinerExercise(trace));
    if (trace.plan.reducers > 0)
        exercises.push_back(groupExercise(trace));
    // An output format that writes no text leaves nothing to ask for.
    if (std::ranges::all_of(outputFilesOf(trace), [](const OutputFileView &file) { return file.unseen == 0; }))
        exercises.push_back(outputExercise(trace));
    return exercises;
}

PaperTable lineTableOf(const Trace &trace)
{
    PaperTable table{{u"MapTask"_s, Message("Worksheet", "File").text(), Message("Summary", "Key").text(),
                      Message("Worksheet", "Line (→ is a tab)").text()}};
    for (const TracedLine &line : trace.lines) {
        table.rows.push_back({QString::number(line.map), QFileInfo(trace.inputFiles.value(line.file)).fileName(),
                              line.key.isEmpty() ? u"–"_s : line.key, QString(line.text).replace(u'\t', u'→')});
    }
    return table;
}

} // namespace shufflescope
