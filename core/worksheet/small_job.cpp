#include "core/worksheet/small_job.h"

#include "core/base/literals.h"
#include "core/input/layout.h"
#include "core/input/preview/preview.h"
#include "core/job/job_file.h"
#include "core/trace/project_tracing.h"

#include <QDirIterator>

namespace shufflescope {
namespace {

/// The input's first so many rows are tried, and fewer if those emit too much.
constexpr std::array<qint64, 4> poolSizes = {1000, 100, 10, 1};
constexpr size_t mostPoolFiles = 4;
constexpr int mostSheetRecords = 400;

Error tooManyRecordsForASheet()
{
    return {Error::Kind::BadInput,
            Message("Worksheet", "Even one row of the input gives too many records for a worksheet.")};
}

QString textOf(const InputRows &input)
{
    return (input.head + input.rows).join(u'\n') + u'\n';
}

qint64 halfOf(qsizetype rows)
{
    return (rows + 1) / 2;
}

double recordsPerRowOf(const Trace &trace)
{
    const auto emits = [](const TracedLine &line) { return !line.emitted.empty(); };
    const auto rows = static_cast<double>(std::ranges::count_if(trace.lines, emits));
    return rows == 0 ? 1 : std::max(1.0, static_cast<double>(mappedRecordsOf(trace).size()) / rows);
}

QStringList tracedLinesOf(const Trace &trace, int file)
{
    QStringList lines;
    for (const TracedLine &line : trace.lines) {
        if (line.file == file)
            lines += line.text;
    }
    return lines;
}

/// A trace has lines as the input format gave them, which may be only a part of each.
QStringList plainLinesOf(const BoundPath &bound)
{
    try {
        return firstLinesOf(bound, poolSizes.front());
    } catch (const Error &) {
        throw Error(Error::Kind::BadInput,
                    Message("Worksheet",
                            "A project’s worksheets need input that is lines of UTF-8 text, and this file is not."),
                    {bound.file});
    }
}

/// A binding for each file under a folder's binding.
std::vector<BoundPath> filesOf(const BoundPath &bound)
{
    if (bound.text || !QFileInfo(bound.file).isDir())
        return {bound};
    std::vector<BoundPath> files;
    for (QDirIterator entries(bound.file, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString file = entries.next();
        files.push_back({bound.path + u'/' + QDir(bound.file).relativeFilePath(file), file});
    }
    std::ranges::sort(files, {}, &BoundPath::path);
    return files;
}

} // namespace

SmallJob::SmallJob(Job job, JobChoice choice, const Cancellation &cancellation)
    : m_job(std::move(job)), m_cancellation(cancellation)
{
    if (m_job.project)
        prepareProject(choice);
    else
        prepareRules();
    if (m_pool.empty())
        throw Error(Error::Kind::BadInput, Message("Worksheet", "The job’s input has no rows to make a sheet from."));
}

void SmallJob::prepareRules()
{
    m_filesRead = pathsReadBy(m_job);
    m_job.shuffle = {};
    std::shared_ptr<const Trace> trace;
    for (size_t size = 0; !trace && size < poolSizes.size(); ++size)
        trace = traceJob(m_job, {.rowLimit = poolSizes.at(size), .cancellation = m_cancellation});
    if (!trace)
        throw tooManyRecordsForASheet();
    if (trace->failure)
        throw Error(*trace->failure);
    if (trace->lines.empty())
        return;
    m_recordsPerRow = recordsPerRowOf(*trace);

    // Tables may differ in their separators and the order of their columns, so the rows come from one of them.
    InputSpec &input = m_job.input;
    const int file = trace->lines.front().file;
    QStringList lines;
    for (const TracedLine &line : trace->lines) {
        if (line.file == file || input.columns.empty())
            lines += line.text;
    }
    addToPool({}, lines, *trace, file);
    if (m_pool.empty())
        return;
    InputRows &rows = m_pool.front();
    rows.head.clear();
    for (const TableLayout &layout : findLayouts(input, m_cancellation)) {
        if (input.columns.empty() || layout.source.file != trace->inputFiles.value(file))
            continue;
        input.separator = QString::fromStdString(layout.separator);
        if (layout.decimalMark == DecimalMark::UsuallyComma)
            input.decimalMark = u","_s;
        if (layout.header) {
            QStringList headings;
            std::ranges::transform(layout.header->cells, std::back_inserter(headings), QString::fromStdString);
            rows.head = {joinCells(headings, input.separator)};
        }
    }
    input.header = !rows.head.isEmpty();
    input.titleRows = 0;
    input.totals = TotalRows::Keep;
    input.files.clear();
    input.encoding.clear();
}

void SmallJob::prepareProject(JobChoice choice)
{
    ProjectSpec &spec = *m_job.project;
    spec.overrides = {.reducers = spec.overrides.reducers, .bufferBytes = defaultBufferBytes};
    m_project = std::make_unique<Project>(spec, m_cancellation);
    m_filesRead = filesReadBy(*m_project);
    ProjectTrace traced;
    std::vector<const Trace *> traces;
    for (const qint64 size : poolSizes) {
        traced = traceProject(*m_project, {.cancellation = m_cancellation, .rowLimit = size});
        m_submitted = succeededJob(traced.result, choice).job;
        traces.clear();
        for (int job = 0; job <= m_submitted.number && traced.jobs[job].trace; ++job)
            traces.push_back(traced.jobs[job].trace.get());
        if (std::ssize(traces) > m_submitted.number)
            break;
    }
    if (std::ssize(traces) <= m_submitted.number)
        throw tooManyRecordsForASheet();
    m_isChain = traced.jobs.size() > 1;
    const Trace &first = *traces.front();
    m_recordsPerRow = recordsPerRowOf(first);

    // A later binding of a path takes the place of an earlier one.
    std::map<QString, BoundPath> bindings;
    for (const std::vector<BoundPath> *list : {&spec.files, &traced.result.boundOnTheWay}) {
        for (const BoundPath &bound : *list)
            bindings[java::FileSystem::normalPath(bound.path)] = bound;
    }
    for (auto &[path, bound] : bindings) {
        // A mapper may ask for the name of the file that `input` gave it.
        if (QFileInfo(spec.input).isFile() && bound.file == spec.input && !path.section(u'/', -1).contains(u'.'))
            bound.path += u'/' + QFileInfo(bound.file).fileName();
        m_filesRead += bound.file;
        for (const BoundPath &file : filesOf(bound))
            takeBinding(file, traces);
    }
    m_filesRead.removeAll(QString());
    // What is left to read lies in the project's own .zip.
    const bool isArchived = m_pool.empty();
    for (int file = 0; isArchived && file < first.inputFiles.size(); ++file)
        addToPool(first.inputFiles[file], tracedLinesOf(first, file), first, file);
    spec.input.clear();
}

void SmallJob::takeBinding(const BoundPath &bound, const std::vector<const Trace *> &traces)
{
    const QString name = bound.text ? java::FileSystem::normalPath(bound.path) : bound.file;
    for (const Trace *trace : traces) {
        if (const auto file = static_cast<int>(trace->inputFiles.indexOf(name)); file >= 0) {
            // The sheet's rows are not packed, so their file must not be named as if they were.
            const bool isPacked = bound.path.endsWith(u".gz");
            if (m_pool.size() < mostPoolFiles) {
                addToPool(bound.path.chopped(isPacked ? 3 : 0),
                          isPacked ? tracedLinesOf(*trace, file) : plainLinesOf(bound), *trace, file);
            }
            return;
        }
    }
    // A file among the input that the first rows never came to would otherwise be read whole.
    const QString path = java::FileSystem::normalPath(bound.path);
    const auto isBesideInput = [&](const InputRows &input) {
        const QString folder = java::FileSystem::normalPath(input.path).section(u'/', 0, -2);
        return path.section(u'/', 0, -2) == folder && m_submitted.inputPaths.contains(folder);
    };
    if (std::ranges::none_of(m_pool, isBesideInput))
        m_otherFiles.push_back(bound);
}

void SmallJob::addToPool(const QString &path, QStringList lines, const Trace &trace, int file)
{
    QSet<QString> silent;
    bool anyEmits = false;
    for (const TracedLine &line : trace.lines) {
        if (line.file == file && line.emitted.empty())
            silent.insert(line.text);
        anyEmits = anyEmits || (line.file == file && !line.emitted.empty());
    }
    InputRows input{path};
    if (anyEmits && !lines.isEmpty() && silent.contains(lines.front()))
        input.head += lines.takeFirst();
    lines.removeIf(
        [&](const QString &line) { return line.trimmed().isEmpty() || (anyEmits && silent.contains(line)); });
    input.rows = lines;
    if (!lines.isEmpty())
        m_pool.push_back(input);
}

std::shared_ptr<const Trace> SmallJob::run(const std::vector<InputRows> &input)
{
    std::shared_ptr<const Trace> trace;
    try {
        if (m_project) {
            ProjectSpec spec = *m_job.project;
            spec.files = m_otherFiles;
            for (const InputRows &file : input)
                spec.files.push_back({.path = file.path, .text = textOf(file)});
            // That setting would cut the input of every job of a chain.
            if (input.size() == 1 && !m_isChain)
                spec.overrides.recordsPerMap = halfOf(input.front().head.size() + input.front().rows.size());
            m_project->setSpec(spec);
            const ProjectTrace traced = traceProject(*m_project, {.cancellation = m_cancellation}, mostSheetRecords);
            if (m_submitted.number < std::ssize(traced.jobs))
                trace = traced.jobs[m_submitted.number].trace;
        } else {
            Job job = m_job;
            job.input.text = textOf(input.front());
            job.input.recordsPerMap = halfOf(input.front().rows.size());
            trace = traceJob(job, {.recordLimit = mostSheetRecords, .cancellation = m_cancellation});
        }
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled || error.kind == Error::Kind::Storage)
            throw;
    }
    return trace && !trace->failure ? trace : nullptr;
}

QStringList firstLinesOf(const BoundPath &bound, qsizetype most)
{
    InputSpec spec;
    spec.text = bound.text;
    if (!bound.text)
        spec.files = {bound.file};
    const InputSource source = listSources(spec).front();
    QStringList lines;
    LineReader reader(source);
    for (std::string_view line; lines.size() < most && reader.next(line);)
        lines += QString::fromUtf8(QByteArrayView(line));
    return lines;
}

std::vector<RecordId> mappedRecordsOf(const Trace &trace)
{
    std::vector<RecordId> mapped;
    for (RecordId record = 0; record < std::ssize(trace.records); ++record) {
        if (trace.records[record].madeByCall < 0)
            mapped.push_back(record);
    }
    return mapped;
}

} // namespace shufflescope
