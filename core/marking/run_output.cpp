#include "core/marking/run_output.h"

#include "core/base/literals.h"
#include "core/export/project/program_files.h"
#include "core/marking/given_data.h"
#include "core/project/path_binder.h"
#include "core/rules/rule_job.h"
#include "core/storage/part_folder.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <zlib.h>

#include <array>

namespace shufflescope::marking {
namespace {

void spendOutput(qint64 &bytesLeft, qint64 bytes)
{
    if ((bytesLeft -= bytes) < 0)
        throw Error(Error::Kind::BadInput, Message("Marking", "The output is far too large."));
}

void addLines(QByteArrayList &lines, const QByteArray &text)
{
    for (QByteArray line : text.split('\n')) {
        while (line.endsWith(' ') || line.endsWith('\t') || line.endsWith('\r'))
            line.chop(1);
        lines += line;
    }
}

/// A line takes memory besides its text.
constexpr qint64 bytesPerLine = 16;

class LineKeeper final : public ResultSink {
public:
    LineKeeper(JobOutput &output, qint64 mostBytes) : m_output(output), m_bytesLeft(mostBytes) {}

    std::unique_ptr<PartWriter> openPart(int reducer) override
    {
        m_output.files.push_back({partFileName(reducer), u"part"_s, reducer});
        return std::make_unique<Part>(*this);
    }

private:
    class Part final : public PartWriter {
    public:
        explicit Part(LineKeeper &keeper) : m_keeper(keeper) {}

        void writeLine(const OutputLine &line) override
        {
            spendOutput(m_keeper.m_bytesLeft, std::ssize(line.text) + bytesPerLine);
            addLines(m_keeper.m_output.files.back().lines, QByteArray(line.text.data(), std::ssize(line.text)));
        }

    private:
        LineKeeper &m_keeper;
    };

    JobOutput &m_output;
    qint64 m_bytesLeft;
};

JobOutput outputOfRules(const Job &job, const OutputOptions &options)
{
    JobOutput output{.reducers = job.partition.reducers};
    LineKeeper keeper(output, options.mostBytes);
    RuleJob code(job, {.result = &keeper, .threads = 1, .cancellation = options.cancellation}, RecordBytes::AsStored);
    const RunOptions run{.result = &keeper, .threads = 1, .cancellation = options.cancellation};
    const RunSummary summary = options.runJob ? options.runJob(code, run) : runJob(code, run);
    output.mapOutputRecords = summary.counters[Counter::MapOutputRecords];
    return output;
}

/// For gzip and for Hadoop's .deflate. What is neither comes back as it is.
QByteArray inflated(QByteArray packed, qint64 &bytesLeft)
{
    constexpr int eitherHeader = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray text;
    std::array<char, 1 << 16> block;
    int status = Z_OK;
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef *>(block.data());
        stream.avail_out = static_cast<uInt>(block.size());
        status = inflate(&stream, Z_NO_FLUSH);
        const qsizetype count = std::ssize(block) - stream.avail_out;
        spendOutput(bytesLeft, count);
        text.append(block.data(), count);
    }
    return status == Z_STREAM_END ? text : packed;
}

void addResultFile(JobOutput &output, const QString &name, const java::File &file, qint64 &bytesLeft)
{
    static const QRegularExpression numbered(uR"(\A(.*?)(?:-[mr])?-(\d{5})(?:\.\w+)?\z)"_s);
    if (lastNameOf(name).startsWith(u'_') || lastNameOf(name).startsWith(u'.'))
        return;
    spendOutput(bytesLeft, file.size());
    QByteArray text = file.readAll();
    if (name.endsWith(u".gz") || name.endsWith(u".deflate"))
        text = inflated(text, bytesLeft);
    if (!looksLikeText(std::string_view(text.constData(), std::min<qsizetype>(text.size(), 4096)))) {
        throw Error(Error::Kind::BadInput,
                    Message("Marking", "The output file %1 is not text, so it cannot be compared.").arg(name));
    }
    spendOutput(bytesLeft, text.count('\n') * bytesPerLine);
    const QRegularExpressionMatch match = numbered.match(name);
    ResultFile result{name, match.hasMatch() ? match.captured(1) : name, match.captured(2).toInt()};
    if (!text.isEmpty())
        addLines(result.lines, text.endsWith('\n') ? text.chopped(1) : text);
    output.files.push_back(std::move(result));
}

bool isReadLater(const ProjectResult &run, const SubmittedJob &job)
{
    return std::ranges::any_of(run.jobs, [&](const JobResult &later) {
        return later.job.number > job.number && std::ranges::any_of(later.job.inputPaths, [&](const QString &path) {
                   return liesAt(path, job.outputPath) || liesAt(job.outputPath, withoutPattern(path));
               });
    });
}

std::vector<JobOutput> resultsOf(const ProjectResult &run, const OutputOptions &options)
{
    std::vector<JobOutput> results;
    qint64 bytesLeft = options.mostBytes;
    const auto isLeft = [&](const java::FileSystem::Entry &file) {
        return std::ranges::count(run.files, file.file, &java::FileSystem::Entry::file) > 0;
    };
    for (const JobResult &job : run.jobs) {
        const bool isLast = &job == &run.jobs.back();
        if (job.failure || (!isLast && (isReadLater(run, job.job) || std::ranges::none_of(job.output, isLeft))))
            continue;
        JobOutput output{job.job.number, static_cast<int>(job.summary.reducers.size()),
                         job.summary.counters[Counter::MapOutputRecords]};
        for (const auto &[name, file] : job.output)
            addResultFile(output, name, *file, bytesLeft);
        for (const java::FileSystem::Entry &left : run.files) {
            const auto holds = [&](const JobResult &any) {
                return !any.job.outputPath.isEmpty() && liesAt(left.path, any.job.outputPath);
            };
            if (isLast && options.takesLooseFiles && std::ranges::none_of(run.jobs, holds))
                addResultFile(output, lastNameOf(left.path), *left.file, bytesLeft);
        }
        std::ranges::stable_sort(output.files, {},
                                 [](const ResultFile &file) { return std::pair(file.series, file.task); });
        results.push_back(std::move(output));
    }
    return results;
}

} // namespace

