#pragma once

#include "core/java/machine.h"
#include "core/project/path_binder.h"

#include <map>

namespace shufflescope {

class ProjectJob;
class ProjectTask;
struct JobChanges;

/// The engine's side of the task whose Java is running. What the task may not use now is null.
struct TaskChannels {
    ProjectTask *task = nullptr;
    MapContext *map = nullptr;
    GroupStream *groups = nullptr;
    RecordSink *combined = nullptr;
    TaskOutput *output = nullptr;
    /// `groups` has a current record.
    bool isInGroup = false;
};

/// One run of a project: its files, its console, and its jobs one after another. Each machine that runs the program's
/// code has it as a service, through which the natives of shufflescope.hadoop.Engine reach it.
class Session {
public:
    Session(const Project &project, const ProjectOptions &options);
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    ProjectResult run(const QString &driver);
    /// In place of run(): takes a copy of that job, and of its program's files and static fields. See JobCopy.
    void continueFrom(const ProjectJob &job, const JobChanges &changes);

    [[nodiscard]] const Project &project() const { return m_project; }
    [[nodiscard]] const ProjectOptions &options() const { return m_options; }
    [[nodiscard]] java::FileSystem &files() { return m_files; }
    [[nodiscard]] PathBinder &binder() { return m_binder; }
    [[nodiscard]] java::Machine &driverMachine() const { return *m_driverMachine; }
    /// Null if tasks share the driver's machine.
    [[nodiscard]] std::unique_ptr<java::Machine> newTaskMachine();

    /// Adds to the result's notes, unless it is there already.
    void note(Message text);
    void noteChoice(const QString &setting, const QString &className);
    [[nodiscard]] Location placeOfChoice(const QString &setting, const QString &className) const;

    /// From 1. Stops the program if it has submitted too many jobs, or does so from within a job.
    int nextJobNumber();
    void beginJob(SubmittedJob job);
    /// The one that has begun and not ended.
    [[nodiscard]] ProjectJob &job() const;
    /// Gives the job's counters as Engine.endJob does.
    QStringList endJob();

    /// Stops the program if it has too many.
    void countTask();
    /// A task has read a record, and so may print some more.
    void countRecordRead() { m_charactersLeft += m_options.limits.consoleCharactersPerRecord; }
    /// Ends the program with an error at the user's current line.
    [[noreturn]] void stop(const Message &cause) const;

    TaskChannels channels;
    /// The one on which the program's code is running now.
    java::Machine *machine = nullptr;

private:
    [[nodiscard]] std::unique_ptr<java::Machine> newMachine(std::uint32_t seed);
    void runMain(const QString &driver);
    void print(QStringView text, bool isError);
    void abandonJob(const Error &failure);

    const Project &m_project;
    const ProjectOptions &m_options;
    ProjectResult m_result;
    java::FileSystem m_files;
    PathBinder m_binder;
    std::unique_ptr<java::Machine> m_driverMachine;
    std::unique_ptr<ProjectJob> m_job;
    std::map<std::pair<QString, QString>, Location> m_choices;
    int m_submissions = 0;
    qint64 m_tasks = 0;
    std::uint32_t m_taskMachines = 0;
    qint64 m_charactersLeft;
};

/// Gives a variable another value for as long as this lives.
template <typename T> class Override {
public:
    Override(T &variable, std::type_identity_t<T> value) : saved(std::exchange(variable, value)), m_variable(variable)
    {
    }
    ~Override() { m_variable = saved; }
    Q_DISABLE_COPY_MOVE(Override)

    /// What the variable had, and gets back.
    T saved;

private:
    T &m_variable;
};

} // namespace shufflescope
