// How the recorder follows what a reducer, or a map, writes to files.

#include "core/record/wire.h"
#include "core/trace/recorder.h"

namespace shufflescope {

TracedOutput &Recorder::output()
{
    return inReducer() ? m_trace.reducers[m_at.reducer] : m_trace.maps[m_at.map].written;
}

int Recorder::stepOfWriting()
{
    if (inReducer() && m_openCall >= 0)
        return m_at.callStep;
    // What a combiner writes aside has no step of its own.
    if (inReducer()) {
        addStep(event::WriteOutsideCall{}, Phase::Reduce);
    } else if (!m_combining) {
        countEmitted();
        addStep(event::MapWrite{m_at.line}, Phase::Map);
    }
    return m_trace.lastStep();
}

void Recorder::addOutputLine(std::vector<TracedOutputLine> &lines, const OutputLine &line, const QString &file)
{
    spend(qint64{sizeof(Step)} + 2 * std::ssize(line.text));
    const int index = stepOfWriting();
    Step &step = m_trace.steps[index];
    if (file.isEmpty())
        ++step.counters[inReducer() ? Counter::ReduceOutputRecords : Counter::MapOutputRecords];
    lines.push_back({decodeText(FieldType::Text, line.text),
                     {line.cells.begin(), line.cells.end()},
                     inReducer() ? m_openCall : -1,
                     inReducer() ? step.record() : -1,
                     index,
                     file,
                     takeCodePoint().line});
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
    const int step = stepOfWriting();
    ++m_trace.steps[step].counters[inReducer() ? Counter::ReduceOutputRecords : Counter::MapOutputRecords];
}

} // namespace shufflescope
