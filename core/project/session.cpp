#include "core/project/session.h"

#include "core/base/literals.h"
#include "core/java/runtime/machine_copy.h"
#include "core/project/java_calls.h"
#include "core/project/job_copy.h"
#include "core/storage/scratch_folder.h"

namespace shufflescope {
namespace {

/// The files keep this function, and so the folder, for as long as any of them lives.
std::function<QString()> lazyScratchFolder()
{
    return [folder = std::make_shared<std::optional<ScratchFolder>>()] {
        return (*folder ? **folder : folder->emplace()).path();
    };
}

} // namespace

Session::Session(const Project &project, const ProjectOptions &options)
    : m_project(project), m_options(options),
      m_files({.scratchFolder = lazyScratchFolder(),
               .missing = [this](const QString &path,
                                 java::Need need) { m_binder.miss(path, need, machine->userLocation()); },
               .limits = options.limits.files}),
      m_binder(project, options, m_files, m_result), m_driverMachine(newMachine(options.seed)),
      m_charactersLeft(options.limits.consoleCharacters)
{
    machine = m_driverMachine.get();
}

Session::~Session() = default;

ProjectResult Session::run(const QString &driver)
{
    m_binder.bindWhatIsGiven();
    try {
        runMain(driver);
    } catch (const Error &error) {
        if (error.kind != Error::Kind::JobFailed)
            throw;
        m_result.exitStatus = 1;
        m_result.failure = error;
        abandonJob(error);
    }
    m_result.files = m_files.filesLeft();
    return std::move(m_result);
}

void Session::continueFrom(const ProjectJob &job, const JobChanges &changes)
{
    const Session &original = job.session();
    m_files.copyFrom(original.m_files);
    m_binder.closeInput();
    if (m_project.spec().statics == Statics::Shared && !changes.freshSeed)
        java::copyStatics(*original.m_driverMachine, *m_driverMachine);
    m_taskMachines = original.m_taskMachines;
    m_job = std::make_unique<ProjectJob>(*this, job, changes);
}

void Session::runMain(const QString &driver)
{
    try {
        machine->allowSteps(m_options.limits.steps);
        machine->runMain(driver, m_project.spec().args.value_or(QStringList{u"in"_s, u"out"_s}));
    } catch (const java::Thrown &thrown) {
        throw machine->errorFor(thrown.exception);
    } catch (const java::Exit &exit) {
        m_result.exitStatus = exit.status;
        abandonJob(errorFor(exit));
    }
}

void Session::abandonJob(const Error &failure)
{
    if (!m_job)
        return;
    m_job->fail(failure);
    endJob();
}

std::unique_ptr<java::Machine> Session::newMachine(std::uint32_t seed)
{
    return std::make_unique<java::Machine>(
        m_project.program(), java::MachineOptions{
                                 .console = [this](QStringView text, bool isError) { print(text, isError); },
                                 .cancellation = m_options.cancellation,
                                 .seed = seed,
                                 .services = {this, &m_files},
                             });
}

std::unique_ptr<java::Machine> Session::newTaskMachine()
{
    return m_project.spec().statics == Statics::Shared ? nullptr : newMachine(m_options.seed + ++m_taskMachines);
}

void Session::print(QStringView text, bool isError)
{
    if ((m_charactersLeft -= text.size()) < 0)
        stop(Message("Project", "The program has printed too much, and was stopped. Is there a loop that never ends?"));
    if (m_options.console)
        m_options.console(text, isError);
}

void Session::note(Message text)
{
    if (std::ranges::none_of(m_result.notes, [&](const Message &other) { return other.text() == text.text(); }))
        m_result.notes.push_back(std::move(text));
}

void Session::noteChoice(const QString &setting, const QString &className)
{
    m_choices[{setting, className}] = machine->userLocation();
}

Location Session::placeOfChoice(const QString &setting, const QString &className) const
{
    const auto choice = m_choices.find({setting, className});
    return choice == m_choices.end() ? Location() : choice->second;
}

int Session::nextJobNumber()
{
    if (m_job)
        stop(Message("Project", "ShuffleScope does not run a job that is submitted from within another job."));
    if (m_submissions >= m_options.limits.jobs) {
        stop(Message("Project", "The program has submitted %1 jobs, and was stopped. Is there a loop that never ends?")
                 .arg(m_submissions));
    }
    return ++m_submissions;
}

void Session::beginJob(SubmittedJob job)
{
    job.number = static_cast<int>(m_result.jobs.size());
    job.submittedAt = machine->userLocation();
    m_job = std::make_unique<ProjectJob>(*this, std::move(job));
}

ProjectJob &Session::job() const
{
    if (!m_job)
        stop(Message("Project", "ShuffleScope does not run code that uses a job or a task after its end."));
    return *m_job;
}

QStringList Session::endJob()
{
    const JobResult &result = m_result.jobs.emplace_back(job().finish());
    const std::unique_ptr<ProjectJob> ended = std::move(m_job);
    if (m_options.jobEnded)
        m_options.jobEnded(result);
    m_driverMachine->allowSteps(m_options.limits.steps);
    return ended->counterList();
}

void Session::countTask()
{
    if (++m_tasks > m_options.limits.tasks) {
        stop(Message("Project", "The program needs more than %1 tasks, and was stopped. Larger splits need fewer.")
                 .arg(m_options.limits.tasks));
    }
}

void Session::stop(const Message &cause) const
{
    throw Error(Error::Kind::JobFailed, cause, machine->userLocation());
}

} // namespace shufflescope
