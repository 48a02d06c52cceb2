#include "core/trace/project_tracing.h"

#include "core/base/literals.h"
#include "core/project/job_copy.h"
#include "core/trace/recorder.h"
#include "core/trace/unread_rows.h"

#include <QRegularExpression>

namespace shufflescope {
namespace {

/// Each job that proves too large costs another run of all before it. After so many, no later one is tried.
constexpr size_t mostJobsTooLarge = 3;

/// A line that is written aside comes with the start of its file's name: "north/bag" for "north/bag-r-00001.gz".
void nameAsideFiles(TracedOutput &output, const QString &task, const JobResult &result)
{
    const QString folder = result.job.outputPath + u'/';
    QHash<QString, QString> names;
    for (TracedOutputLine &line : output.aside) {
        QString &name = names[line.file];
        if (name.isEmpty()) {
            const bool isRelative = !line.file.startsWith(u'/') && !line.file.contains(u':');
            name = java::FileSystem::normalPath((isRelative ? folder : QString()) + line.file + task);
            if (name.startsWith(folder))
                name.remove(0, folder.size());
            const auto written = std::ranges::find_if(result.output, [&](const java::FileSystem::Entry &file) {
                return file.path == name || file.path.startsWith(name + u'.');
            });
            if (written != result.output.end())
                name = written->path;
        }
        line.file = name;
    }
}

void nameAsideFiles(Trace &trace, const JobResult &result)
{
    for (size_t map = 0; map < trace.maps.size(); ++map)
        nameAsideFiles(trace.maps[map].written, QString::asprintf("-m-%05zu", map), result);
    for (size_t reducer = 0; reducer < trace.reducers.size(); ++reducer)
        nameAsideFiles(trace.reducers[reducer], QString::asprintf("-r-%05zu", reducer), result);
}

/// An output format names its files as it likes, or makes none, so only the job's folder tells what they are.
void nameParts(Trace &trace, const JobResult &result)
{
    static const QRegularExpression numbered(uR"(\A[^/]*-(\d{5})(\.\w+)?\z)"_s);
    std::vector<TracedOutput *> parts;
    QSet<QString> aside;
    const auto take = [&](TracedOutput &output, bool isPart) {
        for (const TracedOutputLine &line : output.aside)
            aside.insert(line.file);
        output.partName.clear();
        if (isPart)
            parts.push_back(&output);
    };
    for (TracedMap &map : trace.maps)
        take(map.written, trace.plan.reducers == 0);
    for (TracedReducer &reducer : trace.reducers)
        take(reducer, true);

    for (const auto &file : result.output) {
        const QRegularExpressionMatch match = numbered.match(file.path);
        const size_t task = match.captured(1).toUInt();
        if (!match.hasMatch() || task >= parts.size() || aside.contains(file.path))
            continue;
        if (parts[task]->partName.isEmpty() || file.path.startsWith(u"part-"))
            parts[task]->partName = file.path;
    }
}

std::vector<ChainedJob> chainOf(const ProjectResult &result)
{
    std::vector<ChainedJob> chain;
    for (const JobResult &ended : result.jobs) {
        const QString previous = chain.empty() ? QString() : chain.back().outputPath;
        const auto isInPrevious = [&](const QString &path) { return (path + u'/').startsWith(previous + u'/'); };
        chain.push_back({ended.job.name, ended.job.outputPath,
                         !previous.isEmpty() && std::ranges::any_of(ended.job.inputPaths, isInPrevious)});
    }
    return chain;
}

/// The input format may be the user's own, so it runs in a copy of the program.
void addUnreadInput(Trace &trace, JobCode &code)
{
    std::optional<JobCopy> copy;
    addUnreadRows(trace, [&](int map, qint64 most, const auto &show) {
        (copy ? *copy : copy.emplace(code)).readRows(map, most, show);
    });
}

/// One attempt at the whole program.
class ProjectRecorder {
public:
    /// `tooLarge` has the limit that each such job passed, by the job's number.
    ProjectRecorder(const Project &project, int recordLimit, const std::map<int, Message> &tooLarge)
        : m_project(project), m_recordLimit(recordLimit), m_tooLarge(tooLarge)
    {
    }

