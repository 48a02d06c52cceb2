#include "app/window/export/result_preview.h"

#include "app/window/project/project_outcome.h"
#include "app/window/session/large_run.h"
#include "app/window/session/runner.h"
#include "core/base/literals.h"
#include "core/base/text.h"
#include "core/export/counters_json.h"
#include "core/export/hadoop/project.h"
#include "core/export/project/maven_project.h"
#include "core/export/table/table_sink.h"
#include "core/trace/queries.h"
#include "core/trace/trace.h"

namespace shufflescope {
namespace {

constexpr int previewLines = 200;
const QString ellipsis = u"…"_s;

/// What a trace and a large run both know.
struct Result {
    Counters counters;
    /// The start of each part file, until there is enough to show.
    std::vector<QStringList> parts = {};
    QStringList names = {};
    bool isCut = false;
};

Result resultOf(const Trace &trace)
{
    Result result{trace.steps.back().counters};
    for (const OutputFileView &file : outputFilesOf(trace)) {
        result.names += file.name;
        QStringList &lines = result.parts.emplace_back();
        for (const TracedOutputLine *line : file.lines)
            lines.append(line->text);
    }
    return result;
}

Result resultOf(const LargeRun &run)
{
    Result result{run.summary.counters};
    result.names = run.partNames;
    qint64 lines = 0;
    for (int reducer = 0; reducer < run.partNames.size() && lines < previewLines; ++reducer)
        lines += result.parts.emplace_back(run.page(reducer, 0)).size();
    result.isCut = lines < result.counters[Counter::ReduceOutputRecords];
    return result;
}

QString textOf(ExportFormat format, const Job &job, const Result &result)
{
    if (format == ExportFormat::Counters)
        return QString::fromUtf8(countersToJson(result.counters));
    QStringList lines;
    if (const QStringList headings = job.project ? QStringList() : headingsOf(job);
        format != ExportFormat::Parts && !headings.isEmpty())
        lines.append(headings.join(u'\t'));
    for (int reducer = 0; reducer < std::ssize(result.parts); ++reducer) {
        if (format == ExportFormat::Parts)
            lines.append((reducer == 0 ? u"%1:"_s : u"\n%1:"_s).arg(result.names[reducer]));
        lines += result.parts[reducer];
    }
    if (result.isCut || lines.size() > previewLines)
        lines = lines.mid(0, previewLines) << ellipsis;
    constexpr int longestLine = 400;
    for (QString &line : lines)
        line = cutShort(line, longestLine);
    return lines.join(u'\n');
}

QString stagesOutline(const Job &job)
{
    const QString record =
        u'"' + (job.project ? QStringList{u"key"_s, u"value"_s} : fieldNamesOf(job)).join(u"\\t") + u'"';
    return uR"({
 "maps": [{
  "spills": [{"comparisons": …, "partitions": [[%1, …], …]}, …],
  "output": [[%1, …], …]
 }, …],
 "reducers": [{"groups": [[%1, …], …]}, …]
})"_s.arg(record);
}

QStringList mavenFileNames(const ProjectOutcome &run)
{
    QStringList names;
    for (const auto &file : mavenProjectOf(Project(run.spec, {run.sources, {}}), {}).files)
        names += file.first;
    return names;
}

} // namespace

QString previewOf(ExportFormat format, const Job &job, const Runner &runner)
{
    try {
        if (format == ExportFormat::Hadoop && job.project)
            return runner.currentProject() ? mavenFileNames(*runner.currentProject()).join(u'\n') : QString();
        if (format == ExportFormat::Hadoop)
            return projectFileNames(job).join(u'\n');
        if (format == ExportFormat::Stages)
            return stagesOutline(job);
        if (runner.isRunning() || runner.error())
            return {};
        if (format == ExportFormat::Counters && job.project && runner.shownOutcome())
            return QString::fromUtf8(countersToJson(CounterList(runner.shownOutcome()->result)));
        if (runner.largeRun())
            return textOf(format, job, resultOf(*runner.largeRun()));
        return runner.trace() ? textOf(format, job, resultOf(*runner.trace())) : QString();
    } catch (const Error &error) {
        return error.text();
    }
}

} // namespace shufflescope
