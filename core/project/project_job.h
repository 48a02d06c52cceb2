#pragma once

#include "core/project/input_places.h"
#include "core/project/record_describer.h"
#include "core/project/session.h"

namespace shufflescope {

/// An exception that has ended a task. Unlike any other Error it ends only the job, and the driver goes on.
struct TaskFailure : Error {
    explicit TaskFailure(Error error) : Error(std::move(error)) {}
};

/// A job without reducers stays one, whatever the user asks for.
inline int reducersOf(const ProjectOverrides &overrides, int configured)
{
    return configured == 0 ? 0 : overrides.reducers.value_or(configured);
}

/// Whether Hadoop keeps that counter for a job with so many reducers.
inline bool hasCounter(int reducers, Counter counter)
{
    return reducers > 0 || counter == Counter::MapInputRecords || counter == Counter::MapOutputRecords ||
           counter == Counter::SpilledRecords;
}

/// One job that the driver has submitted. Submission.java describes it piece by piece, and then has it run.
class ProjectJob final : public JobCode {
public:
    ProjectJob(Session &session, SubmittedJob job);
    /// For Session::continueFrom.
    ProjectJob(Session &session, const ProjectJob &original, const JobChanges &changes);

    void addClass(ConfiguredClass::Role role, const QString &setting, const QString &name);
    /// `split` names its file by the program's path. `mapper` is empty unless the split has one of its own.
    void addSplit(QByteArray stored, Split split, const QString &mapper);
    /// False if a task has failed.
    bool runTasks(QStringList settings);
    /// Only the first failure counts.
    void fail(const Error &failure);
    JobResult finish();
    /// Group, name and value in turn, as the driver gets them.
    [[nodiscard]] QStringList counterList() const;

    [[nodiscard]] const JobPlan &plan() const override { return m_plan; }
    [[nodiscard]] std::unique_ptr<TaskCode> newTask(TaskName task) override;
    [[nodiscard]] JobOutline outline() override;
    [[nodiscard]] RecordFields describe(RecordView record) override;

    // For its tasks.
    [[nodiscard]] const Session &session() const { return m_session; }
    [[nodiscard]] const QStringList &settings() const { return m_settings; }
    [[nodiscard]] const QByteArray &storedSplit(int map) const { return m_storedSplits[map]; }
    [[nodiscard]] bool isWatched() const { return m_observer != nullptr || m_isCopy; }
    /// The first class of that role; empty if there is none.
    [[nodiscard]] QString classOf(ConfiguredClass::Role role) const;
    [[nodiscard]] InputPlaces &places() { return m_places; }
    [[nodiscard]] RecordDescriber &describer();
    /// The error for an exception of the job's code. Its javaException is the innermost cause.
    [[nodiscard]] Error errorFor(java::Machine &machine, java::Object *exception) const;
    /// Takes a task's counters, in the form of counterList().
    void addCounters(const QStringList &list);

    /// Requires `wantsLineSample`.
    void sampleLine(const WrittenLine &line) { wantsLineSample = m_session.options().sampleLine(m_result.job, line); }

    bool wantsLineSample = false;
    /// What its maps may still read.
    qint64 rowsLeft = std::numeric_limits<qint64>::max();
    /// The one that is running.
    ProjectTask *task = nullptr;

private:
    void startObserving();

    Session &m_session;
    JobResult m_result;
    JobPlan m_plan;
    std::vector<QByteArray> m_storedSplits;
    QStringList m_splitMappers;
    QStringList m_settings;
    InputPlaces m_places;
    std::optional<RecordDescriber> m_describer;
    bool m_hasStarted = false;
    bool m_isCopy = false;
    Observer *m_observer = nullptr;
    /// By group and name.
    std::map<std::pair<QString, QString>, qint64> m_counters;
};

} // namespace shufflescope
