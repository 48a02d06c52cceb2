#include "core/project/project_job.h"

#include "core/project/java_calls.h"
#include "core/project/job_copy.h"
#include "core/project/own_classes.h"
#include "core/project/project_task.h"

namespace shufflescope {
namespace {

using Role = ConfiguredClass::Role;

QString frameworkGroup()
{
    return u"org.apache.hadoop.mapreduce.TaskCounter"_s;
}

/// Settings that Hadoop refuses fail the first map task, so until then any others will do.
ShuffleSpec withinRange(const ShuffleSpec &spec)
{
    const bool isValid = spec.bufferBytes > 0 && spec.bufferBytes < qint64{2048} << 20 && spec.spillPercent > 0 &&
                         spec.spillPercent <= 1;
    ShuffleSpec result = isValid ? spec : ShuffleSpec();
    result.mergeFactor = std::max(spec.mergeFactor, 2);
    return result;
}

} // namespace

ProjectJob::ProjectJob(Session &session, SubmittedJob job)
    : m_session(session), m_result{std::move(job)}, m_places(session.files())
{
    const ProjectOverrides &overrides = session.project().spec().overrides;
    m_plan.reducers = reducersOf(overrides, m_result.job.reducers);
    wantsLineSample = static_cast<bool>(session.options().sampleLine);
    m_plan.shuffle = overrides.appliedTo(withinRange(m_result.job.shuffle));
}

ProjectJob::ProjectJob(Session &session, const ProjectJob &original, const JobChanges &changes)
    : rowsLeft(original.rowsLeft), m_session(session), m_result{original.m_result.job}, m_plan(original.m_plan),
      m_storedSplits(original.m_storedSplits), m_splitMappers(original.m_splitMappers),
      m_settings(original.m_settings + changes.settings), m_places(session.files()), m_isCopy(true)
{
    m_plan.shuffle.bufferBytes = changes.bufferBytes.value_or(m_plan.shuffle.bufferBytes);
    if (changes.reducers) {
        m_plan.reducers = *changes.reducers;
        m_settings << u"mapreduce.job.reduces"_s << QString::number(m_plan.reducers);
    }
}

void ProjectJob::addClass(Role role, const QString &setting, const QString &name)
{
    m_result.job.classes.push_back(
        {role, name, declarationOf(m_session.project().program(), name), m_session.placeOfChoice(setting, name)});
    m_plan.combines |= role == Role::Combiner;
}

void ProjectJob::addSplit(QByteArray stored, Split split, const QString &mapper)
{
    m_session.countTask();
    constexpr qint64 mostBytes = qint64{1} << 40;
    const QString path = split.file;
    split.file = m_places.nameOf(path);
    split.bytes = std::clamp<qint64>(split.bytes, 0, mostBytes);
    split.start = std::clamp<qint64>(split.start, 0, mostBytes);
    split.blockBytes = std::clamp<qint64>(split.blockBytes, 1, mostBytes);
    m_plan.splits.push_back(std::move(split));
    m_storedSplits.push_back(std::move(stored));
    m_splitMappers += mapper.isEmpty() ? classOf(Role::Mapper) : mapper;

    const auto file = path.isEmpty() ? nullptr : m_session.files().find(path);
    if (const qint64 limit = m_session.options().rowLimit; limit > 0 && file && file->isBound())
        rowsLeft = limit;
}

bool ProjectJob::runTasks(QStringList settings)
{
    if (m_plan.reducers < 0 || m_plan.reducers > maxReducers)
        m_session.stop(Message("Project", "The job has %1 reducers. ShuffleScope runs from 0 to %2.")
                           .arg(m_plan.reducers)
                           .arg(maxReducers));
    for (int reducer = 0; reducer < m_plan.reducers; ++reducer)
        m_session.countTask();
    m_settings = std::move(settings);
    startObserving();

    const ProjectOptions &options = m_session.options();
    RunOptions run = {.observer = m_observer, .cancellation = options.cancellation};
    if (options.progress)
        run.progress = [&](const Progress &progress) { options.progress(m_result.job, progress); };
    try {
        m_result.summary = options.runJob ? options.runJob(*this, run) : runJob(*this, run);
    } catch (const TaskFailure &failure) {
        fail(failure);
    }
    m_session.driverMachine().allowSteps(options.limits.steps);
    return !m_result.failure;
}

void ProjectJob::startObserving()
{
    if (!std::exchange(m_hasStarted, true) && m_session.options().observe)
        m_observer = m_session.options().observe(m_result.job, *this);
}

void ProjectJob::fail(const Error &failure)
{
    if (!m_result.failure)
        m_result.failure = failure;
}

void ProjectJob::addCounters(const QStringList &list)
{
    for (qsizetype i = 0; i + 2 < list.size(); i += 3) {
        // A sum that is too large wraps round, as in Java.
        qint64 &sum = m_counters[{list[i], list[i + 1]}];
        sum = static_cast<qint64>(static_cast<quint64>(sum) + static_cast<quint64>(list[i + 2].toLongLong()));
    }
}

JobResult ProjectJob::finish()
{
    startObserving();
    if (m_result.failure)
        return {.job = m_result.job, .failure = m_result.failure};

    // What the tasks have counted themselves wins, since the old API does not count the values that it skips.
    for (const Counter counter : allCounters()) {
        if (qint64 &value = m_result.summary.counters[counter]; hasCounter(m_plan.reducers, counter))
            value = m_counters.try_emplace({frameworkGroup(), idOf(counter)}, value).first->second;
    }
    for (const QString &name : {u"SHUFFLED_MAPS"_s, u"MERGED_MAP_OUTPUTS"_s})
        m_counters[{frameworkGroup(), name}] = std::ssize(m_plan.splits) * m_plan.reducers;
    for (const auto &[name, value] : m_counters) {
        if (name.first != frameworkGroup())
            m_result.ownCounters.push_back({name.first, name.second, value});
    }
    if (!m_result.job.outputPath.isEmpty())
        m_result.output = m_session.files().filesUnder(m_result.job.outputPath);
    return m_result;
}

QStringList ProjectJob::counterList() const
{
    QStringList list;
    for (const auto &[name, value] : m_counters)
        list << name.first << name.second << QString::number(value);
    return list;
}

std::unique_ptr<TaskCode> ProjectJob::newTask(TaskName name)
{
    auto code = std::make_unique<ProjectTask>(m_session, *this, name);
    code->start();
    return code;
}

QString ProjectJob::classOf(Role role) const
{
    const auto found = std::ranges::find(m_result.job.classes, role, &ConfiguredClass::role);
    return found == m_result.job.classes.end() ? QString() : found->name;
}

JobOutline ProjectJob::outline()
{
    java::Program &program = m_session.project().program();
    const auto part = [&](Role role, const QString &method) {
        return classOf(role).isEmpty() ? CodePart() : partOf(program, classOf(role), method);
    };
    JobOutline outline = {
        .name = m_result.job.name,
        .keyClass = simpleNameOf(classOf(Role::MapOutputKey)),
        .valueClass = simpleNameOf(classOf(Role::MapOutputValue)),
        .partitioner = part(Role::Partitioner, u"getPartition"_s),
        .sort = part(Role::SortComparator, u"compare"_s),
        .combiner = part(Role::Combiner, u"reduce"_s),
        .combinerGroup = part(Role::CombinerGroupingComparator, u"compare"_s),
        .group = part(Role::GroupingComparator, u"compare"_s),
        .reducer = part(Role::Reducer, u"reduce"_s),
    };
    outline.partitionsByHash = outline.partitioner.name == u"HashPartitioner" && outline.partitioner.source.isEmpty();
    if (!outline.sort.exists())
        outline.sort = part(Role::MapOutputKey, u"compareTo"_s);
    for (const QString &mapper : m_splitMappers)
        outline.mappers.push_back(partOf(program, mapper, u"map"_s));
    return outline;
}

RecordFields ProjectJob::describe(RecordView record)
{
    // If the bytes cannot be read back, the job is about to fail. The objects still show what was meant.
    const auto fieldsOf = [&](Bytes bytes, bool isKey) {
        auto fields = describer().readBack(bytes, isKey);
        return fields ? std::move(*fields) : task ? task->fieldsOfWritten(isKey) : std::vector<NamedField>();
    };
    return {fieldsOf(record.key, true), fieldsOf(record.value, false)};
}

RecordDescriber &ProjectJob::describer()
{
    return m_describer
               ? *m_describer
               : m_describer.emplace(m_session.project().program(), m_settings, m_session.options().cancellation);
}

Error ProjectJob::errorFor(java::Machine &machine, java::Object *exception) const
{
    const java::Machine::Root kept(machine, exception);
    Error error = machine.errorFor(exception);
    const auto cause =
        attempt([&] { return machine.call(hadoopMethod(machine, u"Task", u"firstCause"_s), {exception}).object(); });
    if (cause && *cause != exception)
        error.javaException = machine.errorFor(*cause).javaException;

    // No line of the user's was running when a constructor is missing, but its class is to blame.
    const QString missing = u"java.lang.NoSuchMethodException: "_s;
    if (const QString &text = error.javaException; text.startsWith(missing)) {
        const QString name = text.sliced(missing.size()).section(u".<init>"_s, 0, 0);
        if (const Location declared = declarationOf(machine.program(), name); !declared.file.isEmpty())
            error.location = declared;
    }
    if (error.location.file.isEmpty())
        error.location = m_result.job.submittedAt;
    return error;
}

} // namespace shufflescope
