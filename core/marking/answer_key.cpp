#include "core/marking/answer_key.h"

#include "core/base/literals.h"
#include "core/job/validation.h"
#include "core/marking/allowed_changes.h"
#include "core/marking/tie_orders.h"

#include <QElapsedTimer>

#include <set>

namespace shufflescope::marking {
namespace {

/// The turns of the ties are cut short so that, together, they sort about this many records.
constexpr qint64 recordsForTurns = 1'000'000;
constexpr qint64 mostTurns = 200;

Job withReducers(Job job, int reducers)
{
    if (job.project)
        job.project->overrides.reducers = reducers;
    else if (reducers == 1)
        job.partition = {};
    else
        job.partition.reducers = reducers;
    return job;
}

QByteArrayList linesOf(const JobOutput &output)
{
    QByteArrayList lines;
    for (const ResultFile &file : output.files)
        lines += file.lines;
    return lines;
}

QByteArrayList sortedLinesOf(const std::vector<JobOutput> &results)
{
    QByteArrayList lines;
    for (const JobOutput &output : results)
        lines += linesOf(output);
    std::sort(lines.begin(), lines.end());
    return lines;
}

/// The same for outputs that differ only in the order of their lines, and of what is within a line.
QByteArrayList contentOf(const std::vector<JobOutput> &results)
{
    QByteArrayList lines = sortedLinesOf(results);
    for (QByteArray &line : lines)
        std::sort(line.begin(), line.end());
    std::sort(lines.begin(), lines.end());
    return lines;
}

/// What the solution's settings say of its task.
struct SolutionTraits {
    enum class Partitioner { Hash, Ranges, Own };

    bool groups = false;
    bool hasOwnSort = false;
    Partitioner partitioner = Partitioner::Hash;
};

SolutionTraits traitsOf(const Job &job)
{
    using Partitioner = SolutionTraits::Partitioner;
    const PartitionSpec &partition = job.partition;
    return {!job.group.isDefault() && (!job.group.java.isEmpty() || job.group.by != job.sortRule()),
            !job.sort.java.isEmpty() || std::ranges::any_of(job.sort.by, &RuleTerm::descending),
            partition.autoSplitPoints || !partition.splitPoints.empty() ? Partitioner::Ranges
            : partition.java.isEmpty()                                  ? Partitioner::Hash
                                                                        : Partitioner::Own};
}

SolutionTraits traitsOf(const SubmittedJob &job)
{
    using Role = ConfiguredClass::Role;
    SolutionTraits traits;
    for (const ConfiguredClass &part : job.classes) {
        traits.groups |= part.role == Role::GroupingComparator;
        traits.hasOwnSort |= part.role == Role::SortComparator;
        if (part.role == Role::Partitioner && !part.declaredAt.file.isEmpty())
            traits.partitioner = SolutionTraits::Partitioner::Own;
        else if (part.role == Role::Partitioner && part.name.endsWith(u"TotalOrderPartitioner"))
            traits.partitioner = SolutionTraits::Partitioner::Ranges;
    }
    return traits;
}

class KeyMaker {
public:
    KeyMaker(Job solution, const Cancellation &cancellation) : m_solution(std::move(solution))
    {
        m_key.assignment = std::exchange(m_solution.assignment, {}).value_or(AssignmentSpec());
        m_key.output.cancellation = cancellation;
        m_solution.lesson.clear();
    }

