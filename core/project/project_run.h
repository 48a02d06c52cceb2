#pragma once

// A project is a whole Hadoop program. Its `main` runs on our Java, with files of its own, and whenever it submits a
// job the engine runs that job to its end, calling back into the program for the map, the comparators and the rest.
// As on Hadoop, a job that fails does not end the program: the driver hears of it, and decides what comes next.

#include "core/engine/job_code.h"
#include "core/engine/run.h"
#include "core/java/files/file_system.h"
#include "core/project/sources.h"

namespace shufflescope {

/// One class that a job is made of.
struct ConfiguredClass {
    enum class Role {
        InputFormat,
        Mapper,
        MapOutputKey,
        MapOutputValue,
        Partitioner,
        SortComparator,
        Combiner,
        CombinerGroupingComparator,
        GroupingComparator,
        Reducer,
        OutputKey,
        OutputValue,
        OutputFormat,
    };

    Role role = Role::Mapper;
    /// Its binary name: "flow.Driver$SumReducer".
    QString name;
    /// Where the user's sources declare it. It has no file for one of Hadoop's own.
    Location declaredAt = {};
    /// The driver's line that chose it. It has no file for a default.
    Location setAt = {};
};

/// What the driver configured for one job.
struct SubmittedJob {
    /// Its place among the program's jobs, from 0.
    int number = 0;
    QString name = {};
    Location submittedAt = {};
    /// In the order of their roles. MultipleInputs and chains give several of a role, and what a job lacks has none.
    std::vector<ConfiguredClass> classes = {};
    /// These two are the driver's, before any override.
    int reducers = 1;
    ShuffleSpec shuffle = {};
    /// As FileSystem::normalPath gives them. The output path is empty for a format that has none.
    QStringList inputPaths = {};
    QString outputPath = {};
};

struct OwnCounter {
    /// For an enum's constant, the binary name of the enum.
    QString group;
    QString name;
    qint64 value = 0;
};

struct JobResult {
    SubmittedJob job;
    /// If set, the job failed, and the rest is empty.
    std::optional<Error> failure = {};
    RunSummary summary = {};
    /// Sorted by group, then by name.
    std::vector<OwnCounter> ownCounters = {};
    /// What its output folder held when it ended, by paths within that folder.
    std::vector<java::FileSystem::Entry> output = {};
};

/// A path that the program read, and that the job file does not bind.
struct PathQuestion {
    /// The driver's class, without its package.
    QString driver;
    /// As the program spelt it: "d:\input".
    QString path;
    java::Need need = java::Need::Read;
    Location askedAt = {};
};

/// A line that TextOutputFormat has written, with the objects that it was made of. The views last only for the call.
struct WrittenLine {
    /// The two sides of the line. A null or a NullWritable has none.
    std::optional<std::string_view> key;
    std::optional<std::string_view> value;
    std::string_view separator;
    RecordFields fields;
};

/// Something that the class library has seen and that may be a mistake. The callers of Engine.notice say what there is.
struct Notice {
    QString what;
    QStringList details;
    /// The user's line that was running.
    Location at;
    /// The exception that it is about, if there is one.
    std::optional<Error> cause;
    /// The key that a reducer or a combiner had in hand.
    std::optional<std::string> key;
};

struct ProjectLimits {
    int jobs = 500;
    /// Over all jobs.
    qint64 tasks = 100'000;
    /// What may be printed, and besides that so much for each record that a map or a reducer has read.
    qint64 consoleCharacters = 16 << 20;
    qint64 consoleCharactersPerRecord = 1024;
    /// The records that a task may write between reading one record and the next, and besides those so many for each
    /// that it has read, since cleanup() may write all that the task has kept.
    qint64 recordsInARow = 5'000'000;
    qint64 recordsPerRecordRead = 16;
    /// The bytes that a map may emit between reading one record and the next.
    qint64 bytesInARow = 1 << 30;
    /// The steps that code may take without reading a record.
    qint64 steps = 300'000'000;
    java::FileLimits files = {};
};

/// Every function is called on the thread that runs the project. Whatever one throws passes through the run.
struct ProjectOptions {
    Cancellation cancellation = {};
    /// Takes what is printed to System.out and System.err, in pieces that need not be whole lines.
    std::function<void(QStringView text, bool isError)> console = {};
    std::function<void(const SubmittedJob &job, const Progress &progress)> progress = {};
    /// Called as each job starts. The observer, which may be null, and `code` last until jobEnded returns.
    std::function<Observer *(const SubmittedJob &job, JobCode &code)> observe = {};
    /// Called as each job ends, well or not, unless the whole run ends with it by an exception.
    std::function<void(const JobResult &result)> jobEnded = {};
    /// Is shown the first lines of each job's output, for as long as it answers true.
    std::function<bool(const SubmittedJob &job, const WrittenLine &line)> sampleLine = {};
    /// Asked once about a path that is neither bound nor the name of one of the project's own files. The answer's
    /// `path` is ignored. Without an answer the program finds nothing there.
    std::function<std::optional<BoundPath>(const PathQuestion &question)> askForPath = {};
    std::function<void(const Notice &notice)> notice = {};
    /// Runs each job in place of the engine's own runJob.
    std::function<RunSummary(JobCode &code, const RunOptions &options)> runJob = {};
    /// If above 0, the jobs that read the user's files read only the first so many records of them.
    qint64 rowLimit = 0;
    /// Other seeds give other identity hashes, and other numbers from a Random without a seed.
    std::uint32_t seed = 0;
    ProjectLimits limits = {};
};

struct ProjectResult {
    /// What the JVM would have ended with: that of System.exit, 1 if `main` threw or was stopped, or else 0.
    int exitStatus = 0;
    /// The exception that `main` did not catch, the limit that stopped the program, or what it was refused.
    std::optional<Error> failure = {};
    /// In the order in which they were submitted. One that Hadoop refuses at once, as when its output exists, is none.
    std::vector<JobResult> jobs = {};
    /// The files that the program wrote and left, by their normal paths.
    std::vector<java::FileSystem::Entry> files = {};
    /// What was bound on the way: `input`, the project's own files, and the answers to askForPath.
    std::vector<BoundPath> boundOnTheWay = {};
    /// The project's own files that came out of a .zip, by their normal paths.
    std::map<QString, QByteArray> boundFromArchives = {};
    /// The first paths of which the program only asked whether they exist, and that did not.
    QStringList testedPaths = {};
    /// The paths that the program wanted to read and did not find.
    std::vector<PathQuestion> missingPaths = {};
    /// What the user should be told, such as which of the project's files stood in for a path.
    std::vector<Message> notes = {};

