#include "core/project/project_task.h"

#include "core/base/text.h"
#include "core/java/model/symbols.h"
#include "core/java/step_watcher.h"
#include "core/project/java_calls.h"

namespace shufflescope {
namespace {

using java::Value;

/// A packed file gives far more than its own size, but not more than this.
constexpr qint64 mostRowsPerByte = 64;
constexpr qint64 mostBytesEmittedPerByte = 4096;
/// cleanup() may have to go through all that the task has kept.
constexpr qint64 stepsPerRecordKept = 1000;

void blameNothing(Error &)
{
}

} // namespace

void checkRowCount(const Session &session, qint64 rows, qint64 splitBytes)
{
    if ((rows - session.options().limits.recordsInARow) / mostRowsPerByte > splitBytes) {
        session.stop(Message("Project", "The record reader has given %1 records from %2 bytes, and was stopped. Does "
                                        "it ever say that there are no more?")
                         .arg(rows)
                         .arg(splitBytes));
    }
}

ProjectTask::ProjectTask(Session &session, ProjectJob &job, TaskName name)
    : m_session(session), m_job(job), m_limits(session.options().limits), m_name(name),
      m_ownMachine(session.newTaskMachine()), m_machine(m_ownMachine ? *m_ownMachine : session.driverMachine()),
      m_running(session.machine, &m_machine), m_task(m_machine, nullptr),
      m_splitBytes(name.kind == TaskName::Kind::Map ? job.plan().splits[name.number].bytes : 0)
{
    m_job.task = this;
    if (job.isWatched())
        m_watcher.emplace(m_machine, job.outline(), name);
}

ProjectTask::~ProjectTask()
{
    m_job.task = nullptr;
}

/// Runs Java. If that fails, `blame` adds the records in hand to the error, unless a call within it has done so.
template <typename Code, typename Blame> auto ProjectTask::guarded(const Code &code, const Blame &blame)
{
    try {
        renewSteps();
        return code();
    } catch (const java::Thrown &thrown) {
        TaskFailure failure(m_job.errorFor(m_machine, thrown.exception));
        blame(failure);
        throw failure;
    } catch (Error &error) {
        if (error.kind == Error::Kind::JobFailed && error.records.isEmpty())
            blame(error);
        throw;
    }
}

Value ProjectTask::call(QStringView className, const QString &method, std::initializer_list<Value> arguments)
{
    return m_machine.call(hadoopMethod(m_machine, className, method), arguments);
}

void ProjectTask::renewSteps()
{
    m_machine.allowSteps(m_limits.steps + stepsPerRecordKept * m_recordsRead);
}

void ProjectTask::start()
{
    const auto create = [&] {
        const Value settings = m_machine.newStrings(m_job.settings());
        if (m_name.kind == TaskName::Kind::Reduce)
            return call(u"Task", u"startReduce"_s, {settings, m_name.number, m_job.isWatched()});
        const Value split = m_machine.newBytes(m_job.storedSplit(m_name.number));
        return call(u"Task", u"startMap"_s, {settings, m_name.number, split, m_job.rowsLeft, m_job.isWatched()});
    };
    m_task.set(guarded(create, blameNothing).object());
}

void ProjectTask::map(MapContext &context)
{
    const Override open(m_session.channels, {.task = this, .map = &context, .output = &context.output()});
    guarded([&] { call(u"Task", u"run"_s, {m_task.get()}); }, [&](Error &error) { blameRow(error); });
    context.reportProgress(m_splitBytes);
    m_job.rowsLeft -= m_rows;
}

void ProjectTask::showRows(MapContext &context, qint64 most)
{
    const Override open(m_session.channels, {.task = this, .map = &context});
    const auto read = [&] {
        call(u"MapTask", u"showRows"_s,
             {m_machine.newStrings(m_job.settings()), m_name.number,
              m_machine.newBytes(m_job.storedSplit(m_name.number)), std::min(most, m_job.rowsLeft)});
    };
    guarded(read, blameNothing);
    m_job.rowsLeft -= m_rows;
}

void ProjectTask::blameRow(Error &error)
{
    constexpr qsizetype longestRow = 200;
    renewSteps();
    const QStringList place =
        attempt([&] { return stringsOf(call(u"MapTask", u"placeInInput"_s, {m_task.get()})); }).value_or(QStringList());
    if (place.size() < 4)
        return;
    if (!place[0].isEmpty())
        error.input = m_job.places().placeOf(place[0], place[1].toLongLong(), place[2].toLongLong());
    error.records = {u'"' + cutShort(place[3], longestRow) + u'"'};
}

void ProjectTask::combine(GroupStream &groups, RecordSink &out)
{
    // What the combiner reads is no progress of the map's, which may be in a loop that fills one buffer after another.
    const Override records(m_recordsInARow, 0);
    const Override bytes(m_bytesInARow, 0);
    const Override read(m_recordsRead, 0);
    runOverGroups(u"MapTask", u"combine"_s, {.task = this, .groups = &groups, .combined = &out});
}

void ProjectTask::reduce(GroupStream &groups, TaskOutput &out)
{
    runOverGroups(u"Task", u"run"_s, {.task = this, .groups = &groups, .output = &out});
    commit();
}

void ProjectTask::runOverGroups(QStringView className, const QString &method, const TaskChannels &channels)
{
    const Override open(m_session.channels, channels);
    guarded([&] { call(className, method, {m_task.get()}); },
            [&](Error &error) {
                if (m_session.channels.isInGroup)
                    error.records = {m_job.describer().recordText(channels.groups->current())};
            });
}

void ProjectTask::commit()
{
    m_job.addCounters(guarded([&] { return stringsOf(call(u"Task", u"finish"_s, {m_task.get()})); }, blameNothing));
}

std::vector<NamedField> ProjectTask::fieldsOfWritten(bool isKey)
{
    const auto describe = [&] { return namedFieldsOf(call(u"MapTask", u"describeWritten"_s, {m_task.get(), isKey})); };
    return m_name.kind == TaskName::Kind::Map ? attempt(describe).value_or(std::vector<NamedField>())
                                              : std::vector<NamedField>();
}

std::array<java::Object *, 3> ProjectTask::lastWritten()
{
    const std::span objects = call(u"MapTask", u"lastWritten"_s, {m_task.get()}).object()->elements<java::Object *>();
    return {objects[0], objects[1], objects[2]};
}

bool ProjectTask::isWatched() const
{
    return m_job.isWatched() || java::StepWatcher::current() != nullptr;
}

bool ProjectTask::findDecoders(java::Object *key, java::Object *value)
{
    if (!std::exchange(m_hasSoughtDecoders, true) && !isWatched()) {
        m_keyDecoder = FieldDecoder::of(m_machine, key);
        m_valueDecoder = FieldDecoder::of(m_machine, value);
    }
    return m_keyDecoder && m_valueDecoder;
}

void ProjectTask::countRow(MapContext &context, qint64 bytesRead)
{
    constexpr qint64 rowsPerReport = 4096;
    context.countRow();
    countRecordRead();
    if (++m_rows % rowsPerReport == 0) {
        checkRowCount(m_session, m_rows, m_splitBytes);
        m_bytesReported = std::clamp(bytesRead, m_bytesReported, m_splitBytes);
        context.reportProgress(m_bytesReported);
    }
}

void ProjectTask::countRecordRead()
{
    ++m_recordsRead;
    m_recordsInARow = m_bytesInARow = 0;
    m_session.countRecordRead();
    renewSteps();
}

void ProjectTask::countRecordWritten(qint64 bytesEmitted)
{
    m_bytesEmitted += bytesEmitted;
    if (++m_recordsInARow > m_limits.recordsInARow + m_limits.recordsPerRecordRead * m_recordsRead ||
        (m_bytesInARow += bytesEmitted) > m_limits.bytesInARow + m_splitBytes ||
        m_bytesEmitted > m_limits.bytesInARow + mostBytesEmittedPerByte * m_splitBytes) {
        m_session.stop(Message("Project", "The code has written far more records than it has read, and was stopped. Is "
                                          "there a loop that never ends?"));
    }
}

ProjectComparator &ProjectTask::Order::create() const
{
    using Use = ProjectComparator::Use;
    const auto create = [&] {
        return m_task.call(u"Task", u"comparator"_s, {m_task.m_task.get(), static_cast<int>(m_use)});
    };
    // The Java task keeps it alive.
    java::Object *object = m_task.guarded(create, blameNothing).object();
    return m_comparator.emplace(m_task.m_machine, object, m_task.m_job.classOf(ConfiguredClass::Role::MapOutputKey),
                                m_task.isWatched() ? Use::Watched : Use::Unwatched);
}

void ProjectTask::Order::renew()
{
    m_task.guarded([&] { m_task.call(u"Task", u"renewSortComparator"_s, {m_task.m_task.get()}); }, blameNothing);
    // An inert one never uses its Java object, and another thread may be using it.
    if (!isInert())
        create();
}

int ProjectTask::Order::compare(Bytes a, Bytes b) const
{
    ProjectComparator &code = comparator();
    if (const std::optional<int> result = code.compareWithoutJava(a, b))
        return *result;
    const auto blameKeys = [&](Error &error) {
        error.records = {m_task.m_job.describer().keyText(a), m_task.m_job.describer().keyText(b)};
    };
    return m_task.guarded([&] { return code.compareInJava(a, b); }, blameKeys);
}

Verdict ProjectTask::Order::judge(Bytes a, Bytes b) const
{
    CodeWatcher *lines = m_task.watcher();
    if (!lines)
        return KeyOrder::judge(a, b);
    lines->forgetComparison();
    const int result = compare(a, b);
    return {.result = result, .javaLine = lines->takeComparisonLine(m_use)};
}

} // namespace shufflescope