    AnswerKey make()
    {
        const GivenData visible = m_solution.project ? readProjectData() : dataOf(m_solution.input);
        const RunOutput first = add({}, m_solution, visible);
        for (const HiddenData &hidden : m_key.assignment.hidden) {
            try {
                addHidden(hidden, visible);
            } catch (Error &error) {
                if (error.kind != Error::Kind::Cancelled)
                    error.message =
                        Message("Marking", "On the hidden data “%1”: %2").arg(hidden.name).arg(error.message);
                throw;
            }
        }
        for (size_t index = 0; index < first.results.size(); ++index)
            m_key.rules.push_back(rulesFor(first, index));
        if (m_mostBytes == 0)
            throw Error(Error::Kind::BadJob,
                        Message("Marking", "The solution writes nothing, so there is no answer to mark by."));
        if (std::ranges::none_of(m_key.data, [&](const KeyedData &data) { return differs(first, data); }))
            findFewerRows(first, visible);

        m_key.output.mostBytes = 8 * m_mostBytes + (16 << 20);
        m_key.output.cancellation = {};
        // A project is interpreted, and so is far slower than a job of rules.
        m_key.timeLimit = std::chrono::seconds(20) + std::chrono::milliseconds(m_milliseconds * (m_project ? 20 : 200));
        return std::move(m_key);
    }

private:
    /// From here on the solution holds its sources, and names each file of its data.
    GivenData readProjectData()
    {
        const ProjectSources sources = loadSources(*m_solution.project, m_key.output.cancellation);
        m_project = std::make_unique<Project>(*m_solution.project, sources);
        const RunOutput first = run(m_solution);
        m_key.output.takesLooseFiles = first.results.back().lineCount() == 0;
        GivenData data = dataOf(*m_solution.project, first.program);

        ProjectSpec &project = *m_solution.project;
        project.main = m_project->driver();
        project.sources.clear();
        project.input.clear();
        project.sourceTexts.clear();
        for (const java::SourceFile &file : sources.java)
            project.sourceTexts[file.path] = file.text;
        requireChangeableFiles(project, m_key.assignment);
        m_solution = solutionOn(data);
        return data;
    }

    [[nodiscard]] Job solutionOn(const GivenData &data) const
    {
        Job job = m_solution;
        if (!job.project) {
            job.input = withGivenData(job.input, data);
            return job;
        }
        job.project->files.clear();
        for (const GivenFile &file : data)
            job.project->files.push_back(file.source);
        return job;
    }

    void addHidden(const HiddenData &hidden, const GivenData &visible)
    {
        if (m_project) {
            const GivenData data = replacedBy(visible, hidden);
            add(hidden.name, solutionOn(data), data);
            return;
        }
        Job job = m_solution;
        job.input.files = hidden.files;
        job.input.text = hidden.text;
        if (hidden.text)
            job.input.encoding.clear();
        add(hidden.name, job, dataOf(job.input));
    }

    RunOutput add(const QString &name, const Job &job, const GivenData &files)
    {
        QElapsedTimer clock;
        clock.start();
        RunOutput output = run(job);
        m_milliseconds += clock.elapsed();
        qint64 bytes = 0;
        for (const QByteArray &line : sortedLinesOf(output.results))
            bytes += line.size() + 16;
        m_mostBytes = std::max(m_mostBytes, bytes);
        for (size_t index = 0; index < output.results.size(); ++index) {
            if (output.results[index].lineCount() < output.results[index].mapOutputRecords)
                m_joinsRecords.insert(index);
        }
        m_key.data.push_back({name, files, job, answersOf(job, output)});
        return output;
    }

    [[nodiscard]] RunOutput run(const Job &job) const
    {
        RunOutput output = outputOf(job, m_project.get(), m_key.output);
        if (output.failure)
            throw Error(*output.failure);
        if (output.results.empty())
            throw Error(Error::Kind::BadJob, Message("Marking", "The solution runs no job."));
        return output;
    }

    /// Empty if the job fails so. The groups are moved in the jobs that write only at their end by `earlier`.
    [[nodiscard]] std::vector<JobOutput> runTurned(const Job &job, TieOrder order, std::vector<TieLog> &logs,
                                                   const std::vector<TieLog> &earlier = {}) const
    {
        OutputOptions options = m_key.output;
        logs.clear();
        options.runJob = [&](JobCode &code, const RunOptions &engine) {
            order.movesGroups = logs.size() < earlier.size() && earlier[logs.size()].writesOnlyAtEnd();
            return runWithTiesTurned(code, engine, order, logs.emplace_back());
        };
        const RunOutput output = outputOf(job, m_project.get(), options);
        return output.failure ? std::vector<JobOutput>() : output.results;
    }

    /// With `earlier` the groups move too.
    /// A reducer that ranks rows in cleanup() has ties of its own, which the order of its groups decides. None if that
    /// order decides the scores too, since the solution then relies on the sort.
    [[nodiscard]] std::vector<std::vector<JobOutput>> shuffledRuns(const Job &job, const std::vector<JobOutput> &plain,
                                                                   const std::vector<TieLog> &earlier,
                                                                   qint64 turns) const
    {
        constexpr int turnsWithoutNews = 40;
        std::vector<std::vector<JobOutput>> runs;
        std::set<std::tuple<size_t, qsizetype, QByteArray>> seen;
        for (int turn = tiesDescending, lastNews = 0; turn < turns && turn < lastNews + turnsWithoutNews; ++turn) {
            std::vector<TieLog> logs;
            std::vector<JobOutput> moved = runTurned(job, {turn, true}, logs, earlier);
            if (moved.size() != plain.size() || (runs.empty() && turn == 2 && !earlier.empty()))
                return {};
            for (size_t index = 0; index < plain.size(); ++index) {
                const QByteArrayList lines = linesOf(moved[index]);
                if (!earlier.empty() && !haveSameScores(linesOf(plain[index]), lines))
                    return {};
                for (qsizetype place = 0; place < lines.size(); ++place)
                    lastNews = seen.emplace(index, place, lines[place]).second ? turn : lastNews;
            }
            if (moved != plain)
                runs.push_back(std::move(moved));
        }
        return runs;
    }

