// How the recorder follows what a reducer, or a map, writes to files.

#include "core/record/wire.h"
#include "core/trace/recorder.h"

namespace shufflescope {

TracedOutput &Recorder::output()
{
    return inReducer() ? m_trace.reducers[m_place.reducer] : m_trace.maps[m_place.map].written;
}

Step &Recorder::stepOfWriting()
{
    if (inReducer())
        return m_openCall >= 0 ? m_reduceSteps.back() : addStep(StepKind::WriteOutsideCall, Phase::Reduce);
    // What a combiner writes aside has no step of its own.
    if (m_combining)
        return m_trace.steps.back();
    countEmitted();
    return addStep(StepKind::MapWrite, Phase::Map);
}

void Recorder::addOutputLine(std::vector<TracedOutputLine> &lines, const OutputLine &line, const QString &file)
{
    spend(qint64{sizeof(Step)} + 2 * std::ssize(line.text));
    Step &step = stepOfWriting();
    if (file.isEmpty())
        ++step.counters[inReducer() ? Counter::ReduceOutputRecords : Counter::MapOutputRecords];
    lines.push_back({decodeText(FieldType::Text, line.text),
                     {line.cells.begin(), line.cells.end()},
                     inReducer() ? m_openCall : -1,
                     inReducer() ? step.a : -1,
                     m_grouping ? static_cast<int>(m_reduceSteps.size()) - 1 : m_trace.lastStep(),
                     file});
}

void Recorder::lineWritten(const OutputLine &line)
{
    addOutputLine(output().lines, line, {});
}

void Recorder::lineWrittenAside(const QString &file, const OutputLine &line)
{
    addOutputLine(output().aside, line, file);
}

void Recorder::outputCounted()
{
    ++output().unseen;
    ++stepOfWriting().counters[inReducer() ? Counter::ReduceOutputRecords : Counter::MapOutputRecords];
}

} // namespace shufflescope