    /// What to tell the user if all did not go well: the failure of the first job that failed, or else `failure`.
    [[nodiscard]] std::optional<Error> firstFailure() const;
};

/// A project with its sources read. It compiles what it needs as it goes, so it is for one thread at a time.
class Project {
public:
    /// Throws BadJob if the sources cannot be read.
    explicit Project(ProjectSpec spec, const Cancellation &cancellation = {});
    Project(ProjectSpec spec, ProjectSources sources);
    ~Project();
    Q_DISABLE_COPY_MOVE(Project)

    [[nodiscard]] const ProjectSpec &spec() const { return m_spec; }
    /// Changes all but the sources for the runs to come, and keeps what has been compiled.
    void setSpec(ProjectSpec spec) { m_spec = std::move(spec); }
    [[nodiscard]] const ProjectSources &sources() const { return m_sources; }
    [[nodiscard]] java::Program &program() const { return *m_program; }

    /// The binary names of the classes that have a `main`.
    [[nodiscard]] QStringList drivers() const;
    /// The one that the spec names, perhaps without its package, or else the only one. Throws BadJob.
    [[nodiscard]] QString driver() const;
    /// Compiles all that the driver can reach. Throws BadJob.
    void check() const;

    /// Checks the program and runs it, each time on fresh files and static fields. What the program does wrong is in
    /// the result. Throws BadJob if it does not compile, BadInput if a bound file cannot be read, Storage and
    /// Cancelled.
    [[nodiscard]] ProjectResult run(const ProjectOptions &options = {}) const;

private:
    ProjectSpec m_spec;
    ProjectSources m_sources;
    std::unique_ptr<java::Program> m_program;
};

} // namespace shufflescope