    [[nodiscard]] std::vector<TurnedOutputs> turnedOutputsOf(const Job &job, const std::vector<JobOutput> &plain)
    {
        std::vector<TurnedOutputs> outputs;
        qint64 records = 1;
        for (const JobOutput &output : plain) {
            outputs.push_back({output});
            records += output.mapOutputRecords;
        }
        qsizetype longestTie = 0;
        bool changesLines = false;
        bool changesContent = false;
        const QByteArrayList plainLines = sortedLinesOf(plain);
        const QByteArrayList plainContent = contentOf(plain);
        std::vector<TieLog> logs;
        const auto addTurn = [&](int turn) {
            const std::vector<JobOutput> turned = runTurned(job, {turn}, logs);
            if (turned.size() != plain.size())
                return;
            for (const TieLog &log : logs)
                longestTie = std::max(longestTie, log.longestTie);
            changesLines |= sortedLinesOf(turned) != plainLines;
            changesContent = changesContent || (changesLines && contentOf(turned) != plainContent);
            for (size_t index = 0; index < plain.size(); ++index) {
                outputs[index].callOfLine = logs.at(turned[index].job).callOfLine;
                if (turned[index] != plain[index])
                    outputs[index].variants.push_back(turned[index]);
            }
        };
        addTurn(tiesDescending);
        // Three orders show which lines only change places. If ties decide what is written, each must come first once.
        const qint64 turns = std::clamp<qint64>(recordsForTurns / records, 2, mostTurns);
        for (int turn = 0; turn < std::min<qint64>(turns, longestTie) && (turn < 2 || changesLines); ++turn)
            addTurn(turn);
        const auto addShuffles = [&](const std::vector<TieLog> &earlier) {
            for (const std::vector<JobOutput> &moved : shuffledRuns(job, plain, earlier, turns)) {
                changesContent = changesContent || contentOf(moved) != plainContent;
                for (size_t index = 0; index < plain.size(); ++index)
                    outputs[index].variants.push_back(moved[index]);
            }
        };
        if (changesContent && longestTie > 2)
            addShuffles({});
        if (std::ranges::any_of(logs, &TieLog::writesOnlyAtEnd))
            addShuffles(logs);
        m_key.tiesChangeLines |= changesLines || changesContent;
        m_key.tiesChangeContent |= changesContent;
        return outputs;
    }

    [[nodiscard]] std::vector<Answer> answersOf(const Job &job, const RunOutput &output)
    {
        const std::vector<TurnedOutputs> own = turnedOutputsOf(job, output.results);
        std::vector<TurnedOutputs> inOneFile;
        if (std::ranges::any_of(output.results, [](const JobOutput &result) { return result.reducers > 1; })) {
            const Job single = withReducers(job, 1);
            if (const RunOutput joined = outputOf(single, m_project.get(), m_key.output); !joined.failure)
                inOneFile = turnedOutputsOf(single, joined.results);
        }
        std::vector<Answer> answers;
        for (size_t index = 0; index < own.size(); ++index)
            answers.emplace_back(own[index],
                                 inOneFile.size() == own.size() ? std::optional(inOneFile[index]) : std::nullopt);
        return answers;
    }

    /// One that uses any further reducers only spreads the work. One that does not says which file a line belongs in.
    [[nodiscard]] bool partitionerFitsAnyNumber(const JobOutput &own, size_t index) const
    {
        constexpr int further = 31;
        const RunOutput wider = outputOf(withReducers(m_solution, std::min(own.reducers + further, maxReducers)),
                                         m_project.get(), m_key.output);
        return !wider.failure && index < wider.results.size() &&
               std::ranges::any_of(wider.results[index].files, [&](const ResultFile &file) {
                   return !file.lines.isEmpty() && std::ranges::count(own.files, file) == 0;
               });
    }