qsizetype JobOutput::lineCount() const
{
    qsizetype count = 0;
    for (const ResultFile &file : files)
        count += file.lines.size();
    return count;
}

QByteArrayList JobOutput::lines() const
{
    QByteArrayList all;
    for (const ResultFile &file : files)
        all += file.lines;
    return all;
}

QByteArrayList linesOf(const std::vector<JobOutput> &results)
{
    QByteArrayList lines;
    for (const JobOutput &output : results)
        lines += output.lines();
    return lines;
}

QByteArrayList sortedLines(QByteArrayList lines)
{
    std::sort(lines.begin(), lines.end());
    return lines;
}

ProjectLimits limitsFor(qint64 mostBytes)
{
    ProjectLimits limits;
    limits.files.bytes = std::clamp<qint64>(32 * mostBytes, 512 << 20, limits.files.bytes);
    return limits;
}

RunOutput outputOf(const Job &job, Project *project, const OutputOptions &options)
{
    RunOutput output;
    try {
        if (!project) {
            output.results = {outputOfRules(job, options)};
            return output;
        }
        project->setSpec(*job.project);
        ProjectOptions run{
            .cancellation = options.cancellation, .runJob = options.runJob, .limits = limitsFor(options.mostBytes)};
        std::optional<Error> refusal;
        run.notice = [&](const Notice &notice) {
            if (notice.what == u"job-refused" && !refusal)
                refusal = notice.cause;
        };
        output.program = project->run(run);
        // A driver may catch the exception by which Hadoop refuses a job.
        output.failure = output.program.firstFailure() ? output.program.firstFailure() : refusal;
        output.results = resultsOf(output.program, options);
    } catch (const Error &error) {
        if (error.kind == Error::Kind::Cancelled || error.kind == Error::Kind::Storage)
            throw;
        output.failure = error;
    }
    return output;
}

} // namespace shufflescope::marking
