#include "core/inspection/provenance.h"

#include "core/base/literals.h"
#include "core/record/field_text.h"
#include "core/trace/queries.h"

#include <algorithm>
#include <functional>

namespace shufflescope {
namespace {

using Kind = Cause::Kind;

std::vector<Cause> inRanges(std::vector<Cause> all)
{
    if (std::ssize(all) <= Provenance::longestList)
        return all;
    std::vector<Cause> ranges;
    for (qsizetype first = 0; first < std::ssize(all); first += Provenance::longestList) {
        const qsizetype end = std::min<qsizetype>(first + Provenance::longestList, std::ssize(all));
        ranges.push_back(
            {.kind = Kind::Range,
             .title = Message("Why", "%1 to %2 of %3").arg(first + 1).arg(end).arg(all.size()),
             .text = all[first].text + u" …"_s,
             .job = all[first].job,
             .step = all[first].step,
             .isLatest = std::any_of(all.begin() + first, all.begin() + end, std::mem_fn(&Cause::isLatest)),
             .within = {all.begin() + first, all.begin() + end}});
    }
    return ranges;
}

Cause doubt(const Message &sentence, int job, int step, std::vector<Cause> candidates = {})
{
    return {
        .kind = Kind::Doubt, .title = sentence, .job = job, .step = step, .within = inRanges(std::move(candidates))};
}

int lineAt(const Trace &trace, const Step &step)
{
    if (const auto *emitted = step.as<event::Emit>())
        return trace.records[emitted->record].line;
    if (const auto *written = step.as<event::MapWrite>())
        return written->line;
    const auto *nothing = step.as<event::EmitNothing>();
    return nothing ? nothing->line : -1;
}

/// The segment that a step's combiner call writes, or -1.
int combinedSegmentAt(const Step &step)
{
    if (const auto *inSpill = step.as<event::SpillCombine>())
        return inSpill->segment;
    const auto *inMerge = step.as<event::MergeCombine>();
    return inMerge ? inMerge->segment : -1;
}

/// What was written as the file's line of that number, if it has that text. One write may make several lines.
/// A sequence file's row may show its key apart.
const TracedOutputLine *writtenAs(const OutputFileView &file, const TracedLine &row)
{
    qint64 number = 0;
    for (const TracedOutputLine *line : file.lines) {
        for (const QString &text : QString(line->text).replace(u"\r\n"_s, u"\n"_s).split(u'\n')) {
            if (++number == row.number)
                return text == row.text || text == row.key + u'\t' + row.text ? line : nullptr;
        }
    }
    return nullptr;
}

} // namespace

const Provenance::Steps &Provenance::stepsOf(int job)
{
    const auto [found, isNew] = m_steps.try_emplace(job);
    Steps &steps = found->second;
    if (!isNew)
        return steps;
    const Trace &run = *trace(job);
    steps.ofLine.assign(run.lines.size(), -1);
    steps.ofRecord.assign(run.records.size(), -1);
    steps.ofReading = steps.ofRecord;
    steps.ofCall.assign(run.calls.size(), -1);
    for (int index = run.lastStep(); index >= 0; --index) {
        const Step &step = run.steps[index];
        if (const int line = lineAt(run, step); line >= 0)
            steps.ofLine[line] = index;
        if (step.kind() == StepKind::Emit)
            steps.ofRecord[step.record()] = index;
        if (step.kind() == StepKind::ValueRead)
            steps.ofReading[step.record()] = index;
        if (step.call() < 0)
            continue;
        steps.ofCall[step.call()] = index;
        for (const RecordId made : run.calls[step.call()].emitted)
            steps.ofRecord[made] = index;
    }
    std::map<int, int> firstWriting;
    for (const OutputFileView &file : outputFilesOf(run)) {
        for (const TracedOutputLine *line : file.lines) {
            if (firstWriting.try_emplace(line->call, line->step).first->second != line->step)
                steps.writingInLoop.insert(line->call);
        }
    }
    return steps;
}

Cause Provenance::outputLine(int job, const QString &file, const TracedOutputLine &line)
{
    return writtenLine(job, line,
                       file.isEmpty() ? Message("Why", "Given to the output format")
                                      : Message("Why", "Written to %1").arg(file));
}

Cause Provenance::writtenLine(int job, const TracedOutputLine &line, const Message &title)
{
    return {.kind = Kind::OutputLine,
            .title = title,
            .text = line.text,
            .job = job,
            .step = line.step,
            .within = {writerOf(job, line)}};
}

Cause Provenance::writerOf(int job, const TracedOutputLine &line)
{
    const Step &step = trace(job)->steps[line.step];
    if (line.call >= 0)
        return call(job, line.call, line.step);
    if (step.reducer >= 0)
        return outsideReduce(job, line.step);
    const int row = lineAt(*trace(job), step);
    return row >= 0 ? inputLine(job, row) : outsideMap(job, line.step);
}

Cause Provenance::call(int job, int index, int writtenAt)
{
    const Trace &run = *trace(job);
    const TracedCall &traced = run.calls[index];
    const int step = stepsOf(job).ofCall[index];
    const bool reduces = step >= 0 && run.steps[step].reducer >= 0;
    const Message title = reduces ? Message("Why", "Reduce call %1 of ReduceTask %2 (records: %3)")
                                        .arg(traced.number + 1)
                                        .arg(run.steps[step].reducer)
                                  : Message("Why", "Combiner call in MapTask %1 (records: %2)")
                                        .arg(step >= 0 ? run.steps[step].map : run.records[traced.emitted.front()].map);
    // A reduce call that fails may not have taken its first record yet.
    const RecordId first = reduces ? run.steps[step].record() : traced.records.empty() ? -1 : traced.records.front();
    return {reduces ? Kind::ReduceCall : Kind::CombinerCall,
            title.arg(traced.records.size()),
            first >= 0 ? keyText(run, first) : QString(),
            job,
            step,
            index,
            writtenAt};
}

Cause Provenance::record(int job, RecordId id)
{
    const TracedRecord &traced = trace(job)->records[id];
    const QString key = keyText(*trace(job), id);
    return {Kind::Record,
            traced.madeByCall >= 0 ? Message("Why", "Record from the combiner")
                                   : Message("Why", "Record from MapTask %1").arg(traced.map),
            traced.valueFields.isEmpty() ? key : key + u" → "_s + tupleText(traced.valueFields),
            job,
            stepsOf(job).ofRecord[id],
            id};
}

Cause Provenance::inputLine(int job, int index)
{
    const TracedLine &line = trace(job)->lines[index];
    const QString file = trace(job)->inputFiles.value(line.file);
    // The parts of different jobs differ only in their folders.
    const QString name = file.section(u'/', file.section(u'/', -1).startsWith(u"part-") ? -2 : -1);
    return {Kind::InputLine,
            file.isEmpty() ? Message("Why", "Input line %1").arg(line.number)
                           : Message("Why", "%1, line %2").arg(name).arg(line.number),
            line.text,
            job,
            stepsOf(job).ofLine[index],
            index};
}

Cause Provenance::outsideReduce(int job, int step)
{
    const Trace &run = *trace(job);
    std::vector<Cause> calls;
    for (const int index : run.reducers[run.steps[step].reducer].calls) {
        if (stepsOf(job).ofCall[index] < step)
            calls.push_back(call(job, index));
    }
    const Message sentence =
        calls.empty()
            ? Message("Why", "It was written before any reduce call, as in setup(), so it comes from no record.")
            : Message("Why", "It was written outside reduce(), as in cleanup(). It may depend on every record "
                             "that the task had by then; which ones cannot be known.");
    return doubt(sentence, job, step, std::move(calls));
}

Cause Provenance::outsideMap(int job, int step)
{
    const Trace &run = *trace(job);
    std::vector<Cause> lines;
    for (const int index : run.maps[run.steps[step].map].lines) {
        if (const int readAt = stepsOf(job).ofLine[index]; readAt >= 0 && readAt < step)
            lines.push_back(inputLine(job, index));
    }
    const Message sentence =
        lines.empty()
            ? Message("Why", "It was written before any line was read, as in setup(), so it comes from no line.")
            : Message("Why", "It was written outside map(), as in cleanup(). It may depend on every line that "
                             "the task had read; which ones cannot be known.");
    return doubt(sentence, job, step, std::move(lines));
}

Cause Provenance::outsideCombine(int job, int step)
{
    const Trace &run = *trace(job);
    std::vector<Cause> calls;
    for (int earlier = 0; earlier < step; ++earlier) {
        const Step &other = run.steps[earlier];
        if (combinedSegmentAt(other) == combinedSegmentAt(run.steps[step]) && !run.calls[other.call()].records.empty())
            calls.push_back(call(job, other.call()));
    }
    return doubt(Message("Why", "The combiner wrote it outside reduce(), as in setup() or cleanup(). It may depend on "
                                "every record that the combiner had by then; which ones cannot be known."),
                 job, step, std::move(calls));
}

std::vector<Cause> Provenance::recordsOf(const Cause &call)
{
    const TracedCall &traced = trace(call.job)->calls[call.index];
    std::vector<Cause> records;
    for (const RecordId id : traced.records) {
        Cause cause = record(call.job, id);
        const bool isFirst = records.empty();
        const bool isLate = call.writtenAt >= 0 && stepsOf(call.job).ofReading[id] > call.writtenAt;
        // The call has its key from the first record, whether or not it asks for the value.
        if (std::ssize(records) >= traced.read) {
            cause.title =
                (isFirst ? Message("Why", "%1, of which only the key was read") : Message("Why", "%1, never read"))
                    .arg(cause.title);
        } else if (isLate) {
            cause.title = (isFirst ? Message("Why", "%1, whose value was read after the line was written")
                                   : Message("Why", "%1, read after the line was written"))
                              .arg(cause.title);
        } else if (stepsOf(call.job).ofReading[id] == call.writtenAt &&
                   stepsOf(call.job).writingInLoop.contains(call.index)) {
            cause.title = Message("Why", "%1, the last read before the line").arg(cause.title);
            cause.isLatest = true;
        }
        records.push_back(std::move(cause));
    }
    return inRanges(std::move(records));
}

std::vector<Cause> Provenance::writersOf(const Cause &line)
{
    const Trace &run = *trace(line.job);
    const TracedLine &row = run.lines[line.index];
    const QString path = run.inputFiles.value(row.file);
    for (int job = std::min(line.job, static_cast<int>(run.chain.size())) - 1; job >= 0; --job) {
        const QString folder = run.chain[job].outputPath + u'/';
        if (folder.size() == 1 || !path.startsWith(folder))
            continue;
        if (!trace(job)) {
            return {doubt(Message("Why", "Job %1 wrote this file. Its records were not kept, since the program is too "
                                         "large to animate. To go further back, give it a smaller input.")
                              .arg(job + 1),
                          job, -1)};
        }
        for (const OutputFileView &file : outputFilesOf(*trace(job))) {
            const TracedOutputLine *written = folder + file.name == path ? writtenAs(file, row) : nullptr;
            if (written)
                return {writtenLine(job, *written, Message("Why", "Written by job %1").arg(job + 1))};
        }
        return {doubt(Message("Why", "This file is in the output of job %1, but is not the lines of text that the job "
                                     "was seen to write. Which call wrote this one cannot be known.")
                          .arg(job + 1),
                      job, trace(job)->lastStep())};
    }
    return {};
}

std::vector<Cause> Provenance::causesOf(const Cause &cause)
{
    if (cause.kind == Kind::ReduceCall || cause.kind == Kind::CombinerCall)
        return recordsOf(cause);
    if (cause.kind == Kind::InputLine)
        return writersOf(cause);
    if (cause.kind != Kind::Record)
        return cause.within;
    const Trace &run = *trace(cause.job);
    const TracedRecord &traced = run.records[cause.index];
    if (traced.line >= 0) {
        Cause line = inputLine(cause.job, traced.line);
        line.step = cause.step;
        return {line};
    }
    if (traced.madeByCall < 0)
        return {outsideMap(cause.job, cause.step)};
    return {run.calls[traced.madeByCall].records.empty() ? outsideCombine(cause.job, cause.step)
                                                         : call(cause.job, traced.madeByCall)};
}

} // namespace shufflescope