    [[nodiscard]] MatchRules rulesFor(const RunOutput &run, size_t index) const
    {
        using Partitioner = SolutionTraits::Partitioner;
        const JobOutput &own = run.results[index];
        const SolutionTraits traits = m_project ? traitsOf(run.program.jobs[own.job].job) : traitsOf(m_solution);
        const AssignmentSpec &assignment = m_key.assignment;
        MatchRules rules;
        rules.freeReducers = assignment.freeReducers ? *assignment.freeReducers
                                                     : own.reducers <= 1 || traits.partitioner != Partitioner::Own ||
                                                           partitionerFitsAnyNumber(own, index);

        const bool keepsRecords = !m_joinsRecords.contains(index) && !assignment.freeReducers.value_or(false);
        const bool onlySorts = !traits.groups && (traits.hasOwnSort || keepsRecords);
        const auto isInTotalOrder = [&] {
            // With the number left out, the files are held against the order of one reducer.
            JobOutput joined = own;
            joined.reducers = -1;
            return !m_key.data.front().answers[index].differenceOf(joined, {true, LineOrder::Total});
        };
        if (!assignment.orderCounts.value_or(own.reducers > 0))
            rules.order = LineOrder::Any;
        else if (own.reducers <= 1 ? onlySorts || own.reducers == 0
                                   : traits.partitioner == Partitioner::Ranges ||
                                         (traits.partitioner == Partitioner::Own && onlySorts && isInTotalOrder()))
            rules.order = LineOrder::Total;
        else if (traits.groups)
            rules.order = LineOrder::WholeGroups;
        return rules;
    }

    [[nodiscard]] bool differs(const RunOutput &output, const KeyedData &data) const
    {
        int job = 0;
        return differenceOf(output.results, data, m_key.rules, job).has_value();
    }

    void findFewerRows(const RunOutput &first, const GivenData &visible)
    {
        for (const RowChoice choice : {RowChoice::FirstHalf, RowChoice::SecondHalf, RowChoice::FirstRow}) {
            GivenData files = withFewerRows(visible, choice, m_solution.input.encoding);
            // A job of rules would read several texts as one, with their headers among the rows.
            if (!m_project)
                files.resize(1);
            const Job job = solutionOn(files);
            const RunOutput output = outputOf(job, m_project.get(), m_key.output);
            if (output.failure || output.results.empty())
                continue;
            if (KeyedData data{{}, files, job, answersOf(job, output)}; differs(first, data)) {
                m_key.fewerRows = std::move(data);
                return;
            }
        }
    }

    Job m_solution;
    std::unique_ptr<Project> m_project;
    AnswerKey m_key;
    /// The answers that have fewer lines than records on some of the data.
    std::set<size_t> m_joinsRecords;
    qint64 m_mostBytes = 0;
    qint64 m_milliseconds = 0;
};

} // namespace

AnswerKey answerKeyOf(const Job &assignment, const Cancellation &cancellation)
{
    validateJob(assignment);
    if (assignment.assignment && assignment.assignment->isStudentCopy) {
        throw Error(Error::Kind::BadJob,
                    Message("Marking", "This is the students' copy of the assignment, which has no solution. Mark "
                                       "with the teacher's file."));
    }
    try {
        return KeyMaker(assignment, cancellation).make();
    } catch (Error &error) {
        if (error.kind != Error::Kind::Cancelled && error.kind != Error::Kind::Storage) {
            error.kind = Error::Kind::BadJob;
            error.message = Message("Marking", "%1\nThis is about the assignment itself, so nothing was marked.")
                                .arg(error.message);
        }
        throw;
    }
}

std::optional<Difference> differenceOf(const std::vector<JobOutput> &results, const KeyedData &data,
                                       const std::vector<MatchRules> &rules, int &job)
{
    for (size_t index = 0; index < data.answers.size(); ++index) {
        // A program may run more jobs than the solution, and in another order. The one that comes nearest counts.
        std::optional<Difference> nearest;
        for (const JobOutput &output : results) {
            std::optional<Difference> difference =
                data.answers[index].differenceOf(output, rules[std::min(index, rules.size() - 1)]);
            if (!difference) {
                nearest.reset();
                break;
            }
            if (!nearest || difference->rightLines >= nearest->rightLines) {
                nearest = std::move(difference);
                job = output.job;
            }
        }
        if (nearest)
            return nearest;
    }
    return {};
}

} // namespace shufflescope::marking