    /// Throws TooLargeToAnimate.
    ProjectTrace run(ProjectOptions options)
    {
        options.console = [this](QStringView text, bool isError) { print(text, m_openLines.at(isError ? 1 : 0)); };
        options.observe = [this](const SubmittedJob &, JobCode &code) { return startJob(code); };
        options.jobEnded = [this](const JobResult &result) { endJob(result); };
        m_traced.result = m_project.run(options);
        endOpenLines();
        const std::vector<ChainedJob> chain = chainOf(m_traced.result);
        for (const std::shared_ptr<Trace> &trace : m_traces)
            trace->chain = chain;
        return std::move(m_traced);
    }

    [[nodiscard]] int jobsEnded() const { return static_cast<int>(m_traced.jobs.size()); }

private:
    Observer *startJob(JobCode &code)
    {
        endOpenLines();
        if (m_tooLarge.contains(jobsEnded()) ||
            (m_tooLarge.size() >= mostJobsTooLarge && jobsEnded() > m_tooLarge.rbegin()->first))
            return nullptr;
        m_code = &code;
        m_trace = std::make_shared<Trace>();
        m_traces.push_back(m_trace);
        m_trace->placeInChain = jobsEnded();
        m_trace->job.project = m_project.spec();
        return &m_recorder.emplace(*m_trace, m_recordLimit, m_spentBytes);
    }

    void endJob(const JobResult &result)
    {
        endOpenLines();
        if (!m_recorder) {
            const auto passed = m_tooLarge.find(jobsEnded());
            m_traced.jobs.push_back({nullptr, passed != m_tooLarge.end() ? passed->second
                                              : result.failure
                                                  ? Message("Trace", "The job failed, and was not recorded.")
                                                  : Message("Trace", "Several jobs before this one were too large.")});
            return;
        }
        m_recorder->finish(result.failure);
        m_spentBytes = m_recorder->spentBytes();
        m_recorder.reset();
        nameAsideFiles(*m_trace, result);
        if (result.failure)
            addUnreadInput(*m_trace, *m_code);
        else
            nameParts(*m_trace, result);
        m_traced.jobs.push_back({std::move(m_trace), {}});
    }

    void print(QStringView text, QString &openLine)
    {
        for (qsizetype end = 0; (end = text.indexOf(u'\n')) >= 0; text = text.mid(end + 1))
            addLine(std::exchange(openLine, {}).append(text.left(end)));
        openLine += text;
    }

    void endOpenLines()
    {
        for (QString &line : m_openLines) {
            if (!line.isEmpty())
                addLine(std::exchange(line, {}));
        }
    }

    void addLine(const QString &line)
    {
        if (m_recorder)
            m_recorder->printed(m_recorder->placeAtWork(), line);
        else if (m_traced.console.size() < ProjectTrace::maxConsoleLines)
            m_traced.console.push_back({line, jobsEnded()});
    }

    const Project &m_project;
    int m_recordLimit;
    const std::map<int, Message> &m_tooLarge;
    ProjectTrace m_traced;
    std::vector<std::shared_ptr<Trace>> m_traces;
    /// These three are set while a job is being recorded.
    JobCode *m_code = nullptr;
    std::shared_ptr<Trace> m_trace;
    std::optional<Recorder> m_recorder;
    qint64 m_spentBytes = 0;
    /// Of System.out and System.err.
    std::array<QString, 2> m_openLines;
};

} // namespace

ProjectTrace traceProject(const Project &project, const ProjectOptions &options, int recordLimit)
{
    std::map<QString, std::optional<BoundPath>> answers;
    ProjectOptions askingOnce = options;
    if (options.askForPath) {
        askingOnce.askForPath = [&](const PathQuestion &question) {
            if (!answers.contains(question.path))
                answers[question.path] = options.askForPath(question);
            return answers[question.path];
        };
    }
    std::map<int, Message> tooLarge;
    while (true) {
        ProjectRecorder recorder(project, recordLimit, tooLarge);
        try {
            return recorder.run(askingOnce);
        } catch (const TooLargeToAnimate &passed) {
            tooLarge[recorder.jobsEnded()] = passed.limit;
        }
    }
}

} // namespace shufflescope
